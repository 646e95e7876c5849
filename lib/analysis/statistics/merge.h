/* Merges the summaries of one run into other groups. Their ranks are gone, so a group keeps only
 * the columns that add up, unless it has a single row in its own metric. */
#ifndef ANALYSIS_STATISTICS_MERGE_H
#define ANALYSIS_STATISTICS_MERGE_H

#include "stream/summary.h"

typedef struct {
    Summary row; /* the first, with the calls of all and the largest n, ranks and threads */
    size_t rows, recursion;
    Sum incl, self;
    Sum sum, mean, pct, all_threads; /* in the input's metric */
} MergedRow;

typedef struct {
    const RunSummary *input;
    Text metric;       /* of the result */
    bool keeps_metric; /* the rows' own statistics hold for the result */
    bool metric_nests; /* the input's metric counts a region's calls within itself again */
    Dict keys;
    ARRAY(MergedRow) groups;
} Merge;

/* `is_derived`: the rows to be added are not the input's own, but made from them. */
Merge merge_begin(const RunSummary *input, Text metric, bool is_derived);

/* Adds a row to the group whose path is the key. Of a region's calls within itself, which have a
 * higher `recursion`, only the outermost count in inclusive times. */
void merge_add(Merge *merge, Text key, const Summary *row, size_t recursion);

/* Frees the merge. A row has a tail only if it is one of the input's, and then that row's. */
RunSummary merge_end(Merge *merge, Remarks *remarks);

/* The three in one, by name or by path. */
RunSummary merge_summary(const RunSummary *input, Text metric, bool by_name, Remarks *remarks);

#endif
