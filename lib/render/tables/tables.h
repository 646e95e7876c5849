/* The filters' tables, but for those of the rank tools. */
#ifndef RENDER_TABLES_TABLES_H
#define RENDER_TABLES_TABLES_H

#include "analysis/budget/budget.h"
#include "analysis/compare/diff.h"
#include "analysis/compare/gate.h"
#include "analysis/compare/scale.h"
#include "analysis/coupled/coupled.h"
#include "analysis/messages/blame.h"
#include "render/write/view.h"

/* statsum and treemerge */

/* The rows of a tree are in pre-order. `sorted_by` is a column as summary_header_find gives it,
 * which the table then shows; SUMMARY_RUN stands for the usual order. */
Table summary_table(const SummaryHeader *header, const RunSummary *summary, bool tree,
                    size_t sorted_by);

/* statbudget */

extern const char *const part_names[PARTS];
extern const BudgetPart parts_in_order[PARTS];

/* "at least ", "at most " or nothing, as the part is known. */
const char *part_bound(const Budget *budget, BudgetPart part);

/* These are whole sentences: the run's time and steps, its parts, and how far they can overlap. */
void say_run_time(Buffer *out, const Budget *budget);
void say_parts(Buffer *out, const Budget *budget);
void say_overlap(Buffer *out, const Budget *budget);

Table budget_table(const Budget *budget);
Table meanings_table(const Budget *budget);

/* Whole sentences on what was done about runs of different lengths, or nothing. */
void say_lengths(Buffer *out, Lengths lengths);

/* statdiff */

Table changes_table(const RunChanges *changes);

/* statgate */

/* These are whole sentences, each after a blank, or nothing. */
void say_culprit(Buffer *out, const Verdicts *verdicts);
void say_drift(Buffer *out, const Verdicts *verdicts);

Table verdicts_table(const Verdicts *verdicts);

/* The gated rows of one run or more, oldest first. */
Table trend_table(const Verdicts runs[], size_t count);

/* statscale */

/* Whole sentences: how the loop or the run scales, how far it is worth going, and what stops it. */
void say_scaling(Buffer *out, const Scaling *scaling);
#define SCALING_CAUTION "This assumes one problem on one kind of machine."

/* Writes the sizes side by side. A table has room for a few, so many sizes make several. */
void scaling_show(View *view, const Scaling *scaling);

/* For strong scaling: each region's loss at its largest size, and its fit and prediction if the
 * result has them. */
Table loss_table(const Scaling *scaling);

/* statlayout */

/* Whole sentences: what limits the run, and the figures that show it. */
void say_limit(Buffer *claim, Buffer *detail, const Layout *layout);

/* Whole sentences: what the proposal gains, or why there is none. */
void say_proposal(Buffer *out, const Layout *present, const Proposal *proposal);

#define PROPOSAL_CAUTION                                                                           \
    "This is a model's estimate: in trials it was off by about 4%, and at worst by 18% from one "  \
    "run, or 61% from a series with an odd run. Round each count to one that the component "       \
    "allows, check its memory, and try a short run."

Table proposal_table(const Layout *present, const Proposal *proposal);

/* "makes 6.790 simulated years a day, at 3120 core hours a year". The years must be known. */
void say_throughput(Buffer *out, const Layout *layout);

Table components_table(const Layout *layout);

/* Which components share ranks. The layout has ranges. */
Table ranges_table(const Layout *layout);

/* stepsum and stepeta */

/* What adds the seconds of a cause, as in "Irregular steps add". */
extern const char *const cause_claims[CAUSES];

/* These are whole sentences: what the largest rows of a cause show, and a guess at why. */
void say_cause(Buffer *out, const StepSum *sum, Cause cause);
extern const char *const cause_guesses[CAUSES];

/* "a simulated day takes 56 minutes, ..." or, without a calendar, "a step takes 0.347 s". */
void say_rate(Buffer *out, const Pace *pace);

Table step_sum_table(const StepSum *sum);
Table pace_table(const Pace *pace);

/* msgblame */

Table blame_table(const RunBlame *blame);

#endif
