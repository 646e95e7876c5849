/* The count, sum, spread and extremes of samples, in constant space and in any order. */
#ifndef ANALYSIS_STATISTICS_MOMENTS_H
#define ANALYSIS_STATISTICS_MOMENTS_H

#include "base/sum.h"

typedef struct {
    double value;
    Index rank, thread;
} Sample;

typedef struct {
    uint64_t n;
    Sum sum, squares;
    Sample min, max;
} Moments;

/* Of two equal samples, that of the lowest rank and then thread counts. */
static inline bool wins_tie(Sample a, Sample b) {
    return a.value == b.value && (a.rank != b.rank ? a.rank < b.rank : a.thread < b.thread);
}

static inline void moments_widen(Moments *moments, Sample min, Sample max) {
    if (moments->n == 0 || min.value < moments->min.value || wins_tie(min, moments->min))
        moments->min = min;
    if (moments->n == 0 || max.value > moments->max.value || wins_tie(max, moments->max))
        moments->max = max;
}

static inline void moments_add(Moments *moments, Sample sample) {
    moments_widen(moments, sample, sample);
    moments->n++;
    sum_add(&moments->sum, sample.value);
    sum_add_product(&moments->squares, sample.value, sample.value);
}

void moments_merge(Moments *moments, const Moments *other);

/* These are unknown without samples. The deviation divides by n - 1, and is 0 for one sample. */
double moments_sum(const Moments *moments);
double moments_mean(const Moments *moments);
double moments_stdev(const Moments *moments);

/* The median and the deviation round it, which a few wild values do not move. */
typedef struct {
    double median;
    double sigma; /* 1.4826 median absolute deviations, which for normal noise is the stdev */
} RobustSpread;

/* Reorders the values, which must all be known. The median of none is unknown. */
double median_of(double values[], size_t count);

/* The same for a quantile by nearest rank. The count and the percentage are above 0. */
double quantile_of(double values[], size_t count, size_t pct);

/* The same, but it overwrites the values. */
RobustSpread robust_spread(double values[], size_t count);

typedef struct {
    double value, weight;
} Weighted;

/* The value with half of the weight on either side. It reorders the items, of which there are some.
 */
double weighted_median(Weighted items[], size_t count);

#endif
