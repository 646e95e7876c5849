/* What all results of several runs share, and the records of statdiff. */
#ifndef STREAM_COMPARISON_H
#define STREAM_COMPARISON_H

#include "base/output.h"
#include "stream/labels.h"

/* The time loop of a model that CIME drives, as GPTL names it and as CIME's digest does. */
#define CIME_LOOP TEXT("CPL:RUN_LOOP")
#define CIME_TOTAL TEXT("TOT")

typedef struct {
    Text label;
    double ranks, seconds;  /* run_ranks and run_s */
    bool is_largest_region; /* the report gives no time for the run, so its largest stands in */
} RunFacts;

typedef struct {
    Text metric;
    const char *statistic;
    Text per; /* the region by whose calls the values are divided, or empty */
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

#endif
