/* How each region scales, against its time in the smallest run. */
#ifndef ANALYSIS_COMPARE_SCALE_H
#define ANALYSIS_COMPARE_SCALE_H

#include "analysis/compare/runs.h"
#include "stream/scaling.h"

/* All zeros is strong scaling of every region, without a fit. */
typedef struct {
    bool weak, fit;
    bool by_loss;           /* the regions are ordered by their loss, and not by their time */
    size_t predicted_ranks; /* 0 for none; it needs `fit` */
    size_t top;             /* 0 for no limit */
} ScaleOptions;

/* Puts the runs in order of size. The caller frees the result with scaling_free, also after a
 * refusal. The result's texts belong to `compared`. */
bool scale_runs(Scaling *scaling, Compared *compared, ScaleOptions options, Refusal *refusal);

#endif
