/* The regions of runs from which a coupled model's layout can be told. They come from a stream:
 *
 *     coupled_read(&coupled, reader);
 *
 * or from a caller's own summaries, whose metric is incl_s:
 *
 *     coupled_see_rank(&coupled, &loop, &tally);    for each rank, if there are timers
 *     coupled_add(&coupled, &summary);        for each run
 *
 * All zeros is a Coupled without runs. */
#ifndef ANALYSIS_COUPLED_COUPLED_H
#define ANALYSIS_COUPLED_COUPLED_H

#include "analysis/compare/runs.h"
#include "analysis/coupled/run.h"
#include "analysis/ranks/loop.h"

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

/* Copies what it needs of the summary. Its rows are by path, or else flat. */
void coupled_add(Coupled *coupled, const RunSummary *summary);

void coupled_free(Coupled *coupled);

/* `days` is the simulated time, or unknown. A run that is not of a coupled model is refused.
 * Otherwise the caller frees the layout, whose texts belong to `coupled`. */
bool layout_of_run(Layout *layout, const Coupled *coupled, size_t run, double days,
                   Remarks *remarks);

/* The header is the caller's to write. */
void layout_write(Output *out, const Layout *layout);

void layout_free(Layout *layout);

/* The layout to try. */
typedef enum { PROPOSED, NO_MODEL, NO_BETTER, TOO_FEW_RANKS, TOO_MANY_BLOCKS } Outcome;

enum { BLOCKS_MAX = 1000000 };

typedef struct {
    Outcome outcome;
    Layout layout; /* its components are in the order of the present one's */
} Proposal;

/* The last of the layouts is the present one. `ranks` is 0 for as many as that has. The caller
 * frees the proposal's layout. */
Proposal propose_layout(const Layout layouts[], size_t count, size_t ranks, size_t block);

#endif
