/* Whether a run is slower than the runs before it, beyond their noise. */
#ifndef ANALYSIS_COMPARE_GATE_H
#define ANALYSIS_COMPARE_GATE_H

#include "analysis/compare/runs.h"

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

typedef enum { TOTAL_OF_PATTERNS, TOTAL_OF_LOOP, TOTAL_OF_RUN, TOTAL_OF_PHASE } TotalSource;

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
    size_t dropped;       /* the rows that --top left out */
    Lengths lengths;      /* of the latest run of the history whose length differs */
    bool has_other_sizes; /* in the history */

    /* These are set only for the last run. */
    Judged drift;  /* of the total, against the oldest runs */
    size_t oldest; /* their number; 0 if there are too few */
    Text since; /* the earlier run from which the change, or else the drift, has lasted; or empty */
    Judged start; /* where the total is the time loop */
    Culprit culprit;
} Verdicts;

typedef struct {
    Strings total, gated; /* patterns, as treegrep takes them */
    size_t history;       /* the most runs in one */
    size_t last;          /* the fastest of so many runs is judged */
    double limit_pct;     /* the least limit, in percent of the base */
    size_t top;           /* the most rows that are not gated; 0 for no limit */
    bool by_loop;         /* the total is the time loop, as statbudget finds it */
    bool takes_any_size;
} GateOptions;

#define GATE_DEFAULTS ((GateOptions){.history = 10, .last = 1, .limit_pct = 5})

typedef struct {
    const Compared *compared;
    GateOptions options;
    ByRegion index;
    TotalSource total_source;
    double *totals;        /* by run; unknown where it has none */
    bool *is_gated;        /* by region */
    ARRAY(size_t) gated;   /* those regions */
    ARRAY(size_t) history; /* of the run being judged */
    double *values;        /* room for one from each run */
} Gate;

/* The caller frees the gate, also after a refusal. */
bool gate_begin(Gate *gate, const Compared *compared, GateOptions options, Remarks *remarks);

/* Judges the last run, or the fastest of the last few. In both functions the caller frees the rows,
 * whose texts belong to `compared`; after a refusal there are none. */
bool gate_judge_last(Gate *gate, Verdicts *verdicts, Remarks *remarks);

/* Judges the total and the gated regions of any run against the runs before it. */
bool gate_judge_run(Gate *gate, size_t run, Verdicts *verdicts, Remarks *remarks);

void gate_free(Gate *gate);

/* The header is the caller's to write. */
void verdicts_write(Output *out, const Verdicts *verdicts);

void verdicts_report_failures(const Verdicts *verdicts, Remarks *remarks);

#endif
