/* How a coupled model's components share the time loop and the ranks. */
#ifndef ANALYSIS_COUPLED_LAYOUT_H
#define ANALYSIS_COUPLED_LAYOUT_H

#include "analysis/coupled/coupled.h"

/* `days` is the simulated time, or unknown. A run that is not of a coupled model is refused.
 * Otherwise the caller frees the layout, whose texts belong to `coupled`. */
bool layout_of_run(Layout *layout, const Coupled *coupled, size_t run, double days,
                   Remarks *remarks);

/* The header is the caller's to write. */
void layout_write(Output *out, const Layout *layout);

void layout_free(Layout *layout);

#endif
