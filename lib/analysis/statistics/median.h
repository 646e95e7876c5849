/* The median and the deviation round it, which a few wild values do not move. */
#ifndef ANALYSIS_STATISTICS_MEDIAN_H
#define ANALYSIS_STATISTICS_MEDIAN_H

#include <stddef.h>

typedef struct {
    double median;
    double sigma; /* 1.4826 median absolute deviations, which for normal noise is the stdev */
} RobustSpread;

/* Reorders the values, which must all be known. The median of none is unknown. */
double median_of(double values[], size_t count);

/* The same, but it overwrites the values. */
RobustSpread robust_spread(double values[], size_t count);

#endif
