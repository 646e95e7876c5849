#include "formats/gptl/rank.h"

static bool has_plain_cells(const GptlHeading *heading, const GptlRow *row) {
    for (size_t i = 0; i < heading->count; i++) {
        Padded cell = padded_part(row->line, row->cells[i]);
        if (cell.text.len >= SCAN_STEP ||
            (!padded_is_digits(cell) && !padded_places(cell) && !text_is(cell.text, "-")))
            return false;
    }
    return heading->wall != NOT_FOUND;
}

/* Whether the column has the last digit before a point or a blank, or a decimal. */
static bool is_required(Text cell, size_t at) {
    size_t point = text_find(cell, TEXT("."));
    return is_digit(cell.at[at]) && at + 1 >= (point == NOT_FOUND ? cell.len : point);
}

void gptl_shape_learn(GptlShape *shape, const GptlHeading *heading, const GptlRow *row) {
    Text line = row->line.text;
    if (!has_plain_cells(heading, row))
        return;
    /* Unless it is the flag On, the first cell is Called, which has room for six digits. */
    size_t first_end = (size_t)(text_end(row->cells[0]) - line.at);
    size_t room = heading->called == 0 && row->cells[0].len < 6 ? 6 : row->cells[0].len;
    if (first_end < SCAN_STEP || first_end <= row->marked_name.len + room ||
        line.len - (first_end - room - 1) > GPTL_SHAPE_BLOCKS * SCAN_BLOCK)
        return;
    *shape = (GptlShape){.len = line.len, .start = first_end - room - 1};
    for (size_t column = shape->start, i = 0; column < line.len; column++) {
        i += i + 1 < heading->count && line.at + column == text_end(row->cells[i]);
        Text cell = row->cells[i];
        size_t cell_start = (size_t)(cell.at - line.at);
        size_t end = shape->cell_ends[i] = cell_start + cell.len;
        size_t bit = (column - shape->start) % SCAN_BLOCK;
        shape->blocks = (column - shape->start) / SCAN_BLOCK + 1;
        GptlShapeBlock *block = &shape->block[shape->blocks - 1];
        block->between_digits[bit] = (char)(is_digit(line.at[column]) ? ' ' : line.at[column]);
        block->within |= UINT64_C(1) << bit;
        bool follows_cell = column == (i ? shape->cell_ends[i - 1] : shape->start);
        if (column >= cell_start && column < end && is_required(cell, column - cell_start))
            block->required |= UINT64_C(1) << bit;
        else if (is_digit(cell.at[0]) && !follows_cell && column < end &&
                 column + SCAN_STEP > end && line.at[column] != '.')
            block->optional |= UINT64_C(1) << bit;
    }
}

static inline bool fits(const GptlShape *shape, const char *cells) {
    uint64_t misfits = 0;
    uint64_t carry = 0;
    for (size_t i = 0; i < shape->blocks; i++, cells += SCAN_BLOCK) {
        const GptlShapeBlock *block = &shape->block[i];
        uint64_t digits = SCAN_ALL(scan_range, cells, '0', '9') & block->within;
        uint64_t same = SCAN_ALL(scan_same, cells, cells, block->between_digits);
        uint64_t leading = digits & block->optional;
        /* A leading digit must have another after it. */
        misfits |= (~(same | leading | block->required) & block->within) |
                   ((block->required | leading << 1 | carry) & ~digits);
        carry = leading >> (SCAN_BLOCK - 1);
    }
    return !misfits;
}

/* A shape's cells are shorter than SCAN_STEP, and end after that column. */
static inline Text cell_before(Text line, size_t end) {
    size_t len = SCAN_STEP - 1 - scan_last(scan_either(line.at + end - SCAN_STEP, ' ', '\t'));
    return (Text){line.at + end - len, len};
}

bool gptl_shape_parse(const GptlShape *shape, const GptlHeading *heading, Padded line,
                      GptlRow *row) {
    if (!shape->len || line.text.len != shape->len || !fits(shape, line.text.at + shape->start))
        return false;
    row->line = line;
    row->marked_name = outline_trim_name(text_head(line.text, shape->start));
    row->cells[0] = cell_before(line.text, shape->cell_ends[0]);
    row->cells[heading->called] = cell_before(line.text, shape->cell_ends[heading->called]);
    row->cells[heading->wall] = cell_before(line.text, shape->cell_ends[heading->wall]);
    return true;
}
