/* Turns the groups of a run into summaries. */
#ifndef ANALYSIS_STATISTICS_RESULTS_H
#define ANALYSIS_STATISTICS_RESULTS_H

#include "analysis/statistics/groups.h"

/* False after a usage error. */
bool statistics_layout(const Groups *groups, SummaryLayout *layout);

/* To be called once for a run, since it adds the samples of absent ranks. */
RunSummary statistics_of_run(Groups *groups, size_t run_index);

#endif
