/* How each region scales, against the smallest run. */
#ifndef ANALYSIS_COMPARE_SCALE_H
#define ANALYSIS_COMPARE_SCALE_H

#include "analysis/compare/runs.h"

/* Puts the runs in order of size. The caller frees the result with scaling_free. */
Scaling scale_runs(Compared *compared, bool weak);

#endif
