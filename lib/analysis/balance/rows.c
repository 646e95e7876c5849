#include "analysis/balance/rows.h"

#include <math.h>

/* The calls are the upper bits of a float, without its sign. */
enum { DROPPED_BITS = 31 - CALLS_BITS, CALLS_MASK = (1 << CALLS_BITS) - 1 };

typedef union {
    float value;
    uint32_t bits;
} FloatBits;

static uint64_t cell_of(const RegionTime *time, double units_per_second) {
    FloatBits calls = {.value = (float)time->calls};
    return (uint64_t)llrint(time->seconds * units_per_second) << CALLS_BITS |
           (calls.bits >> DROPPED_BITS & CALLS_MASK);
}

double cell_calls(uint64_t cell) {
    return (FloatBits){.bits = (uint32_t)(cell & CALLS_MASK) << DROPPED_BITS}.value;
}

static double choose_units(const RegionTime times[], size_t count) {
    const double most_units = 1.75e13; /* a little under 2^44 */
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += times[i].seconds;
    double units_per_second = 1e18;
    while (total * units_per_second > most_units)
        units_per_second /= 10;
    return units_per_second;
}

Row row_store(RowStore *store, const RegionTime times[], size_t count, const Row *previous) {
    Row row = {.first_cell = store->cells.count,
               .first_span = store->spans.count,
               .units_per_second = choose_units(times, count)};
    ARRAY_RESERVE(store->cells, store->cells.count + count + 1);
    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || times[i].region != times[i - 1].region + 1) {
            ARRAY_PUSH(store->spans, (Span){times[i].region, i});
            row.spans++;
        }
        store->cells.items[store->cells.count++] = cell_of(&times[i], row.units_per_second);
    }
    ARRAY_PUSH(store->spans, (Span){0, (uint32_t)count});
    if (previous && previous->spans == row.spans &&
        memcmp(&store->spans.items[previous->first_span], &store->spans.items[row.first_span],
               (row.spans + 1) * sizeof(Span)) == 0) {
        store->spans.count = row.first_span;
        row.first_span = previous->first_span;
    }
    return row;
}

void row_store_free(RowStore *store) {
    ARRAY_FREE(store->cells);
    ARRAY_FREE(store->spans);
}

const uint64_t *row_find(const RowStore *store, const Row *row, uint32_t region) {
    const Span *span = &store->spans.items[row->first_span];
    for (size_t count = row->spans; count > 1; count -= count / 2)
        if (span[count / 2].region <= region)
            span += count / 2;
    if (row->spans == 0 || region < span->region ||
        region - span->region >= span[1].cell - span->cell)
        return NULL;
    return &store->cells.items[row->first_cell + span->cell + (region - span->region)];
}
