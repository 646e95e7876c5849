/* Whether a run is slower than the runs before it, beyond their noise. */
#ifndef ANALYSIS_COMPARE_GATE_H
#define ANALYSIS_COMPARE_GATE_H

#include "analysis/compare/by_region.h"
#include "stream/verdict.h"

typedef ARRAY(const char *) Patterns; /* as treegrep takes them */

typedef struct {
    Patterns total, gated;
    size_t history;   /* the most runs in one */
    size_t last;      /* the fastest of so many runs is judged */
    double limit_pct; /* the least limit, in percent of the base */
    size_t top;       /* the most rows that are not gated; 0 for no limit */
} GateOptions;

#define GATE_DEFAULTS ((GateOptions){.history = 10, .last = 1, .limit_pct = 5})

typedef struct {
    const Compared *compared;
    GateOptions options;
    ByRegion index;
    TotalSource total_source;
    double *totals;                 /* by run; unknown where it has none */
    bool *is_gated;                 /* by region */
    ARRAY(size_t) gated;            /* those regions */
    uint32_t *names;                /* by region: the number of its name */
    const ComparedRun **name_users; /* by that number: the last run judged that has the name */
    ARRAY(size_t) history;          /* of the run being judged */
    double *values;                 /* room for one from each run */
} Gate;

/* The caller frees the gate, also after a refusal. */
bool gate_begin(Gate *gate, const Compared *compared, GateOptions options, Refusal *refusal);

/* Judges the last run, or the fastest of the last few. In both functions the caller frees the rows,
 * whose texts belong to `compared`; after a refusal there are none. */
bool gate_judge_last(Gate *gate, Verdicts *verdicts, Refusal *refusal);

/* Judges the total and the gated regions of any run against the runs before it. */
bool gate_judge_run(Gate *gate, size_t run, Verdicts *verdicts, Refusal *refusal);

void gate_free(Gate *gate);

#endif
