/* Merges summaries into other groups. Their ranks are gone, so only the columns that add up can be
 * kept, unless a group has a single row. */
#ifndef ANALYSIS_STATISTICS_OF_SUMMARIES_H
#define ANALYSIS_STATISTICS_OF_SUMMARIES_H

#include "analysis/ranks/grouping.h"
#include "stream/summary.h"

typedef struct {
    Summary row; /* the first, with the calls of all and the largest n, ranks and threads */
    size_t rows, recursion;
    Sum incl, self;
    Sum sum, pct, all_threads; /* in the input's metric */
} Regrouped;

typedef struct {
    Dict keys;
    ARRAY(Regrouped) groups;
    Dict paths;
    ARRAY(size_t) path_segments;
    Sum self, calls;
    double largest_pct, total; /* the total that the shares are of, as that row implies it */
} RegroupedRun;

typedef struct {
    Grouping *grouping;
    bool of_self_times; /* set by the caller, whose rows are made of the input's self times */
    SummaryLayout layout;

    Reader *reader;
    ARRAY(size_t) tail_columns; /* of the input */
    Text input_metric;
    bool metric_nests; /* it counts the calls of a region within itself twice */
    Dict labels;
    ARRAY(RegroupedRun) runs;
    size_t run; /* of the present record */
    bool any_measured;
    Arena texts;
    Buffer scratch;
} Regrouping;

/* Adds every record to the group of its name or path. */
void regroup_read(Regrouping *regrouping, Reader *reader);

/* The same in steps, for a caller that makes its own rows and keys from each record. */
void regroup_open(Regrouping *regrouping, Reader *reader);
bool regroup_next(Regrouping *regrouping, Summary *row);
void regroup_add(Regrouping *regrouping, Text key, const Summary *row);

RunSummary regroup_run(const Regrouping *regrouping, size_t index);
void regroup_free(Regrouping *regrouping);

#endif
