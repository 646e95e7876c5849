/* Chooses and orders the rows of a run's summary, after its totals have been worked out. */
#ifndef ANALYSIS_STATISTICS_SELECT_H
#define ANALYSIS_STATISTICS_SELECT_H

#include "analysis/statistics/results.h"
#include "stream/pattern.h"

typedef struct {
    bool tree;
    Matcher matcher;
    bool matched;      /* a row of some run has matched */
    double threshold;  /* in percent of run_s, or unknown */
    size_t top, depth; /* 0 for no limit */
    size_t room;       /* the most rows that a screen shows, or 0 */
    size_t sort;     /* a column as summary_header_find gives it; SUMMARY_RUN for the usual order */
    bool sort_rises; /* the column is a key, and not a measure */
} Selection;

#define SELECT_ALL ((Selection){.threshold = UNKNOWN, .sort = SUMMARY_RUN})

bool select_rows(Selection *selection, RunSummary *summary, Remarks *remarks);

/* Groups of --by can be as many as the records, and their rows would take twice their memory. These
 * choose and order such groups, in the usual order, without holding the rows. */
typedef struct {
    double value;
    const Text *key;
} RankedGroup;

typedef struct {
    Selection *selection;
    RunRows rows;
    RankedGroup *ranked;
    size_t next, taken;
    double least;
} SelectedGroups;

bool select_groups_begin(SelectedGroups *selected, Selection *selection, Groups *groups, size_t run,
                         Remarks *remarks);
bool select_groups_next(SelectedGroups *selected, Summary *row);
void select_groups_free(SelectedGroups *selected);

#endif
