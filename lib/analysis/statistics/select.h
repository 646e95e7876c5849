/* Chooses and orders the rows of a run's summary, after its totals have been worked out. */
#ifndef ANALYSIS_STATISTICS_SELECT_H
#define ANALYSIS_STATISTICS_SELECT_H

#include "stream/pattern.h"
#include "stream/summary.h"

typedef struct {
    bool tree;
    Matcher matcher;
    bool matched;      /* a row of some run has matched */
    double threshold;  /* in percent of run_s, or unknown */
    size_t top, depth; /* 0 for no limit */
    size_t room;       /* the most rows that a screen shows, or 0 */
    size_t sort;       /* a column as layout_find gives it; SUMMARY_RUN for the usual order */
    bool sort_rises;   /* the column is a key, and not a measure */
} Selection;

#define SELECT_ALL ((Selection){.threshold = UNKNOWN, .sort = SUMMARY_RUN})

/* False after a usage error. */
bool select_rows(Selection *selection, RunSummary *summary);

#endif
