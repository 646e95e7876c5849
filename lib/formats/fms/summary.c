/*     Tabulating mpp_clock statistics across      8 PEs...
 *                    hits       tmin       tmax       tavg      tstd  tfrac grain pemin pemax
 *     Total runtime     1  59.000000  61.000000  60.000000  0.500000  1.000     0     0     7
 *      MPP_STACK high water mark=           0
 *
 * A row is printed by the first rank of its clock, so it can come before the title or after the
 * closing line, and any other output can come between the rows. */
#include "formats/fms/summary.h"

#define TITLE "Tabulating mpp_clock statistics"
#define CLOSING "MPP_STACK high water mark"
#define TIMES "tmin tmax tavg tstd tfrac"

enum { HITS, TMIN, TSTD = 4, TFRAC, PEMIN = 7, PEMAX, FIELDS };
enum { HITS_WIDTH = 10, WIDTH_WITHOUT_HITS = 113, WIDTH_WITHOUT_PES = 95 };
enum { MIN_WIDTH = WIDTH_WITHOUT_PES - FMS_NAME_WIDTH };

static const PrintedField fields[] = {
    {"hits", FIELD_COUNT, SUMMARY_CALLS, "hits"}, {"tmin", FIELD_DECIMAL, SUMMARY_MIN, NULL},
    {"tmax", FIELD_DECIMAL, SUMMARY_MAX, NULL},   {"tavg", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
    {"tstd", FIELD_DECIMAL, SUMMARY_STDEV, NULL}, {"tfrac", FIELD_DECIMAL, NO_ROLE, "tfrac"},
    {"grain", FIELD_COUNT, NO_ROLE, "grain"},     {"pemin", FIELD_COUNT, NO_ROLE, "pemin"},
    {"pemax", FIELD_COUNT, NO_ROLE, "pemax"},     {0},
};

/* Rows */

/* Names can end with digits and numbers can touch, so only the widths part them. */
static bool split_between(Text line, size_t first, size_t last, PrintedRow *row) {
    static const size_t widths[FIELDS] = {HITS_WIDTH, 14, 14, 14, 14, 7, 6, 6, 6};
    row->name = text_trim_end(line);
    /* Mail may have squeezed the blanks out, and then nothing touches. */
    if (!text_has(text_trim(line), TEXT("  ")))
        return words_from_right(line, &row->cells[first], last + 1 - first, &row->name) &&
               number_places(row->cells[TMIN]) == FMS_TIME_PLACES &&
               number_places(row->cells[TSTD]) == FMS_TIME_PLACES;
    if (row->name.len < MIN_WIDTH)
        return false;
    for (size_t i = last + 1; i-- > first;) {
        Text *cell = &row->cells[i];
        if (!take_cell(&row->name, widths[i], cell) ||
            (widths[i] == FMS_TIME_WIDTH && is_digit(cell->at[0]) &&
             number_places(*cell) != FMS_TIME_PLACES))
            return false;
    }
    return text_trim(row->name).len <= FMS_NAME_WIDTH;
}

#define SHAPE(name, first, last)                                                                   \
    static bool split_##name(Text line, size_t count, PrintedRow *row) {                           \
        return count == FIELDS && split_between(line, first, last, row);                           \
    }                                                                                              \
    static const RowShape name = {                                                                 \
        .metric = "incl_s", .fields = fields, .rank_calls = "hits", .split = split_##name}

SHAPE(with_hits, HITS, PEMAX);
SHAPE(without_hits, TMIN, PEMAX);
SHAPE(without_pes, TMIN, TFRAC);

static const RowShape *shape_of_heading(Text line) {
    line = text_trim(line);
    if (!text_ends(line, TEXT("pemax")))
        return text_ends(line, TEXT("tfrac")) && text_has_words(line, TEXT(TIMES)) ? &without_pes
                                                                                   : NULL;
    if (text_has_words(line, TEXT("hits " TIMES " grain pemin pemax")))
        return &with_hits;
    return text_has_words(line, TEXT(TIMES " grain pemin pemax")) ? &without_hits : NULL;
}

static const RowShape *shape_of_row(const FmsTable *table, Text line) {
    size_t width = text_trim_end(text_from(line, table->margin)).len;
    if (table->shape)
        return table->shape;
    if (width > WIDTH_WITHOUT_HITS)
        return &with_hits;
    return width > WIDTH_WITHOUT_PES ? &without_hits : &without_pes;
}

/* Each member of an ensemble has a row of its own for a clock. Those are more samples, and not more
 * time. Members whose ranges overlap have only some of the ranks in them, but equally many. */
static void join_member(Timings *table, FmsClock *clock, const Summary *member, FmsClock own) {
    Summary *row = &table->summary.rows.items[clock->row];
    const double *a = row->value;
    const double *b = member->value;
    double n = own.pemin > clock->pemax ? a[SUMMARY_N] + b[SUMMARY_N] : UNKNOWN;
    double share = is_known(n) ? b[SUMMARY_N] / n : 1 / (clock->members + 1);
    double gap = b[SUMMARY_MEAN] - a[SUMMARY_MEAN];
    double squares = (a[SUMMARY_N] - 1) * pow(a[SUMMARY_STDEV], 2) +
                     (b[SUMMARY_N] - 1) * pow(b[SUMMARY_STDEV], 2) +
                     gap * gap * a[SUMMARY_N] * share;
    derive_value(row, SUMMARY_STDEV, sqrt(squares / (n - 1)));
    derive_value(row, SUMMARY_MEAN, a[SUMMARY_MEAN] + share * gap);
    derive_value(row, SUMMARY_MIN, fmin(a[SUMMARY_MIN], b[SUMMARY_MIN]));
    derive_value(row, SUMMARY_MAX, fmax(a[SUMMARY_MAX], b[SUMMARY_MAX]));
    row->value[SUMMARY_N] = row->value[SUMMARY_RANKS] = n;
    summary_set_calls(row, UNKNOWN_COUNT);
    *clock = (FmsClock){clock->row, own.pemin, own.pemax, clock->members + 1};
    report_change_summary(table->report, &table->summary, clock->row, TEXT("pemax"),
                          report_count(table->report, report_computed(table->report, own.pemax)));
}

/* pemin and pemax are the ends of the clock's list of ranks, and hits is the count on pemin. */
static void add_row(FmsTable *clocks, PrintedRow *row) {
    Timings *table = &clocks->table;
    double *value = row->summary.value;
    double n = number_or_unknown(row->cells[PEMAX]) - number_or_unknown(row->cells[PEMIN]) + 1;
    value[SUMMARY_N] = value[SUMMARY_RANKS] = n = n >= 1 ? n : UNKNOWN;
    derive_sample_stdev(&row->summary, n);
    derive_unequal_calls(&row->summary, n);
    if (text_is(row->name, "Total runtime") && !is_known(table->summary.run_s))
        table->summary.run_s = value[SUMMARY_MEAN];

    FmsClock own = {table->summary.rows.count, number_or_unknown(row->cells[PEMIN]),
                    number_or_unknown(row->cells[PEMAX]), 1};
    size_t name = dict_intern(&clocks->names, row->name);
    ARRAY_REACH(clocks->clocks, name, own);
    FmsClock *clock = &clocks->clocks.items[name];
    if (clock->row < own.row && own.pemin > clock->pemin && own.pemax > clock->pemax)
        join_member(table, clock, &row->summary, own);
    else
        timings_add(table, row);
}

/* Other tables of numbers are usual here, so only times in their very columns show a row: two of
 * them, or the first if the line ends before the second does. */
static bool is_damaged_row(const FmsTable *table, Text line) {
    size_t start = table->margin + FMS_NAME_WIDTH + (table->shape == &with_hits ? HITS_WIDTH : 0);
    Text rest = text_from(text_trim_end(line), start);
    size_t cells = 0;
    size_t times = 0;
    for (; cells <= TSTD - TMIN && rest.len >= FMS_TIME_WIDTH; cells++) {
        Text cell = text_head(rest, FMS_TIME_WIDTH);
        rest = text_from(rest, FMS_TIME_WIDTH);
        times += number_places(text_from(cell, text_indent(cell))) == FMS_TIME_PLACES &&
                 (rest.len == 0 || is_blank(rest.at[0]));
    }
    /* Other output may have been written into the row, which leaves its end on a line of its own.
     */
    Text words[FIELDS - TSTD];
    bool ends_as_row = words_from_right(line, words, COUNT_OF(words), &rest) &&
                       number_places(words[0]) == FMS_TIME_PLACES && number_places(words[1]) == 3 &&
                       is_digits(words[3]) && is_digits(words[4]);
    return ends_as_row || times >= 2 || (times == 1 && cells == 1);
}

/* Tables */

static void write_oldest(FmsSummaries *summaries) {
    FmsTable *oldest = &summaries->tables[0];
    if (!oldest->is_closed && oldest->table.is_wanted && !report_is_paste(summaries->report))
        report_error(summaries->report,
                     "the table from line %llu lacks its closing line, "
                     "'" CLOSING "'; it was cut",
                     oldest->table.place.line);
    timings_expect_rows(&oldest->table);
    timings_finish(&oldest->table);
    dict_free(&oldest->names);
    ARRAY_FREE(oldest->clocks);
    memmove(oldest, oldest + 1, --summaries->count * sizeof *oldest);
}

static FmsTable *begin_table(FmsSummaries *summaries, Text line, size_t margin) {
    while (summaries->count == FMS_TABLES_MAX ||
           (summaries->count && summaries->tables[0].is_closed))
        write_oldest(summaries);
    FmsTable *table = &summaries->tables[summaries->count++];
    *table = (FmsTable){.table = {.report = summaries->report},
                        .label = report_prefix_rank(summaries->report),
                        .margin = margin};
    timings_begin(&table->table, &with_hits, line);
    table->table.summary.run_ranks = ranks_after(line, TEXT(" across"));
    return table;
}

static bool has_open_table(const FmsSummaries *summaries) {
    for (size_t i = 0; i < summaries->count; i++)
        if (!summaries->tables[i].is_closed)
            return true;
    return false;
}

/* The open table of the line's rank, or else the latest, or NULL. */
static FmsTable *table_of_line(FmsSummaries *summaries) {
    for (size_t i = summaries->count; i-- > 0;)
        if (!summaries->tables[i].is_closed &&
            summaries->tables[i].label == report_prefix_rank(summaries->report))
            return &summaries->tables[i];
    return summaries->count ? &summaries->tables[summaries->count - 1] : NULL;
}

/* A launcher's label is still on these lines, so a row is taken from the end. The rank that prints
 * the title has pemin 0, and its rows never come early. */
static void hold_early_row(FmsSummaries *summaries, Text line) {
    PrintedRow row;
    line = text_trim_end(line);
    if (line.len >= WIDTH_WITHOUT_HITS &&
        parse_printed_row(&without_hits, text_from(line, line.len - WIDTH_WITHOUT_HITS), &row) &&
        number_or_unknown(row.cells[PEMIN]) > 0)
        held_lines_add_recent(&summaries->early_rows, line, report_place(summaries->report).line);
}

static void add_early_rows(FmsSummaries *summaries, FmsTable *table) {
    size_t width = WIDTH_WITHOUT_HITS + (table->shape == &with_hits ? HITS_WIDTH : 0);
    Padded line;
    unsigned long long number = 0;
    for (bool unfinished; held_lines_next(&summaries->early_rows, &line, &number, &unfinished);) {
        PrintedRow row;
        table->table.shape = table->shape;
        if (line.text.len >= width &&
            timings_row(&table->table, text_from(line.text, line.text.len - width), &row))
            add_row(table, &row);
    }
}

static void take_other_line(FmsTable *table, Text line) {
    Report *report = table->table.report;
    PrintedRow row;
    table->table.shape = shape_of_row(table, line);
    if (parse_printed_row(table->table.shape, line, &row)) {
        if (timings_row(&table->table, line, &row))
            add_row(table, &row);
    } else if (table->is_closed || !table->table.is_wanted) {
        return;
    } else if (is_damaged_row(table, line)) {
        report_bad_row(report, "a name and a value under each heading", line);
    } else if (table->table.summary.rows.count && text_trim(line).len &&
               table->label == report_prefix_rank(report)) {
        diag_note(report_place(report), "skipping other text among the rows");
    }
}

bool fms_summary_identifies(Text line) {
    return text_starts(text_trim(line), TEXT(TITLE)) || shape_of_heading(line);
}

void fms_summary_take_line(FmsSummaries *summaries, Text line) {
    FmsTable *table = table_of_line(summaries);
    const RowShape *shape = shape_of_heading(line);
    Text text = text_trim(line);
    if (text_starts(text, TEXT(TITLE))) {
        begin_table(summaries, line, text_indent(line));
    } else if (shape) {
        if (!table || table->shape)
            table = begin_table(summaries, line, 0);
        table->shape = shape;
        add_early_rows(summaries, table);
    } else if (!table && text_has(text, TEXT(CLOSING))) {
        /* The log starts within a table, whose rows do not belong to the next. */
        held_lines_free(&summaries->early_rows);
    } else if (!table) {
        hold_early_row(summaries, line);
    } else if (text_starts(text, TEXT(CLOSING))) {
        table->is_closed |= table->label == report_prefix_rank(summaries->report);
    } else {
        take_other_line(table, line);
    }
    if (summaries->count && !has_open_table(summaries))
        report_close_table(summaries->report);
}

void fms_summary_finish(FmsSummaries *summaries) {
    while (summaries->count)
        write_oldest(summaries);
    held_lines_free(&summaries->early_rows);
}
