/* Joins slow ranks by host, or with their neighbours, since the pattern points to the cause. */
#ifndef ANALYSIS_BALANCE_SLOW_GROUPS_H
#define ANALYSIS_BALANCE_SLOW_GROUPS_H

#include "analysis/balance/run.h"
#include "stream/outliers.h"

/* Sets slow_groups and slow_ranks from the rows. */
void group_slow_ranks(RunOutliers *outliers, const RunMatrix *run);

#endif
