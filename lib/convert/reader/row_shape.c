#include "convert/reader/row_shape.h"

enum { RULE_MIN = 8 };

size_t field_count(const RowShape *shape) {
    size_t count = 0;
    while (shape->fields[count].heading)
        count++;
    return count;
}

/* The heading */

bool is_heading_of(const RowShape *shape, Text line) {
    bool fits = text_skip_words(&line, text_of(shape->name_heading));
    for (const PrintedField *field = shape->fields; fits && field->heading; field++)
        fits = text_skip_words(&line, text_of(field->heading));
    return fits && text_trim(line).len == 0;
}

static bool is_rule_of(Text line, char byte) {
    line = text_trim(line);
    return line.len >= RULE_MIN && line.at[0] == byte && text_count(line, byte) == line.len;
}

bool is_rule_of_dashes(Text line) {
    return is_rule_of(line, '-');
}

bool is_rule_of_equals(Text line) {
    return is_rule_of(line, '=');
}

/* Cells */

static bool has_type(Text *cell, FieldType type) {
    uint64_t count = 0;
    if (type == FIELD_COUNT)
        return number_parse_count(*cell, &count) && number_places(*cell) == 0;
    if (type == FIELD_NUMBER)
        text_drop_suffix(cell, TEXT("%"));
    return is_number(*cell) && (type == FIELD_NUMBER || text_has(*cell, TEXT(".")));
}

static bool state_cell(Summary *summary, SummaryColumn role, Text cell) {
    Count count = {0};
    if (schema_of(KIND_SUMMARY)->columns[role].type == TYPE_REAL) {
        summary_state(summary, role, cell);
        return true;
    }
    if (!number_parse_count(cell, &count.value))
        return false;
    summary->value[role] = count_as_real(count);
    if (role == SUMMARY_CALLS)
        summary->calls = count;
    return role == SUMMARY_CALLS || count.value <= INT32_MAX;
}

/* A line whose cells are all stars or the like is a rule or a banner. */
static bool read_cells(const RowShape *shape, PrintedRow *row) {
    size_t numbers = 0;
    size_t unknowns = 0;
    for (size_t i = 0; shape->fields[i].heading; i++) {
        const PrintedField *field = &shape->fields[i];
        Text *cell = &row->cells[i];
        if (cell->len == 0 || field->type == FIELD_WORD)
            continue;
        if (has_type(cell, field->type)) {
            numbers++;
            if (field->role != NO_ROLE && !state_cell(&row->summary, field->role, *cell))
                return false;
        } else if (is_no_number(*cell) ||
                   (shape->unknown && text_is_among(*cell, text_of(shape->unknown)))) {
            row->has_stars |= field->role != NO_ROLE && is_no_number(*cell);
            cell->len = 0;
            unknowns++;
        } else {
            return false;
        }
    }
    return numbers > 0 || unknowns == 0;
}

bool take_cell(Text *line, size_t width, Text *cell) {
    if (line->len < width)
        return false;
    *cell = text_trim(text_from(*line, line->len - width));
    line->len -= width;
    return cell->len > 0;
}

static bool split_cells(const RowShape *shape, Text line, size_t fields, PrintedRow *row) {
    if (shape->split)
        return shape->split(line, fields, row);
    if (!shape->widths || !text_has(line, TEXT("***************")))
        return words_from_right(line, row->cells, fields, &row->name);
    row->name = text_trim_end(line);
    for (size_t i = fields; i-- > 0;)
        if (!take_cell(&row->name, shape->widths[i], &row->cells[i]))
            return false;
    return true;
}

bool parse_printed_cells(const RowShape *shape, Text line, PrintedRow *row) {
    size_t fields = field_count(shape);
    row->level = NOT_FOUND;
    row->parent = TEXT("");
    row->has_stars = false;
    for (size_t i = 0; i < fields; i++)
        row->cells[i] = TEXT("");
    if (!split_cells(shape, line, fields, row))
        return false;
    row->summary = summary_blank();
    return read_cells(shape, row);
}

/* The lead is tried first as well, since it is the quicker test. */
bool parse_printed_row(const RowShape *shape, Text line, PrintedRow *row) {
    row->name = line;
    if (!shape->take_lead)
        return parse_printed_cells(shape, line, row);
    return shape->take_lead(row) && parse_printed_cells(shape, line, row) && shape->take_lead(row);
}
