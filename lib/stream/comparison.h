/* The records of statdiff and statscale. */
#ifndef STREAM_COMPARISON_H
#define STREAM_COMPARISON_H

#include "base/output.h"

typedef struct {
    Text label;
    double ranks, seconds; /* run_ranks and run_s */
} RunFacts;

typedef struct {
    Text metric;
    const char *statistic;
} Measure;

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

void changes_write(Output *out, const RunChanges *changes);

typedef struct {
    Text path;
    size_t run;
    double ranks, value, speedup, efficiency;
} ScalePoint;

typedef struct {
    Measure measure;
    bool weak;
    ARRAY(RunFacts) runs;     /* smallest first */
    ARRAY(ScalePoint) points; /* those of a region together, in the order of the runs */
} Scaling;

void scaling_write(Output *out, const Scaling *scaling);
void scaling_free(Scaling *scaling);

#endif
