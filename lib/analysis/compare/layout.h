/* How a coupled model's components share the time loop and the ranks. */
#ifndef ANALYSIS_COMPARE_LAYOUT_H
#define ANALYSIS_COMPARE_LAYOUT_H

#include "analysis/compare/coupled.h"
#include "analysis/compare/refusal.h"

/* `days` is the simulated time, or unknown. A run that is not of a coupled model is refused.
 * Otherwise the caller frees the layout, whose texts belong to `coupled`. */
bool layout_of_run(Layout *layout, const Coupled *coupled, size_t run, double days,
                   Refusal *refusal);

#endif
