/* Turns the groups of a run into summaries. */
#ifndef ANALYSIS_STATISTICS_RESULTS_H
#define ANALYSIS_STATISTICS_RESULTS_H

#include "analysis/statistics/groups.h"

SummaryLayout statistics_layout(const Groups *groups);

/* To be called once for a run, since it adds the samples of absent ranks. */
RunSummary statistics_of_run(Groups *groups, size_t run_index);

#endif
