/* Turns the groups of a run into summaries. */
#ifndef ANALYSIS_STATISTICS_RESULTS_H
#define ANALYSIS_STATISTICS_RESULTS_H

#include "analysis/statistics/groups.h"
#include "stream/summary.h"

bool statistics_header(const Groups *groups, SummaryHeader *header, Remarks *remarks);

/* The rows of a run, each made when it is asked for. */
typedef struct {
    const Groups *groups;
    Run *run;
    RunSummary summary; /* all but the rows */
    double total;       /* that shares are of */
    bool adds_up;       /* the metric does */
    Buffer tail;
} RunRows;

/* To be called once for a run, since it adds the samples of absent ranks. */
RunRows run_rows_begin(Groups *groups, size_t run);

/* The row's tail is valid until the next. */
Summary run_rows_get(RunRows *rows, size_t group);
void run_rows_free(RunRows *rows);

/* All the rows at once, in place of those three. The caller frees the result. */
RunSummary statistics_of_run(Groups *groups, size_t run);

#endif
