#include "convert/layout.h"

#include "base/words.h"

enum { RULE_MIN = 8 };

size_t table_field_count(const TableLayout *layout) {
    size_t count = 0;
    while (layout->fields[count].heading)
        count++;
    return count;
}

/* The heading */

static bool take_words(Text *line, Text words) {
    for (Text word; (word = text_take_word(&words)).len > 0;)
        if (!text_equal(text_take_word(line), word))
            return false;
    return true;
}

bool table_is_heading(const TableLayout *layout, Text line) {
    if (!take_words(&line, text_of(layout->name_heading)))
        return false;
    for (const TableField *field = layout->fields; field->heading; field++)
        if (!take_words(&line, text_of(field->heading)))
            return false;
    return text_trim(line).len == 0;
}

bool table_is_rule(Text line, char byte) {
    line = text_trim(line);
    return line.len >= RULE_MIN && line.at[0] == byte && text_count(line, byte) == line.len;
}

/* Cells */

/* Fortran fills a field that is too narrow with stars. */
static bool is_no_number(Text cell) {
    text_drop_suffix(&cell, TEXT("%"));
    if (cell.len && text_count(cell, '*') == cell.len)
        return true;
    if (!text_skip(&cell, TEXT("-")))
        text_skip(&cell, TEXT("+"));
    return text_is_among(cell, TEXT("nan NaN NAN NaNQ inf Inf INF Infinity n/a"));
}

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
static bool read_cells(const TableLayout *layout, TableRow *row) {
    size_t numbers = 0;
    size_t unknowns = 0;
    for (size_t i = 0; layout->fields[i].heading; i++) {
        const TableField *field = &layout->fields[i];
        Text *cell = &row->cells[i];
        if (cell->len == 0 || field->type == FIELD_WORD)
            continue;
        if (has_type(cell, field->type)) {
            numbers++;
            if (field->role != NO_ROLE && !state_cell(&row->summary, field->role, *cell))
                return false;
        } else if (is_no_number(*cell) ||
                   (layout->unknown && text_is_among(*cell, text_of(layout->unknown)))) {
            row->has_stars |= field->role != NO_ROLE && is_no_number(*cell);
            cell->len = 0;
            unknowns++;
        } else {
            return false;
        }
    }
    return numbers > 0 || unknowns == 0;
}

bool table_take_cell(Text *line, size_t width, Text *cell) {
    if (line->len < width)
        return false;
    *cell = text_trim(text_from(*line, line->len - width));
    line->len -= width;
    return cell->len > 0;
}

bool table_parse_cells(const TableLayout *layout, Text line, TableRow *row) {
    size_t fields = table_field_count(layout);
    row->level = NOT_FOUND;
    row->parent = TEXT("");
    row->has_stars = false;
    for (size_t i = 0; i < fields; i++)
        row->cells[i] = TEXT("");
    if (layout->split ? !layout->split(line, fields, row)
                      : !words_from_right(line, row->cells, fields, &row->name))
        return false;
    row->summary = summary_blank();
    return read_cells(layout, row);
}

/* The lead is tried first as well, since it is the quicker test. */
bool table_parse(const TableLayout *layout, Text line, TableRow *row) {
    row->name = line;
    if (!layout->take_lead)
        return table_parse_cells(layout, line, row);
    return layout->take_lead(row) && table_parse_cells(layout, line, row) && layout->take_lead(row);
}
