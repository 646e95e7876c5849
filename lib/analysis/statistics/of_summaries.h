/* Statistics of a stream of summaries. */
#ifndef ANALYSIS_STATISTICS_OF_SUMMARIES_H
#define ANALYSIS_STATISTICS_OF_SUMMARIES_H

#include "analysis/ranks/grouping.h"
#include "analysis/statistics/summary_store.h"

/* Reads the whole stream, and settles the metric if the grouping has none. */
void summaries_read(SummaryStore *store, Grouping *grouping, Reader *reader);

/* A run's rows, merged by name or by path. The caller frees the result. */
RunSummary summaries_of_run(const SummaryStore *store, const Grouping *grouping, size_t run,
                            Remarks *remarks);

/* Gives the rows of a merge their tails in the store's header. */
void summaries_set_tails(const SummaryStore *store, RunSummary *merged);

/* Refuses summaries in which no row has a value in this column. */
void summaries_refuse(const Reader *reader, Text needed);

#endif
