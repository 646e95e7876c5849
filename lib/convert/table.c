#include "convert/table.h"

#include "base/words.h"
#include "convert/derive.h"

static size_t field_count(const TableLayout *layout) {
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

void table_begin(ReportTable *table, const TableLayout *layout, Text heading) {
    table_write(table);
    table->layout = layout;
    table->is_open = true;
    table->place = report_place(table->report);
    table->summary = run_summary_blank(TEXT(""), text_of(layout->metric));
    table->n = table->ranks = UNKNOWN;
    table->is_of_slowest_threads = table->is_fallback = table->after_blank = table->is_tree = false;
    table->fields = field_count(layout);
    table->margin = layout->level_indent ? text_find(heading, text_of(layout->name_heading)) : 0;
    table->margin = table->margin == NOT_FOUND ? 0 : table->margin;
    table->last_places = 0;
    table->is_wanted = report_wants(table->report, KIND_SUMMARY);
    buffer_set(&table->sample, text_from(heading, table->margin));
    report_forget_stray(table->report);
    report_row_follows(table->report);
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

/* A line whose cells are all stars or the like is a rule or a banner. Sets `lost` if a cell that
 * matters is such. */
static bool read_cells(const TableLayout *layout, TableRow *row, bool *lost) {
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
            *lost |= field->role != NO_ROLE && is_no_number(*cell);
            cell->len = 0;
            unknowns++;
        } else {
            return false;
        }
    }
    return numbers > 0 || unknowns == 0;
}

static bool parse(const TableLayout *layout, Text line, TableRow *row, bool *lost) {
    size_t fields = field_count(layout);
    row->level = NOT_FOUND;
    row->parent = TEXT("");
    for (size_t i = 0; i < fields; i++)
        row->cells[i] = TEXT("");
    if (layout->split ? !layout->split(line, fields, row)
                      : !words_from_right(line, row->cells, fields, &row->name))
        return false;
    row->summary = summary_blank();
    return read_cells(layout, row, lost);
}

bool table_parse(const TableLayout *layout, Text line, TableRow *row) {
    bool lost = false;
    return parse(layout, line, row, &lost);
}

/* Lines that are no rows */

static bool is_value(Text word) {
    text_drop_suffix(&word, TEXT("%"));
    return is_number(word);
}

static bool starts_word_at(Text text, size_t at) {
    return at < text.len && !is_blank(text.at[at]) && (at == 0 || is_blank(text.at[at - 1]));
}

static bool ends_word_at(Text text, size_t end) {
    return end <= text.len && !is_blank(text.at[end - 1]) &&
           (end == text.len || is_blank(text.at[end]));
}

Likeness table_likeness(Text line, Text sample, size_t values, bool after_blank) {
    size_t numbers = 0;
    size_t aligned = 0;
    size_t words = 0;
    Text rest = line;
    for (Text word; (word = text_take_word(&rest)).len > 0; words++) {
        size_t start = (size_t)(word.at - line.at);
        bool is_padded = start >= 2 && is_blank(line.at[start - 2]);
        numbers += is_value(word);
        aligned += is_value(word) && (is_padded || aligned) &&
                   (starts_word_at(sample, start) || ends_word_at(sample, start + word.len));
    }
    bool could_start = words && (is_blank(line.at[0]) || !text_starts(sample, TEXT("  ")));
    if (could_start && (2 * aligned > values || (!after_blank && aligned && 2 * numbers >= words)))
        return LIKE_ROW;
    if (could_start && !after_blank && values >= 3 && numbers + 1 >= values)
        return LIKE_ROW;
    return could_start && !after_blank ? LIKE_ROW_START : LIKE_TEXT;
}

/* Takes the indentation off the name. False if it is less than a root's. */
static bool take_level(const TableLayout *layout, TableRow *row) {
    if (row->level != NOT_FOUND || layout->level_indent == 0) {
        row->name = text_trim(row->name);
        return true;
    }
    size_t indent = leading_spaces(row->name);
    if (indent < layout->root_indent)
        return false;
    /* Blanks short of a level belong to the name. */
    row->level = (indent - layout->root_indent) / layout->level_indent;
    row->name = text_from(row->name, layout->root_indent + row->level * layout->level_indent);
    return true;
}

/* The line may be a damaged row, whose children are to keep their place. */
static void keep_place(ReportTable *table, Text line, bool is_damage) {
    TableRow row = {.level = NOT_FOUND};
    Text sample = buffer_text(&table->sample);
    size_t gap = text_find(text_from(line, leading_spaces(line)), TEXT("  "));
    bool has_values = is_damage && gap != NOT_FOUND && line.len > sample.len / 2;
    row.name = has_values ? text_head(line, leading_spaces(line) + gap)
                          : outline_guess_name(line, table->fields);
    if (!take_level(table->layout, &row) || outline_jumps(&table->outline, row.level))
        return;
    size_t index = outline_add(&table->outline, table->report, row.level, row.name);
    /* Mere text after the table must not make its last parent's self time unknown. */
    if (index != NOT_FOUND && !is_damage)
        table->outline.rows.items[index].incl = 0;
}

void table_other_line(ReportTable *table, Text line) {
    const TableLayout *layout = table->layout;
    if (!table->is_wanted)
        return;
    if (layout->has_text_between)
        report_forget_stray(table->report);
    Likeness likeness =
        table_likeness(line, buffer_text(&table->sample), table->fields, table->after_blank);
    bool is_damage = report_other_line(table->report, line, likeness,
                                       layout->expected ? layout->expected
                                                        : "a name and a value for each heading");
    if (layout->level_indent)
        keep_place(table, line, is_damage);
}

/* Rows */

/* The last number of a last line may have lost digits, which its decimals show. */
static bool is_cut_short(ReportTable *table, const TableRow *row) {
    size_t before = table->last_places;
    bool is_decimal = table->layout->fields[table->fields - 1].type == FIELD_DECIMAL;
    table->last_places = is_decimal ? number_places(row->cells[table->fields - 1]) : 0;
    return report_line_is_unfinished(table->report) && table->last_places < before;
}

static void set_extras(const ReportTable *table, const TableRow *row) {
    Report *report = table->report;
    for (size_t i = 0; report_column_count(report) && i < table->fields; i++) {
        const TableField *field = &table->layout->fields[i];
        if (field->extra)
            report_set(report, text_of(field->extra),
                       field->type == FIELD_WORD ? report_text(report, row->cells[i])
                                                 : report_number(report, row->cells[i]));
    }
}

static bool accept_row(ReportTable *table, Text line, TableRow *row, bool lost) {
    Report *report = table->report;
    if (table->layout->has_text_between && report_stray_line(report).file)
        diag_note(report_stray_line(report), "skipping other text between the rows");
    if (table->layout->has_text_between)
        report_forget_stray(report);
    report_row_follows(report);
    if (!take_level(table->layout, row)) {
        report_error(report,
                     "expected an indented row, found '%.*s'; the indentation was stripped, or a "
                     "name holds a newline",
                     SHOWN(row->name));
        return false;
    }
    if (lost)
        diag_note(report_place(report),
                  "the report has stars or nan in place of some values, which are left unknown");
    buffer_set(&table->sample, line);
    set_extras(table, row);
    return true;
}

bool table_row(ReportTable *table, Text line, TableRow *row) {
    if (!table->is_open)
        return false;
    const TableLayout *layout = table->layout;
    bool is_empty = text_trim(line).len == 0;
    bool lost = false;
    bool is_row = false;
    if (layout->closes && layout->closes(line)) {
        if (!layout->has_text_between && table->is_wanted)
            report_row_follows(table->report);
        report_close_table(table->report);
        table->is_open = false;
        return false;
    }
    line = text_from(line, table->margin);
    if (!is_empty && parse(layout, line, row, &lost) && !is_cut_short(table, row))
        is_row = table->is_wanted ? accept_row(table, line, row, lost) : take_level(layout, row);
    else if (!is_empty)
        table_other_line(table, line);
    table->after_blank = is_empty;
    return is_row;
}

void table_add(ReportTable *table, const TableRow *row) {
    Outline *outline = &table->outline;
    size_t index = NOT_FOUND;
    if (!table->is_wanted)
        return;
    if (row->level != NOT_FOUND) {
        table->is_tree = true;
        index = outline_add_strictly(outline, table->report, row->level, row->name);
    } else {
        size_t parent = row->parent.len
                            ? outline_add_under(outline, table->report, NO_PARENT, row->parent)
                            : NO_PARENT;
        index = outline_add_under(outline, table->report, parent, row->name);
    }
    if (index != NOT_FOUND && report_add_summary(table->report, &table->summary, row->summary,
                                                 outline->rows.items[index].path.text))
        ARRAY_PUSH(table->outline_rows, index);
}

/* The end */

void table_close(ReportTable *table) {
    if (table->is_open && table->is_wanted && table->layout->closes)
        report_error(table->report, "the table from line %llu lacks its closing line; it was cut",
                     (unsigned long long)table->place.line);
    if (table->is_open)
        report_end_table(table->report);
    table->is_open = false;
}

static void derive_rows(ReportTable *table) {
    RunSummary *summary = &table->summary;
    OutlineRow *regions = table->outline.rows.items;
    for (size_t i = 0; i < summary->rows.count; i++) {
        double *value = summary->rows.items[i].value;
        value[SUMMARY_N] = is_known(value[SUMMARY_N]) ? value[SUMMARY_N] : table->n;
        value[SUMMARY_RANKS] = is_known(value[SUMMARY_RANKS]) ? value[SUMMARY_RANKS] : table->ranks;
        derive_row(&summary->rows.items[i], summary->metric, table->is_of_slowest_threads);
        regions[table->outline_rows.items[i]].incl = value[SUMMARY_INCL];
    }
    if (!table->is_tree)
        return;
    outline_charge_parents(&table->outline);
    outline_note_overfull(&table->outline, table->report, table->place);
    for (size_t i = 0; i < summary->rows.count; i++)
        summary->rows.items[i].value[SUMMARY_SELF] =
            outline_self(&regions[table->outline_rows.items[i]]);
}

void table_write(ReportTable *table) {
    if (!table->layout)
        return;
    table_close(table);
    derive_rows(table);
    derive_run(&table->summary);
    if (table->is_fallback && table->is_wanted)
        report_hold_summary(table->report, &table->summary);
    else if (report_accepts(table->report, KIND_SUMMARY))
        report_write_summary(table->report, &table->summary);
    table_drop(table);
}

void table_drop(ReportTable *table) {
    table->layout = NULL;
    table->is_open = false;
    table->outline_rows.count = 0;
    run_summary_free(&table->summary);
    outline_clear(&table->outline);
}

void table_finish(ReportTable *table) {
    table_write(table);
    outline_free(&table->outline);
    ARRAY_FREE(table->outline_rows);
    ARRAY_FREE(table->sample);
}
