/* The results of rankoutliers, and their writing. */
#ifndef STREAM_OUTLIERS_H
#define STREAM_OUTLIERS_H

#include "stream/balance.h"

/* What a role needs to be judged at all, and to be judged for slow ranks. */
enum { FEWEST_RANKS = 8, FEWEST_PROBES = 3 };

typedef struct {
    size_t role;
    Index rank;
    double ratio, extra;
    Text path; /* empty for a slow rank */
    Text host; /* or empty */
} Outlier;

/* Slow ranks that share a host or, where hosts are unknown, are neighbours. */
typedef struct {
    Text rank_list, host;
    Index first_rank;
    size_t role; /* of that rank */
    size_t ranks;
    size_t host_ranks;   /* all that the run has on the host */
    double ratio, extra; /* the mean, and the largest */
} SlowGroup;

typedef struct {
    RunBasis basis;
    ARRAY(Outlier) rows;          /* by falling extra */
    ARRAY(SlowGroup) slow_groups; /* likewise */
    size_t slow_ranks;
    size_t compared_ranks; /* those of the roles that are large enough */
    size_t probed_ranks;   /* those of the roles that also have enough probes */
    size_t probes;
    double largest_ratio; /* of the probed ranks */
    SomeRoles too_small, without_probes;
    Arena texts;
} RunOutliers;

void run_outliers_write(Output *out, const RunOutliers *outliers);
void run_outliers_free(RunOutliers *outliers);

#endif
