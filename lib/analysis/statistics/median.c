#include "analysis/statistics/moments.h"
#include "base/intern.h"
#include "base/print.h"

/* Hoare's selection: puts the value of this place there, with none larger before it. It takes
 * linear time, which qsort does not. The pivots are scattered, since ranks' times have patterns. */
static void select_place(double values[], size_t count, ptrdiff_t place) {
    uint64_t hash = count;
    for (ptrdiff_t low = 0, high = (ptrdiff_t)count - 1; low < high;) {
        hash = hash_add(hash, 1);
        double pivot = values[low + (ptrdiff_t)(hash % (uint64_t)(high - low + 1))];
        ptrdiff_t up = low;
        ptrdiff_t down = high;
        while (up <= down) {
            while (values[up] < pivot)
                up++;
            while (values[down] > pivot)
                down--;
            if (up <= down) {
                double larger = values[up];
                values[up++] = values[down];
                values[down--] = larger;
            }
        }
        if (down < place)
            low = up;
        if (place < up)
            high = down;
    }
}

double median_of(double values[], size_t count) {
    if (count == 0)
        return UNKNOWN;
    size_t middle = count / 2;
    select_place(values, count, (ptrdiff_t)middle);
    if (count % 2)
        return values[middle];
    double below = values[0];
    for (size_t i = 1; i < middle; i++)
        below = LARGER(values[i], below);
    return (below + values[middle]) / 2;
}

double quantile_of(double values[], size_t count, size_t pct) {
    size_t place = (count * pct + 99) / 100 - 1;
    select_place(values, count, (ptrdiff_t)place);
    return values[place];
}

RobustSpread robust_spread(double values[], size_t count) {
    double median = median_of(values, count);
    for (size_t i = 0; i < count; i++)
        values[i] = fabs(values[i] - median);
    return (RobustSpread){median, 1.4826 * median_of(values, count)};
}

COMPARISON(compare_weighted, Weighted) {
    return ORDER(a->value, b->value);
}

double weighted_median(Weighted items[], size_t count) {
    qsort(items, count, sizeof *items, compare_weighted);
    double half = 0;
    for (size_t i = 0; i < count; i++)
        half += items[i].weight / 2;
    size_t middle = 0;
    for (half -= items[0].weight; as_printed(half) > 0; half -= items[middle].weight)
        middle++;
    bool is_between = as_printed(half) == 0 && middle + 1 < count;
    return is_between ? (items[middle].value + items[middle + 1].value) / 2 : items[middle].value;
}
