/* One run of a RankMatrix: the self time of each region on each rank's first thread. */
#ifndef ANALYSIS_BALANCE_RUN_H
#define ANALYSIS_BALANCE_RUN_H

#include "analysis/balance/rows.h"
#include "analysis/statistics/moments.h"
#include "base/intern.h"

typedef struct {
    Row row;
    Index rank;
    uint32_t host; /* among the run's hosts */
    uint32_t role;
    uint32_t place; /* in its role's grid, where each missing rank leaves a hole */
    double work, comm;
} RankTimes;

/* Ranks that do the same kind of work. */
typedef struct {
    const RankTimes *ranks; /* in rising order */
    size_t count;
    const RankTimes *busiest;
    double work_mean, comm_mean, span;
} Role;

static inline size_t role_places(const Role *role) {
    return role->ranks[role->count - 1].place + (size_t)1;
}

/* The shortest and the longest call of a region on any rank. */
typedef struct {
    double shortest, longest;
} CallRange;

/* Why the methods cannot judge a run. */
typedef enum { OBSTACLE_NONE, OBSTACLE_NO_SELF_TIME, OBSTACLE_NO_TIME } Obstacle;

typedef struct {
    Text label;
    Dict paths; /* a region is an index among these */
    Dict hosts; /* the empty text stands for an unknown one */
    RowStore store;
    ARRAY(RankTimes) ranks;       /* by role and then rank */
    ARRAY(CallRange) call_ranges; /* by region; none if the stream lacks call_min */
    bool had_negative_time;       /* which counts as 0 */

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

/* The statistics of each region over the ranks of one role. A rank that lacks a region has 0. */

typedef struct {
    uint32_t region;
    bool is_comm;
    Text path;
    size_t ranks; /* that have it */
    Moments times;
    double mean, stdev;
} RoleRegion;

/* It holds one role at a time, so that a run with many roles needs no more memory or time than
 * their regions do. Start with all zeros. */
typedef struct {
    const RunMatrix *run;
    const Role *role;
    size_t role_number;
    ARRAY(RoleRegion) list; /* those that a rank of the role has */
    ARRAY(uint32_t) places; /* by region: its place in the list + 1, or 0 */
} RoleRegions;

void role_regions_load(RoleRegions *regions, const RunMatrix *run, size_t role);
void role_regions_free(RoleRegions *regions);

/* The place in the list of a region that the role has. */
static inline size_t role_place(const RoleRegions *regions, uint32_t region) {
    return regions->places.items[region] - 1;
}

/* How many stdevs the role's rank at this place is above the mean of a region that varies. */
static inline double standard_score(const RoleRegions *regions, size_t place,
                                    const RoleRegion *region) {
    double seconds = rank_seconds(regions->run, &regions->role->ranks[place], region->region);
    return (seconds - region->mean) / region->stdev;
}

/* Finds at most `wanted` work regions that vary, by falling stdev, and returns their number. */
size_t most_uneven_work(const RoleRegions *regions, const RoleRegion *found[], size_t wanted);

/* Of the regions whose flag equals `value`, the one of largest mean, or NULL. */
const RoleRegion *largest_region(const RoleRegions *regions, const bool flags[], bool value);

/* What balancing a role gains. Totals do not say when the ranks waited, so it is a range. */
typedef struct {
    double least, most; /* the first is the busiest rank's work above the mean */
    double waiting;     /* the mean rank's, at most */
    double transfer;    /* its communication that is no waiting, at least; or unknown */
    Text hidden_wait;   /* the path of work that probably holds a wait, or empty */
    Text moving;        /* the path of work that may be dear on each rank in turn, or empty */
} GainRange;

GainRange role_gain_range(const RoleRegions *regions);

static inline double region_excess(const RoleRegion *region) {
    return region->times.max.value - region->mean;
}

#endif
