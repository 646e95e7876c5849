/* The results of rankbalance, and their writing. Times are seconds, and paths belong to the matrix
 * that the results came from. */
#ifndef STREAM_BALANCE_H
#define STREAM_BALANCE_H

#include "base/arena.h"
#include "base/number.h"
#include "base/output.h"

enum { LARGEST_COMM_REGIONS = 4 };

/* The roles of a run of which something is true. */
typedef struct {
    size_t count, first;
} SomeRoles;

static inline void some_roles_add(SomeRoles *roles, size_t role) {
    if (roles->count++ == 0)
        roles->first = role;
}

typedef struct {
    Text path;
    double pct; /* of the time of all ranks */
} RegionShare;

/* What every result on a run's ranks rests on, and a reader should be told. */
typedef struct {
    Text run;
    size_t ranks, roles;
    size_t missing_ranks; /* below the highest that was read */
    Index first_missing;
    size_t comm_regions;
    RegionShare largest_comm[LARGEST_COMM_REGIONS];
    SomeRoles hiding_waits;
} RunBasis;

typedef struct {
    size_t ranks;
    Text rank_list;
    double work_mean, work_max, comm_mean, span;
    Index max_rank;
    double load_balance, comm_eff, parallel_eff; /* in percent; unknown in a run of one rank */
    double imbalance_cost, comm_cost;            /* with work_mean they make up the span */
    bool hides_waits;
    Text largest_work; /* a path, or empty */
} RoleBalance;

typedef struct {
    RunBasis basis;
    ARRAY(RoleBalance) roles;
    size_t main_role; /* the one with most ranks */
    Arena texts;
} RunBalance;

typedef struct {
    Text path;
    bool is_comm;
    double mean, stdev;
    double gain;  /* of work */
    Text against; /* of communication: a path, or empty */
    double against_r;
} RegionBalance;

/* The regions of one role. */
typedef struct {
    size_t role, ranks;
    double imbalance_cost, span;
    ARRAY(RegionBalance) rows;

    RegionBalance best; /* the one of largest gain; without a path if none gains */
} RegionBalances;

void run_balance_write(Output *out, const RunBalance *balance);
void run_balance_free(RunBalance *balance);

void region_balances_write(Output *out, Text run, const RegionBalances *regions);

#endif
