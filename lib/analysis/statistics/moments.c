#include "analysis/statistics/moments.h"

void moments_merge(Moments *moments, const Moments *other) {
    if (other->n == 0)
        return;
    moments_widen(moments, other->min, other->max);
    moments->n += other->n;
    if (moments->n < other->n)
        count_overflow(NOWHERE);
    sum_merge(&moments->sum, other->sum);
    sum_merge(&moments->squares, other->squares);
}

double moments_sum(const Moments *moments) {
    return moments->n ? sum_value(moments->sum) : UNKNOWN;
}

double moments_mean(const Moments *moments) {
    return moments_sum(moments) / (double)moments->n;
}

/* The textbook formula, squares - sum^2 / n, cancels most of its digits when the spread is small.
 * Here it has 32 to lose. With the rounded mean m, sum = n m + rest, and so
 * sum^2 / n = m sum + m rest, but for a term below those digits. */
double moments_stdev(const Moments *moments) {
    if (moments->n == 0)
        return UNKNOWN;
    if (moments->n == 1 || moments->min.value == moments->max.value)
        return 0;
    double n = (double)moments->n;
    double mean = moments_mean(moments);
    Sum rest = moments->sum;
    sum_add_product(&rest, -n, mean);
    Sum spread = moments->squares;
    sum_add_product(&spread, -mean, moments->sum.rounded);
    sum_add(&spread, -mean * (moments->sum.error + sum_value(rest)));
    return sqrt(fmax(sum_value(spread), 0) / (n - 1));
}
