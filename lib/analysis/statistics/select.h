/* Chooses and orders the rows of a run's summary, after its totals have been worked out. */
#ifndef ANALYSIS_STATISTICS_SELECT_H
#define ANALYSIS_STATISTICS_SELECT_H

#include "stream/pattern.h"
#include "stream/summary.h"

typedef struct {
    bool tree;
    Matcher matcher;
    bool matched;      /* some row has, in any run */
    double threshold;  /* in percent of run_s, or unknown */
    size_t top, depth; /* 0 for no limit */
    size_t sort;       /* a column as layout_find gives it; SUMMARY_RUN for the usual order */
    bool sort_rises;   /* by a key, not by a measure */
} Selection;

#define SELECT_ALL ((Selection){.threshold = UNKNOWN, .sort = SUMMARY_RUN})

void select_rows(Selection *selection, RunSummary *summary);

#endif
