/* A field of the record that a reader is at. */
#ifndef STREAM_CELL_H
#define STREAM_CELL_H

#include "base/padded_number.h"
#include "base/sum.h"

/* The text lies in the reader's block, and so is padded. */
typedef struct {
    Text text;
} Cell;

static inline Padded cell_padded(const Cell *cell) {
    return (Padded){cell->text};
}

/* The rest are for a checked kind's own columns, whose fields are known to be sound. */

static inline double cell_real(const Cell *cell) {
    double value = UNKNOWN;
    if (cell->text.len)
        padded_parse(cell_padded(cell), &value);
    return value;
}

static inline Count cell_count(const Cell *cell) {
    Count count = {0, cell->text.len == 0};
    if (cell->text.len)
        padded_parse_count(cell_padded(cell), &count.value);
    return count;
}

static inline Index cell_index(const Cell *cell) {
    if (cell->text.len == 1)
        return cell->text.at[0] - '0';
    return cell->text.len ? (Index)cell_count(cell).value : NO_INDEX;
}

#endif
