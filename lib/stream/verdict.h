/* The records of statgate. */
#ifndef STREAM_VERDICT_H
#define STREAM_VERDICT_H

#include "stream/comparison.h"

typedef enum {
    VERDICT_SAME,
    VERDICT_SLOWER,
    VERDICT_FASTER,
    VERDICT_ADDED,
    VERDICT_REMOVED
} Verdict;

extern const char *const verdict_names[];

typedef struct {
    Text path;
    Verdict verdict;
    bool gated;
    bool is_beyond; /* the change, up or down, is larger than the limit */
    double base, noise, limit, value, delta, delta_pct;
} Judged;

static inline bool judged_fails(const Judged *row) {
    return row->gated && row->is_beyond && row->delta > 0;
}

typedef enum { TOTAL_OF_PATTERNS, TOTAL_OF_LOOP, TOTAL_OF_RUN } TotalSource;

/* One run, judged against its history. */
typedef struct {
    RunFacts run;
    Measure measure;
    TotalSource total_source;
    size_t history;    /* the number of runs in it */
    size_t candidates; /* the run is the fastest of this many */
    SharedEnds label_ends;
    ARRAY(Judged) rows; /* the total, the gated regions, and then the others that changed */
    size_t failures;
    size_t dropped; /* the rows that --top left out */
} Verdicts;

/* The header is the caller's to write. */
void verdicts_write(Output *out, const Verdicts *verdicts);

#endif
