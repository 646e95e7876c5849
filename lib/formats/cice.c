/* The timers at the end of a CICE log. The statistics are optional, and the last row is of
 * version 3:
 *
 *     Timer   3:  Dynamics      30.00 seconds
 *       Timer stats (node): min =       20.00 seconds
 *                           max =       30.00 seconds
 *                           mean=       24.00 seconds
 *       Timer stats(block): min =        ...
 *     Timer number  2  Dynamics =    25.00 seconds  min/max =     20.00    30.00
 *
 * There is no heading and no end, so each row is known by itself. */
#include "convert/reader/timings.h"
#include "formats/formats.h"

enum { TIME_WIDTH = 11, OLD_TIME_WIDTH = 9, NUMBER_END = 9 };

/* Returns the number in "Timer   3:" or "Timer number  2", or NO_INDEX. */
static Index take_number(Text *line) {
    Text start = *line = text_trim(*line);
    if (!text_skip(line, TEXT("Timer ")))
        return NO_INDEX;
    bool is_old = text_skip(line, TEXT("number"));
    *line = text_trim(*line);
    Index number = number_leading_index(text_take_digits(line));
    return is_old || (start.len - line->len == NUMBER_END && text_skip(line, TEXT(":"))) ? number
                                                                                         : NO_INDEX;
}

static bool take_lead(PrintedRow *row) {
    return take_number(&row->name) != NO_INDEX;
}

static bool split(Text line, size_t fields, PrintedRow *row) {
    row->name = text_trim_end(line);
    return text_drop_suffix(&row->name, TEXT(" seconds")) &&
           take_cell(&row->name, TIME_WIDTH, &row->cells[fields - 1]);
}

static bool split_old(Text line, size_t fields, PrintedRow *row) {
    row->name = text_trim_end(line);
    if (!take_cell(&row->name, OLD_TIME_WIDTH, &row->cells[fields - 1]) ||
        !take_cell(&row->name, OLD_TIME_WIDTH, &row->cells[1]))
        return false;
    row->name = text_trim_end(row->name);
    return text_drop_suffix(&row->name, TEXT(" seconds  min/max =")) &&
           take_cell(&row->name, OLD_TIME_WIDTH, &row->cells[0]) &&
           text_drop_suffix(&row->name, TEXT("="));
}

/* The time is checked here, since the table reader takes a row of stars alone for a rule. */
static const RowShape shape = {
    .metric = "incl_s",
    .fields = (const PrintedField[]){{"max", FIELD_WORD, NO_ROLE, NULL}, {0}},
    .split = split,
    .take_lead = take_lead,
};

static const RowShape old_shape = {
    .metric = "incl_s",
    .fields = (const PrintedField[]){{"own", FIELD_DECIMAL, NO_ROLE, "rank0_s"},
                                     {"min", FIELD_DECIMAL, SUMMARY_MIN, NULL},
                                     {"max", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                     {0}},
    .split = split_old,
    .take_lead = take_lead,
};

static bool is_time(Text cell) {
    return number_places(cell) == 2 || is_no_number(cell);
}

static const RowShape *shape_of(Text line) {
    PrintedRow row;
    if (parse_printed_row(&shape, line, &row) && is_time(row.cells[0]))
        return &shape;
    return parse_printed_row(&old_shape, line, &row) ? &old_shape : NULL;
}

static bool identifies(Text line) {
    return text_starts(text_trim(line), TEXT("Timer ")) && shape_of(line);
}

/* The lines under a row, in their order. */
static const struct {
    const char *label;
    SummaryColumn role;
    const char *extra;
} statistics[] = {
    {"Timer stats (node): min =", SUMMARY_MIN, NULL},
    {"max =", NO_ROLE, NULL},
    {"mean=", SUMMARY_MEAN, NULL},
    {"Timer stats(block): min =", NO_ROLE, "block_min"},
    {"max =", NO_ROLE, "block_max"},
    {"mean=", NO_ROLE, "block_mean"},
};

enum { STATISTICS = COUNT_OF(statistics) };

typedef struct {
    Timings table;
    double ranks;
    Index number;     /* of the last row; 0 after the title; else NO_INDEX */
    size_t statistic; /* the one that comes next, or STATISTICS for none */
    bool is_damaged;
    bool has_statistics; /* the block has them, and so every row should */
} Cice;

static void end_row(Cice *cice) {
    if (cice->has_statistics && cice->statistic < STATISTICS)
        report_error(cice->table.report, "expected '%s' and a time, as timer %d lacks it",
                     statistics[cice->statistic].label, cice->number);
    cice->statistic = STATISTICS;
}

static void end_block(Cice *cice) {
    RunSummary *summary = &cice->table.summary;
    end_row(cice);
    if (summary->rows.count == 1)
        diag_note(cice->table.place, "the block has only one timer, so it may have been cut");
    for (size_t i = 0; i < summary->rows.count; i++) {
        Summary *row = &summary->rows.items[i];
        if (cice->table.n == 1) {
            derive_single_sample(row, SUMMARY_MAX);
            row->value[SUMMARY_STDEV] = 0;
        }
        if (text_is(row->name, "Total"))
            summary->run_s =
                row->value[is_known(row->value[SUMMARY_MEAN]) ? SUMMARY_MEAN : SUMMARY_MAX];
    }
    cice->table.lacks_run_s = cice->is_damaged && !is_known(summary->run_s);
    timings_write(&cice->table);
    cice->is_damaged = false;
    cice->number = NO_INDEX;
    cice->has_statistics = false;
}

static void add_row(Cice *cice, const RowShape *found, Text line) {
    Timings *table = &cice->table;
    PrintedRow row;
    if (table->shape != found) {
        timings_begin(table, found, line);
        table->n = table->ranks = cice->ranks;
        report_set(table->report, TEXT("rank0_s"), TEXT(""));
    }
    if (!timings_row(table, line, &row))
        return;
    if (found == &shape)
        summary_state(&row.summary, SUMMARY_MAX, row.cells[0]);
    if (is_no_number(row.cells[0]) && !table->stars.file)
        table->stars = report_place(table->report);
    timings_add(table, &row);
    if (found == &shape && table->summary.rows.count)
        cice->statistic = 0;
}

/* The ocean model POP prints "Timer number  1 Time = ...", with statistics like CICE's. */
static void take_timer(Cice *cice, Index number, Text line) {
    const RowShape *found = shape_of(line);
    bool is_next = cice->number != NO_INDEX && number == cice->number + 1;
    bool is_damage =
        text_has(line, TEXT(" min/max ")) || (is_next && !text_has(line, TEXT("Time =")));
    end_row(cice);
    if (!found && !is_damage)
        return;
    if (number <= cice->number)
        end_block(cice);
    cice->number = number;
    if (found)
        add_row(cice, found, line);
    else
        report_bad_row(cice->table.report, "a timer's number, name and seconds", line);
    cice->is_damaged |= !found;
}

static bool is_statistic(Text text) {
    for (size_t i = 0; i < STATISTICS; i++)
        if (text_starts(text, text_of(statistics[i].label)))
            return true;
    return false;
}

/* Only their order tells the lines of the two triples apart. */
static void take_statistic(Cice *cice, Text line) {
    Timings *table = &cice->table;
    Text time = text_trim(line);
    size_t index = cice->statistic;
    if (!is_statistic(time))
        return;
    cice->has_statistics = true;
    if (!text_skip(&time, text_of(statistics[index].label))) {
        end_row(cice);
        return;
    }
    cice->statistic++;
    size_t row = table->summary.rows.count - 1;
    if (!text_drop_suffix(&time, TEXT(" seconds")) || !is_time(text_trim(time)))
        report_bad_row(table->report, "a time in seconds", line);
    else if (statistics[index].role != NO_ROLE)
        summary_state(&table->summary.rows.items[row], statistics[index].role, text_trim(time));
    else if (statistics[index].extra)
        report_change_summary(table->report, &table->summary, row, text_of(statistics[index].extra),
                              report_real(table->report, text_trim(time)));
}

/* Whether the line is the end of a row into which other output has been written. */
static bool is_broken_row(Text line) {
    Text time;
    return !text_has(line, TEXT("=")) && text_drop_suffix(&line, TEXT(" seconds")) &&
           !text_has(line, TEXT("Time ")) && take_cell(&line, TIME_WIDTH, &time) &&
           number_places(time) == 2 && text_has(line, TEXT(":")) && is_digit(text_trim(line).at[0]);
}

static void read_cice(Report *report) {
    Cice cice = {
        .table = {.report = report}, .ranks = UNKNOWN, .number = NO_INDEX, .statistic = STATISTICS};
    for (Text line; report_line(report, &line);) {
        Text rest = line;
        Index number = take_number(&rest);
        if (number != NO_INDEX) {
            take_timer(&cice, number, line);
        } else if (text_ends(rest, TEXT("Timing information:"))) {
            end_block(&cice);
            cice.number = 0;
        } else if (text_has(line, TEXT("Processors:  total"))) {
            end_block(&cice);
            cice.ranks = ranks_after(line, TEXT("="));
        } else if (text_ends(rest, TEXT("Cartesian decomposition")) &&
                   text_has(line, TEXT("processors in a"))) {
            end_block(&cice);
            cice.ranks = ranks_after(line, TEXT("Using"));
        } else if (cice.number != NO_INDEX && is_broken_row(rest)) {
            report_bad_row(report, "a timer's number, name and seconds", line);
            cice.is_damaged = true;
        } else if (cice.statistic < STATISTICS) {
            take_statistic(&cice, line);
        }
    }
    end_block(&cice);
    timings_finish(&cice.table);
}

static const FileName file_names[] = {{"ice_diag.d", .role = FILE_SUMMARY},
                                      {"ice.log.*", .role = FILE_RUN},
                                      {"cice.runlog.*", .role = FILE_RUN},
                                      {0}};

static const Paste pastes[] = {
    {"^ *Timer [0-9]+: .*" A_DECIMAL " seconds$", "Timing information:", NULL}, {0}};

const Signature cice_signature = {
    "cice",
    "CICE's timers",
    .marks =
        "Timer  \nTimer number\nTiming information:\nProcessors:  total\nCartesian decomposition",
    .identifies = identifies,
    .columns = (const Column[]){NAMED_COLUMN("block_min"),
                                NAMED_COLUMN("block_max"),
                                NAMED_COLUMN("block_mean"),
                                SECONDS_COLUMN("rank0_s", COMBINE_MAX),
                                {0}},
    .pastes = pastes,
};

const Format cice_format = {&cice_signature, read_cice, .kind = KIND_SUMMARY,
                            .file_names = file_names};
