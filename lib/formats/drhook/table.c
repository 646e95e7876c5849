#include "formats/drhook/table.h"

#include <inttypes.h>

#include "formats/drhook/usual_row.h"

/* The columns of a table whose lines have no margin. */
enum { SIZES_COLUMN = 77, ROW_NUMBER_WIDTH = 5 };

static const char expected_row[] = "a row of numbers and NAME@THREAD";

void drhook_table_begin(DrhookTable *table, Text title, DrhookColumns columns,
                        const DrhookHeader *header) {
    table->place = report_place(table->report);
    table->columns = columns;
    table->is_packed =
        report_options(table->report)->packed || drhook_names_are_paths(report_peek(table->report));
    table->has_extras = report_column_count(table->report) > 0;
    table->takes_usual_rows =
        columns.numbers == 8 && columns.is_numbered && !columns.is_vernier && !table->is_packed;
    table->is_unindented = text_indent(title) == 0;
    table->has_rows = table->has_callers = table->has_jumped = table->is_mingled = false;
    table->number_ahead = table->next_number;
    table->last_number = 0;
    table->next_number = 1;
    drhook_routines_begin_table(&table->routines, header->routines, header->threads);
    table->callers.name_column = DRHOOK_NAME_COLUMN + text_indent(title) - (ROW_NUMBER_WIDTH - 1);
    table->callers.table_step = 0;
}

/* Writing */

static void set_extras(DrhookTable *table, const DrhookRow *row) {
    Report *report = table->report;
    drhook_parse_suffix_sizes(row->suffix, &table->size);
    report_set(report, TEXT("mips"), report_real(report, row->mips));
    report_set(report, TEXT("mflops"), report_real(report, row->mflops));
    report_set(report, TEXT("size"), report_count(report, buffer_text(&table->size)));
    table->size.count = 0;
}

static void write_unusual_row(DrhookTable *table, const DrhookRow *row) {
    Report *report = table->report;
    Timer timer = {.thread = row->thread - table->columns.first_thread,
                   .path = drhook_callers_path(&table->callers, row->name, table->is_packed,
                                               &table->path, &table->name)};
    if (path_depth(timer.path) > DEPTH_MAX) {
        report_error(report, DEPTH_MESSAGE);
        return;
    }
    timer.name = path_name(timer.path);
    timer.calls = report_count(report, row->calls);
    timer.incl = report_real(report, row->total);
    timer.self = report_real(report, row->self);
    if (table->has_extras)
        set_extras(table, row);
    report_write_timer(report, &timer);
}

static void write_row(DrhookTable *table, Padded line, const DrhookRow *row) {
    drhook_routines_add(&table->routines, padded_part(line, row->name), row->thread,
                        row->is_starred, table->callers.count > 0);
    if (!row->plain || table->is_packed || table->callers.count || table->has_extras) {
        write_unusual_row(table, row);
        return;
    }
    Padded name = padded_name_from_report(&table->name, padded_part(line, row->name));
    report_write_padded_timer(
        table->report,
        &(PaddedTimer){row->thread - table->columns.first_thread, padded_part(line, row->calls),
                       padded_part(line, row->total), padded_part(line, row->self), name, name});
}

static void release_row(DrhookTable *table) {
    if (table->is_holding && table->callers.count < DEPTH_MAX)
        write_row(table, buffer_padded(&table->held_line), &table->held_row);
    table->is_holding = false;
    table->size.count = 0;
    drhook_callers_clear(&table->callers);
}

/* Rows */

static void hold_row(DrhookTable *table, Text line) {
    buffer_set(&table->held_line, line);
    table->is_holding =
        drhook_parse_row(buffer_padded(&table->held_line), &table->columns, &table->held_row);
}

/* Whether the text starts as a row does. Callers and sizes are indented further. */
static inline bool starts_with_row(Text text) {
    return text.len > 2 * ROW_NUMBER_WIDTH && is_digit(text.at[ROW_NUMBER_WIDTH - 1]) &&
           !(scan_byte(text.at, '\n') & scan_within(ROW_NUMBER_WIDTH));
}

/* Writes the usual row at the start of the text, if it is the next in sequence, its label is a
 * plain NAME@THREAD, and another row follows. Returns its length with the LF, or else 0. */
static inline size_t write_usual_row(DrhookTable *table, Padded ahead) {
    Text text = ahead.text;
    DrhookNumbers numbers;
    if (text.len <= DRHOOK_NAME_COLUMN + SCAN_BLOCK ||
        !drhook_parse_usual_numbers(text.at, &numbers) || numbers.number != table->next_number)
        return 0;
    /* LF is among the bytes that a name must not hold, so one search checks it and finds its end.
     */
    const char *name = text.at + DRHOOK_NAME_COLUMN;
    const char *end = name + scan_first(SCAN_ALL(scan_special, name, 0) | UINT64_C(1) << 63);
    size_t len = (size_t)(end + 1 - text.at);
    bool has_tens = is_digit(end[-2]);
    const char *at_sign = end - 2 - has_tens;
    Index thread = (has_tens ? 10 * (end[-2] - '0') : 0) + end[-1] - '1';
    bool is_starred = name[-1] == '*';
    if (*end != '\n' || at_sign <= name || *at_sign != '@' || !is_digit(end[-1]) || thread < 0 ||
        is_unsafe_first(name[0]) || !(is_starred | (name[-1] == ' ')) ||
        !starts_with_row(text_from(text, len)))
        return 0;
    Padded plain = padded_part(ahead, text_between(name, at_sign));
    drhook_routines_add(&table->routines, plain, thread + 1, is_starred, false);
    report_write_padded_timer(table->report,
                              &(PaddedTimer){thread, padded_part(ahead, numbers.calls),
                                             padded_part(ahead, numbers.total),
                                             padded_part(ahead, numbers.self), plain, plain});
    table->last_number = table->next_number++;
    return len;
}

/* Taking runs of usual rows straight from the input saves 28% of the CPU time. */
void drhook_table_take_usual_rows(DrhookTable *table) {
    if (!table->takes_usual_rows || table->is_holding || table->has_jumped)
        return;
    /* A usual row has no extra values of its own, and must not get those of the row before. */
    if (table->has_extras)
        set_extras(table, &(DrhookRow){0});
    Padded ahead = report_ahead(table->report);
    size_t rows = 0;
    for (size_t len; (len = write_usual_row(table, ahead)) > 0; rows++)
        ahead = padded_part(ahead, text_from(ahead.text, len));
    if (rows)
        report_take_ahead(table->report, ahead.text.at, rows);
}

/* Other text between two rows did no harm if it left their numbers in sequence. */
static void judge_stray_line(DrhookTable *table, const DrhookRow *row) {
    Report *report = table->report;
    if (row->number != table->next_number || table->has_callers)
        report_row_follows(report);
    else if (table->is_unindented)
        report_error_at(
            report, report_stray_line(report),
            "the indentation was stripped or made tabs, so callers cannot be told from other text");
    else
        diag_note(report_stray_line(report), "skipping other text between the rows");
    report_forget_stray(report);
}

/* Judges a row that does not simply follow the one before. False if it is another table's, as its
 * number has been used or is the one that the table before was waiting for. */
static bool judge_sequence(DrhookTable *table, const DrhookRow *row) {
    Report *report = table->report;
    bool jumps = row->number > table->next_number;
    bool goes_back = table->columns.is_numbered && row->number <= table->last_number;
    bool is_foreign = goes_back || (jumps && row->number == table->number_ahead);
    if (is_foreign && !table->is_mingled)
        report_error(report,
                     "row %" PRIu64 " follows row %" PRIu64
                     ", so the lines of several ranks are mingled or a header is lost; have the "
                     "launcher tag the output, or give each rank's own file",
                     row->number, table->last_number);
    table->is_mingled |= is_foreign;
    if (table->after_other_line && report_stray_line(report).file)
        judge_stray_line(table, row);
    else if (jumps && drhook_callers_drop_padded(&table->callers))
        report_error(report,
                     "the row numbers jump, and the callers before this row have lost theirs");
    else if (jumps && !is_foreign)
        diag_note(report_place(report), "the row numbers jump; were rows removed?");

    /* One garbled number must not cost all the rows after it. */
    bool ends_jump = goes_back && table->has_jumped;
    table->has_jumped = jumps && !is_foreign;
    return !is_foreign || ends_jump;
}

bool drhook_table_take_row(DrhookTable *table, Padded line) {
    DrhookRow row;
    if (!drhook_parse_row(line, &table->columns, &row) || row.thread < table->columns.first_thread)
        return false;
    if (row.suffix.len && drhook_find_file_start(row.suffix, false) != NOT_FOUND)
        return false;
    bool is_next =
        row.number == table->next_number && !table->after_other_line && !table->has_jumped;
    bool is_ours = is_next || judge_sequence(table, &row);
    if (table->is_holding || table->callers.count || table->size.count)
        release_row(table);
    table->has_rows = true;
    table->after_other_line = false;
    if (!is_ours)
        return true;
    table->last_number = row.number;
    table->next_number = row.number + 1;
    if (starts_with_row(report_ahead(table->report).text))
        write_row(table, line, &row);
    else
        hold_row(table, line.text);
    return true;
}

/* The lines between rows */

static bool is_legend(const DrhookTable *table, Text line) {
    line = text_trim(line);
    return !table->has_rows && !report_line_is_unfinished(table->report) &&
           (text_starts(line, TEXT("(Size")) || text_starts(line, TEXT("(self)")));
}

static bool take_caller(DrhookTable *table, Text line) {
    if (!drhook_callers_take(&table->callers, line))
        return false;
    if (table->callers.count == DEPTH_MAX)
        report_error(table->report, DEPTH_MESSAGE);
    return table->has_callers = true;
}

/* A caller's name can look like sizes, but seldom in their very column. Before cycle 33 that
 * column is right of the names. */
static bool take_caller_or_sizes(DrhookTable *table, Text line) {
    size_t column = text_indent(line) + DRHOOK_NAME_COLUMN - table->callers.name_column;
    if (column != SIZES_COLUMN && column <= DRHOOK_NAME_COLUMN)
        return take_caller(table, line) || drhook_parse_sizes(line, &table->size);
    bool starts_as_sizes = line.at[text_indent(line)] == '(';
    return drhook_parse_sizes(line, &table->size) ||
           ((column == SIZES_COLUMN || !starts_as_sizes) && take_caller(table, line));
}

static Likeness likeness_of(const DrhookTable *table, Text line) {
    char first = line.at[text_indent(line)];
    if ((first == '(' && text_indent(line) >= SIZES_COLUMN) ||
        drhook_starts_like_row(line, table->next_number))
        return LIKE_ROW;
    return report_line_is_unfinished(table->report) && (first == '(' || is_number(text_trim(line)))
               ? LIKE_ROW_START
               : LIKE_TEXT;
}

void drhook_table_take_other_line(DrhookTable *table, Text line) {
    Report *report = table->report;
    if (text_trim(line).len == 0 || is_legend(table, line) ||
        (!report_stray_line(report).file && take_caller_or_sizes(table, line)))
        return;
    table->is_unindented |= text_starts(line, TEXT("\t\t"));
    release_row(table);
    table->after_other_line = true;
    bool ends_like_row = drhook_ends_like_row(line);
    if (ends_like_row)
        report_bad_row(report, expected_row, line);
    table->next_number +=
        ends_like_row || report_other_line(report, line, likeness_of(table, line), expected_row);
}

bool drhook_table_could_hold(const DrhookTable *table, Text line) {
    Text text = text_trim(line);
    bool is_far_right = text.len && text_indent(line) >= SIZES_COLUMN;
    return drhook_ends_like_row(line) ||
           (table->next_number && is_far_right &&
            (table->has_callers || (text.len > 1 && text.at[0] == '(' && is_digit(text.at[1]))));
}

/* The end */

/* Returns whether the line holds a part of the table, and no error has been given for it. */
static bool take_last_line(DrhookTable *table, Padded line) {
    Report *report = table->report;
    bool had_ended = report_stray_line(report).file != NULL;
    uint64_t number = table->next_number;
    if (drhook_table_take_row(table, line))
        return true;
    drhook_table_take_other_line(table, line.text);
    if (had_ended || table->next_number != number)
        return false;
    return !report_stray_line(report).file || text_has(line.text, TEXT("\0")) ||
           is_digits(text_trim(line.text));
}

/* Dr.Hook ends every line, so this one was cut or the file was saved without its last LF. Vernier
 * never ends its last. */
void drhook_table_take_joined_line(DrhookTable *table, Padded line) {
    Report *report = table->report;
    if (!take_last_line(table, line) || table->columns.is_vernier)
        return;
    release_row(table);
    if (drhook_routines_are_missing(&table->routines) ||
        (!table->has_callers && text_trim(line.text).len <= ROW_NUMBER_WIDTH))
        report_error(report, "the next profile starts within this line, so the one before was cut");
    else
        diag_note(report_place(report),
                  "the next profile starts within this line, so the one before may have been cut");
    table->routines.stated = 0;
}

void drhook_table_end(DrhookTable *table) {
    release_row(table);
    if (drhook_routines_are_missing(&table->routines) && !table->is_mingled)
        diag_note(table->place,
                  "the table has %" PRIu64 " of the %" PRIu64
                  " routines that its header counts; it was cut, or DR_HOOK_PROFILE_LIMIT ended it",
                  table->routines.count, table->routines.stated);
}

void drhook_table_free(DrhookTable *table) {
    drhook_routines_free(&table->routines);
    ARRAY_FREE(table->held_line);
    ARRAY_FREE(table->size);
    ARRAY_FREE(table->callers.names);
    ARRAY_FREE(table->name);
    ARRAY_FREE(table->path);
}
