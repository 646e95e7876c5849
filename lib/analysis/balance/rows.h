/* The times and calls of ranks by regions, in 8 bytes for each region that a rank has. Nothing is
 * kept for the others, since the components of a coupled model share few regions.
 *
 * A cell holds its time as a whole number of decimal units, chosen so that the rank's total has 13
 * digits. A report's times thus come back as they were written, and their sums are exact. The
 * remaining bits hold the calls, exactly up to 8192 and to 1 part in 4096 beyond. */
#ifndef ANALYSIS_BALANCE_ROWS_H
#define ANALYSIS_BALANCE_ROWS_H

#include <stdbool.h>

#include "base/array.h"
#include "base/scan.h"

enum { CALLS_BITS = 20 };

/* Consecutive regions in consecutive cells. A row's last span is empty, and marks the end. */
typedef struct {
    uint32_t region, cell;
} Span;

typedef struct {
    ARRAY(uint64_t) cells;
    ARRAY(Span) spans; /* rows with the same regions as the row before share them */
} RowStore;

typedef struct {
    size_t first_cell, first_span;
    uint32_t spans; /* without the last */
    double units_per_second;
} Row;

typedef struct {
    uint32_t region;
    double seconds; /* not negative */
    double calls;   /* may be unknown */
} RegionTime;

/* The times are in the order of their regions. `previous` is the last row stored, or NULL. */
Row row_store(RowStore *store, const RegionTime times[], size_t count, const Row *previous);
void row_store_free(RowStore *store);

/* The region's cell, or NULL if the row lacks it. */
const uint64_t *row_find(const RowStore *store, const Row *row, uint32_t region);

/* Walks a row's cells, in the order of their regions. */
typedef struct {
    uint32_t region; /* of the present cell */
    uint64_t cell;

    const uint64_t *cells;
    const Span *next_span, *last_span;
    uint32_t next_cell;
    const Row *row;
} RowWalk;

static inline RowWalk row_walk(const RowStore *store, const Row *row) {
    const Span *spans = &store->spans.items[row->first_span];
    return (RowWalk){.cells = &store->cells.items[row->first_cell],
                     .next_span = spans,
                     .last_span = spans + row->spans,
                     .row = row};
}

HOT bool row_next(RowWalk *walk) {
    if (walk->next_cell < walk->next_span->cell)
        walk->region++;
    else if (walk->next_span == walk->last_span)
        return false;
    else
        walk->region = (walk->next_span++)->region;
    walk->cell = walk->cells[walk->next_cell++];
    return true;
}

static inline int64_t cell_units(uint64_t cell) {
    return (int64_t)(cell >> CALLS_BITS);
}

static inline double row_seconds(const Row *row, int64_t units) {
    return (double)units / row->units_per_second;
}

static inline double walk_seconds(const RowWalk *walk) {
    return row_seconds(walk->row, cell_units(walk->cell));
}

double cell_calls(uint64_t cell);

#endif
