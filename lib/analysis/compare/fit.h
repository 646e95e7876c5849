/* Amdahl's law, a + b / ranks, fitted to a region's times. */
#ifndef ANALYSIS_COMPARE_FIT_H
#define ANALYSIS_COMPARE_FIT_H

#include "stream/scaling.h"

/* The fit with the least sum of squared relative errors, among those with neither term below 0.
 * It is unknown for fewer than three points. Their ranks differ, and all numbers are above 0. */
AmdahlFit fit_amdahl(const ScalePoint points[], size_t count);

#endif
