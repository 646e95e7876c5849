/* Sums of counts, which must not wrap, and of reals, which must not lose digits. */
#ifndef BASE_SUM_H
#define BASE_SUM_H

#include "base/diag.h"
#include "base/number.h"

/* All zeros is a known 0. */
typedef struct {
    uint64_t value;
    bool unknown;
} Count;

#define UNKNOWN_COUNT ((Count){0, true})

#define count_overflow(place) diag_fail(place, "a sum of counts overflows 64 bits")

static inline void count_add(Count *count, Count term, const Place *place) {
    count->unknown |= term.unknown;
    count->value += term.value;
    if (count->value < term.value)
        count_overflow(*place);
}

static inline double count_as_real(Count count) {
    return count.unknown ? UNKNOWN : (double)count.value;
}

/* A double with the rounding errors of its additions beside it, about 32 digits in all. That makes
 * the printed result the same in whatever order the ranks come. */
typedef struct {
    double rounded, error;
} Sum;

static inline void sum_add(Sum *sum, double term) {
    double total = sum->rounded + term;
    double taken = total - sum->rounded;
    sum->error += (sum->rounded - (total - taken)) + (term - taken);
    sum->rounded = total;
}

static inline void sum_merge(Sum *sum, Sum other) {
    sum_add(sum, other.rounded);
    sum->error += other.error;
}

static inline double sum_value(Sum sum) {
    return sum.rounded + sum.error;
}

/* The upper 26 bits, so that products of halves are exact. */
static inline double upper_half(double value) {
    double shifted = value * (0x1p27 + 1);
    double excess = shifted - value;
    return shifted - excess;
}

/* Adds a * b without rounding it (Dekker's product). */
static inline void sum_add_product(Sum *sum, double a, double b) {
    double a_high = upper_half(a);
    double a_low = a - a_high;
    double b_high = upper_half(b);
    double b_low = b - b_high;
    double product = a * b;
    sum_add(sum, product);
    sum->error += ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low;
}

/* a / b, or unknown where b is 0. */
static inline double quotient(double a, double b) {
    return b != 0 ? a / b : UNKNOWN;
}

/* For qsort: larger values first, and unknown ones last. */
static inline int falling_order(double a, double b) {
    if (!is_known(a) || !is_known(b))
        return is_known(b) - is_known(a);
    return (a < b) - (a > b);
}

#endif
