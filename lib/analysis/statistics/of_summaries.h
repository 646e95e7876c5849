/* Summaries as input. Their ranks are gone, so only what adds up can be regrouped. */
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
    Question *question;
    bool inverts; /* set by the caller: makes the bottom-up tree */
    SummaryLayout layout;
    ARRAY(size_t) tail_columns; /* of the input */
    Text input_metric;
    Dict labels;
    ARRAY(RegroupedRun) runs;
    Arena texts;
    Buffer scratch;
} Regrouping;

void regroup_read(Regrouping *regrouping, Reader *reader);
RunSummary regroup_run(const Regrouping *regrouping, size_t index);
void regroup_free(Regrouping *regrouping);

#endif
