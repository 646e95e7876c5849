/* One run of a RankMatrix: the self time of each region on each rank's first thread. */
#ifndef ANALYSIS_BALANCE_RUN_H
#define ANALYSIS_BALANCE_RUN_H

#include "analysis/balance/rows.h"
#include "base/intern.h"
#include "base/number.h"

typedef struct {
    Row row;
    Index rank;
    uint32_t host; /* among the run's hosts */
    uint32_t role;
    double work, comm;
} RankTimes;

/* Ranks that do the same kind of work. */
typedef struct {
    const RankTimes *ranks; /* in rising order */
    size_t count;
    const RankTimes *busiest;
    double work_mean, comm_mean, span;
} Role;

/* What perfect balance would save. */
static inline double role_imbalance_cost(const Role *role) {
    return fmax(0, role->busiest->work - role->work_mean);
}

/* Why the methods cannot judge a run. */
typedef enum { OBSTACLE_NONE, OBSTACLE_NO_SELF_TIME, OBSTACLE_NO_TIME } Obstacle;

typedef struct {
    Text label;
    Dict paths; /* a region is an index among these */
    Dict hosts; /* the empty text stands for an unknown one */
    RowStore store;
    ARRAY(RankTimes) ranks; /* by role and then rank */
    bool had_negative_time; /* which counts as 0 */

    Obstacle obstacle;
    Index untimed_rank; /* with the region, the first that has no self time */
    uint32_t untimed_region;

    /* These are set only if there is no obstacle. */
    bool *is_comm; /* by region */
    ARRAY(Role) roles;
    Index first_missing, last_rank;
} RunMatrix;

static inline Text run_path(const RunMatrix *run, size_t region) {
    return run->paths.keys.items[region];
}

static inline RowWalk rank_walk(const RunMatrix *run, const RankTimes *rank) {
    return row_walk(&run->store, &rank->row);
}

/* 0 if the rank lacks the region. */
static inline double rank_seconds(const RunMatrix *run, const RankTimes *rank, uint32_t region) {
    const uint64_t *cell = row_find(&run->store, &rank->row, region);
    return cell ? row_seconds(&rank->row, cell_units(*cell)) : 0;
}

/* Parts a run's ranks into roles, so that I/O servers and coupled components are judged apart.
 *
 * Taking ranks in order, a rank joins the first role for whose first rank this holds both ways: the
 * work regions that the other also has hold at least half of one's work.
 *
 * The ranks must be in rising order, and have their work and communication. */
void assign_roles(RunMatrix *run);

/* The first of the roles with most ranks. */
size_t main_role(const RunMatrix *run);

/* Whether so little is called communication that waits must be among the work. */
bool role_hides_waits(const Role *role);

#endif
