#include "convert/reader/timings.h"

#include "stream/tree.h"

/* For lines that are no rows. Beyond so many, they are the rest of a log. */
enum { PLACES_KEPT = 1000 };

static Kind kind_of(const RowShape *shape) {
    return shape->metric ? KIND_SUMMARY : KIND_TIMER;
}

void timings_begin(Timings *table, const RowShape *shape, Text heading) {
    timings_write(table);
    table->shape = shape;
    table->place = report_place(table->report);
    table->summary = run_summary_blank(TEXT(""), text_of(shape->metric ? shape->metric : "incl_s"));
    table->n = table->ranks = UNKNOWN;
    table->is_of_slowest_threads = table->is_fallback = table->is_tree = false;
    table->lacks_run_ranks = table->lacks_run_s = table->is_cumulative = false;
    table->rank = NO_INDEX;
    table->thread = 0;
    table->stars = NOWHERE;
    table->errors_before = report_errors(table->report);
    table->fields = field_count(shape);
    table->margin = shape->level_indent ? text_find(heading, text_of(shape->name_heading)) : 0;
    table->margin = table->margin == NOT_FOUND ? 0 : table->margin;
    table->is_wanted = report_wants(table->report, kind_of(shape));
    timings_resume(table, heading);
}

void timings_resume(Timings *table, Text heading) {
    table->is_open = table->after_heading = true;
    table->after_blank = false;
    table->last_places = 0;
    buffer_set(&table->sample, text_from(heading, table->margin));
    report_forget_stray(table->report);
    report_row_follows(table->report);
}

/* Lines that are no rows */

/* Takes the indentation off the name. False if it is less than a root's. */
static bool take_level(const RowShape *shape, PrintedRow *row) {
    if (row->level != NOT_FOUND || shape->level_indent == 0) {
        row->name = text_trim(row->name);
        return true;
    }
    size_t indent = leading_spaces(row->name);
    if (indent < shape->root_indent)
        return false;
    /* Blanks short of a level belong to the name. */
    row->level = (indent - shape->root_indent) / shape->level_indent;
    row->name = text_from(row->name, shape->root_indent + row->level * shape->level_indent);
    return true;
}

/* The line, without its lead, may be a damaged row, whose children are to keep their place. */
static void keep_place(Timings *table, Text line, size_t level, bool is_damage) {
    PrintedRow row = {.level = level};
    Text sample = buffer_text(&table->sample);
    size_t gap = text_find(text_from(line, leading_spaces(line)), TEXT("  "));
    bool has_values = is_damage && gap != NOT_FOUND && line.len > sample.len / 2;
    row.name = has_values ? text_head(line, leading_spaces(line) + gap)
                          : outline_guess_name(line, table->fields);
    if (!take_level(table->shape, &row) || outline_jumps(&table->outline, row.level))
        return;
    size_t index = outline_add(&table->outline, table->report, row.level, row.name);
    /* Mere text after the table must not make its last parent's self time unknown. */
    if (index != NOT_FOUND && !is_damage)
        table->outline.rows.items[index].incl = 0;
}

void timings_other_line(Timings *table, Text line) {
    const RowShape *shape = table->shape;
    if (!table->is_wanted)
        return;
    PrintedRow row;
    row.name = line;
    row.level = NOT_FOUND;
    bool has_lead = !shape->take_lead || shape->take_lead(&row);
    bool is_damage = false;
    /* Only the first stray line is judged, and a long log may follow it. */
    if (!report_stray_line(table->report).file) {
        Likeness likeness = LIKE_TEXT;
        if (has_lead)
            likeness = likeness_to_row(line, buffer_text(&table->sample), table->fields,
                                       table->after_blank);
        else if (parse_printed_cells(shape, line, &row))
            likeness = LIKE_ROW;
        const char *expected =
            shape->expected ? shape->expected : "a name and a value for each heading";
        is_damage = report_other_line(table->report, line, likeness, expected);
    } else if (!shape->level_indent ||
               table->outline.rows.count - table->outline_rows.count > PLACES_KEPT) {
        return;
    }
    /* Before a closing line, a stray line is sure to be reported. */
    is_damage |= shape->closes != NULL;
    if (has_lead && (shape->level_indent || row.level != NOT_FOUND))
        keep_place(table, row.name, row.level, is_damage);
}

/* Rows */

/* The last number of a last line may have lost digits, which its decimals show. If it has none, and
 * the closing line is lost too, the row's length shows it. */
static bool is_cut_short(Timings *table, Text line, const PrintedRow *row) {
    size_t before = table->last_places;
    bool is_decimal = table->shape->fields[table->fields - 1].type == FIELD_DECIMAL;
    table->last_places = is_decimal ? number_places(row->cells[table->fields - 1]) : 0;
    bool is_short = !is_decimal && table->shape->closes && line.len < table->sample.count;
    return report_line_is_unfinished(table->report) && (table->last_places < before || is_short);
}

static void set_extras(const Timings *table, const PrintedRow *row) {
    Report *report = table->report;
    for (size_t i = 0; report_column_count(report) && i < table->fields; i++) {
        const PrintedField *field = &table->shape->fields[i];
        if (table->shape->rank_calls && strcmp(field->heading, table->shape->rank_calls) == 0)
            report_set(report, TEXT("rank_calls"), report_number(report, row->cells[i]));
        if (field->extra)
            report_set(report, text_of(field->extra),
                       field->type == FIELD_WORD ? report_text(report, row->cells[i])
                                                 : report_number(report, row->cells[i]));
    }
}

static bool accept_row(Timings *table, Text line, PrintedRow *row) {
    Report *report = table->report;
    report_row_follows(report);
    if (!take_level(table->shape, row)) {
        report_error(report,
                     "expected an indented row, found '%.*s'; the indentation was stripped, or a "
                     "name holds a newline",
                     SHOWN(row->name));
        return false;
    }
    if (row->has_stars && !table->stars.file)
        table->stars = report_place(report);
    buffer_set(&table->sample, line);
    set_extras(table, row);
    return true;
}

static bool is_underline(Text line) {
    return text_count(line, '-') + text_count(line, ' ') == line.len;
}

bool timings_row(Timings *table, Text line, PrintedRow *row) {
    if (!table->is_open)
        return false;
    const RowShape *shape = table->shape;
    bool is_empty = text_trim(line).len == 0;
    bool is_row = false;
    if (table->after_heading && !is_empty) {
        table->after_heading = false;
        if (is_underline(line))
            return false;
    }
    if (shape->closes && shape->closes(line)) {
        if (table->is_wanted)
            report_row_follows(table->report);
        report_close_table(table->report);
        table->is_open = false;
        return false;
    }
    line = text_from(line, table->margin);
    if (!is_empty && parse_printed_row(shape, line, row) && !is_cut_short(table, line, row))
        is_row = table->is_wanted ? accept_row(table, line, row) : take_level(shape, row);
    else if (!is_empty)
        timings_other_line(table, line);
    table->after_blank = is_empty;
    return is_row;
}

void timings_add(Timings *table, const PrintedRow *row) {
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

void timings_close(Timings *table) {
    if (table->is_open && table->is_wanted && table->shape->closes &&
        !report_is_paste(table->report))
        report_error(table->report, "the table from line %llu lacks its closing line; it was cut",
                     table->place.line);
    if (table->is_open)
        report_end_table(table->report);
    table->is_open = false;
}

void timings_expect_rows(const Timings *table) {
    if (table->shape && table->is_wanted && table->summary.rows.count == 0 &&
        !table->shape->may_be_empty)
        report_error_at(table->report, table->place, "expected rows in this table, found none");
}

void timings_check_end(const Timings *table) {
    if (table->is_open)
        timings_expect_rows(table);
    if (table->is_open && table->is_tree && !table->shape->closes &&
        !report_stray_line(table->report).file)
        diag_note(report_place(table->report),
                  "the input ends with a row; if more were cut off, some self times are too high");
}

static void derive_self_times(Timings *table) {
    Summary *rows = table->summary.rows.items;
    OutlineRow *regions = table->outline.rows.items;
    for (size_t i = 0; i < table->summary.rows.count; i++)
        regions[table->outline_rows.items[i]].incl = rows[i].value[SUMMARY_INCL];
    outline_charge_parents(&table->outline);
    outline_note_overfull(&table->outline, table->report, table->place);
    for (size_t i = 0; i < table->summary.rows.count; i++) {
        const OutlineRow *region = &regions[table->outline_rows.items[i]];
        rows[i].value[SUMMARY_SELF] = outline_self(region);
        if (!table->shape->metric && region->children == 0)
            summary_copy(&rows[i], SUMMARY_SELF, &rows[i], SUMMARY_INCL);
    }
}

static void write_summary(Timings *table) {
    RunSummary *summary = &table->summary;
    for (size_t i = 0; i < summary->rows.count; i++) {
        double *value = summary->rows.items[i].value;
        value[SUMMARY_N] = is_known(value[SUMMARY_N]) ? value[SUMMARY_N] : table->n;
        value[SUMMARY_RANKS] = is_known(value[SUMMARY_RANKS]) ? value[SUMMARY_RANKS] : table->ranks;
        derive_row(&summary->rows.items[i], summary->metric, table->is_of_slowest_threads);
    }
    if (table->is_tree)
        derive_self_times(table);
    /* The largest row may be the very one that overflowed, or was lost. */
    bool may_lack_rows = table->stars.file || report_errors(table->report) > table->errors_before;
    table->lacks_run_s |= may_lack_rows && !is_known(summary->run_s);
    derive_run(summary);
    for (size_t i = 0; table->lacks_run_s && i < summary->rows.count; i++)
        summary->rows.items[i].value[SUMMARY_RUN_S] = UNKNOWN;
    for (size_t i = 0; table->lacks_run_ranks && i < summary->rows.count; i++)
        summary->rows.items[i].value[SUMMARY_RUN_RANKS] = UNKNOWN;
    if (table->is_fallback && table->is_wanted)
        report_hold_summary(table->report, summary);
    else if (report_accepts(table->report, KIND_SUMMARY))
        (table->is_cumulative ? report_write_cumulative : report_write_summary)(table->report,
                                                                                summary);
}

void timings_write(Timings *table) {
    if (!table->shape)
        return;
    timings_close(table);
    if (table->stars.file)
        diag_note(table->stars,
                  "the report has stars or nan in place of some values, which are left unknown");
    if (kind_of(table->shape) == KIND_SUMMARY) {
        write_summary(table);
    } else if (report_accepts(table->report, KIND_TIMER)) {
        if (table->is_tree)
            derive_self_times(table);
        rank_table_write(table->report, &table->summary, table->rank, table->thread);
    }
    timings_drop(table);
}

void timings_drop(Timings *table) {
    table->shape = NULL;
    table->is_open = false;
    table->outline_rows.count = 0;
    run_summary_free(&table->summary);
    outline_clear(&table->outline);
}

void timings_finish(Timings *table) {
    timings_write(table);
    outline_free(&table->outline);
    ARRAY_FREE(table->outline_rows);
    ARRAY_FREE(table->sample);
}
