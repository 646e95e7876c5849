/* The regions of runs from which a coupled model's layout can be told. They come from a stream:
 *
 *     coupled_read(&coupled, reader);
 *
 * or from a caller's own summaries, whose metric is incl_s:
 *
 *     coupled_see_rank(&coupled, &loop, &tally);    for each rank, if there are timers
 *     coupled_add(&coupled, &summary, NULL);        for each run
 *
 * All zeros is a Coupled without runs. */
#ifndef ANALYSIS_COMPARE_COUPLED_H
#define ANALYSIS_COMPARE_COUPLED_H

#include "analysis/compare/run_index.h"
#include "analysis/ranks/loop.h"
#include "stream/layout.h"
#include "stream/summary.h"

typedef struct {
    uint32_t path; /* among the paths */
    RankBounds span;
    double mean, max, ranks, threads;
} CoupledRegion;

typedef struct {
    Text label;
    Place place;
    bool is_inclusive; /* its metric is incl_s */
    double days, cost; /* as CIME's digest states them, or unknown */
    ARRAY(CoupledRegion) regions;
} CoupledRun;

typedef struct {
    Dict paths;
    RunIndex index;
    ARRAY(CoupledRun) runs;

    /* The ranks seen in timers. */
    ARRAY(bool) matters; /* by group of the judged run, so that no rank tests the paths again */
    size_t judged_run;
    Dict span_keys; /* a run's label, a tab and a path */
    ARRAY(RankBounds) spans;
    Buffer key;
} Coupled;

/* Reads a whole stream of summaries or timers. Other input ends the tool. */
void coupled_read(Coupled *coupled, Reader *reader);

/* Notes which regions the loop's present rank has. The tally is by path, and has been filled. */
void coupled_see_rank(Coupled *coupled, const RankLoop *loop, const Tally *tally);

/* Copies what it needs of the summary. Its rows are by path, or else flat as in GPTL's summary.
 * `columns` names the fields of the rows' tails, among which CIME's digest has its days, first
 * ranks and cost. It may be NULL. */
void coupled_add(Coupled *coupled, const RunSummary *summary, const SummaryLayout *columns);

/* The span that holds both. An unknown one counts for nothing. */
RankBounds span_union(RankBounds a, RankBounds b);

void coupled_free(Coupled *coupled);

#endif
