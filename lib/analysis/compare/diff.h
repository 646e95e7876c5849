/* What changed between a base run and another. */
#ifndef ANALYSIS_COMPARE_DIFF_H
#define ANALYSIS_COMPARE_DIFF_H

#include "analysis/compare/runs.h"

typedef enum { IN_BOTH, ADDED, REMOVED } Presence;

extern const char *const presence_names[];

typedef struct {
    Text path;
    double before, after, delta, delta_pct;
    Presence presence;
    bool fails; /* it slowed by more than --fail-above */
} Change;

typedef struct {
    RunFacts before, after;
    Measure measure;
    ARRAY(Change) rows;
    double threshold;
    size_t all_rows, added, removed; /* before any were dropped */
} RunChanges;

typedef struct {
    const char *base; /* NULL for the first run */
    double threshold; /* in percent of the base's run_s, or unknown */
    double fail_above;
    size_t top; /* 0 for no limit */
} DiffOptions;

typedef struct {
    const Compared *compared;
    DiffOptions options;
    size_t base;
    double least; /* a row is kept if either value exceeds this; it may be unknown */
    ByRegion index;
} Diff;

bool diff_begin(Diff *diff, const Compared *compared, DiffOptions options, Remarks *remarks);

/* Compares the run with the base, and applies --fail-above. The caller frees the rows. */
RunChanges diff_run(const Diff *diff, size_t index, Remarks *remarks);

void diff_free(Diff *diff);

void changes_write(Output *out, const RunChanges *changes);

#endif
