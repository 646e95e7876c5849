/*  Section     Elap. Time(s)  Elap. Time(%)  CPU Time(s) ... Max elap(%)  Min elap(%)  Freq
 *  dyn_spg     0.1200000E+02   30.00            11.50    ...       35.00     25.00      96.00
 *   Process Rank | Elapsed Time (s) | CPU Time (s) | Ratio CPU/Elapsed
 *           0    |      40.000      |      39.000  |      0.975
 *   Average      |      40.000      |      39.000  |      0.975
 *   Detailed timing for proc :           0
 *   dyn_spg               14.000            35.000       13.500        34.615    0.964         96
 *
 * This is NEMO 3.6 to 4.2. The averaged table needs the ranks' table after it, which alone gives
 * their number and the time that the percentages are of. */
#include "formats/nemo/versions.h"

enum { AVERAGED_FREQUENCY = 7 };

static bool is_rank_heading(Text line) {
    return text_starts(text_trim(line), TEXT("Process Rank |"));
}

static bool ends_averaged(Text line) {
    return text_starts(text_trim(line), TEXT("MPI summary report")) || is_rank_heading(line);
}

static bool ends_detailed(Text line) {
    return text_starts(text_trim(line), TEXT("Timing started on"));
}

/* The extremes are percentages until finish_row. */
static const RowShape averaged = {
    .metric = "self_s",
    .name_heading = "Section",
    .fields = (const PrintedField[]){{"Elap. Time(s)", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
                                     {"Elap. Time(%)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"CPU Time(s)", FIELD_DECIMAL, NO_ROLE, "cpu"},
                                     {"CPU Time(%)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"CPU/Elap", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"Max elap(%)", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                     {"Min elap(%)", FIELD_DECIMAL, SUMMARY_MIN, NULL},
                                     {"Freq", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {0}},
    .closes = ends_averaged,
    .rank_calls = "Freq",
};

static const RowShape detailed = {
    .fields = (const PrintedField[]){{"Elapsed Time (s)", FIELD_DECIMAL, SUMMARY_SELF, NULL},
                                     {"Elapsed Time (%)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"CPU Time(s)", FIELD_DECIMAL, NO_ROLE, "cpu"},
                                     {"CPU Time (%)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"CPU/Elapsed", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"Frequency", FIELD_COUNT, SUMMARY_CALLS, NULL},
                                     {0}},
    .closes = ends_detailed,
};

typedef struct {
    Timings table;
    double total;        /* the elapsed time of all ranks */
    ARRAY(double) walls; /* by rank */
    bool awaits_total, in_ranks, has_all_ranks;
} Nemo4;

static bool is_total_title(Text line) {
    return text_is(text_trim(line), "Total timing (sum) :");
}

static Index detailed_rank(Text line) {
    line = text_trim(line);
    return text_skip(&line, TEXT("Detailed timing for proc :")) ? number_leading_index(line)
                                                                : NO_INDEX;
}

bool nemo4_starts(Text line) {
    return is_total_title(line) || detailed_rank(line) != NO_INDEX ||
           is_heading_of(&averaged, line);
}

static void take_total(Nemo4 *nemo, Text line) {
    Text first = text_take_word(&line);
    nemo->total = number_or_unknown(first);
    nemo->awaits_total = !first.len || text_is(first, "Elapsed") || text_starts(first, TEXT("--"));
}

/* A rank that is too wide for its column is stars. */
static void take_rank_line(Nemo4 *nemo, Text line) {
    Report *report = nemo->table.report;
    Text label = text_trim(text_part(line, '|', 0));
    Text wall = text_trim(text_part(line, '|', 1));
    bool is_average = text_is(label, "Average");
    bool is_rank = is_digits(label) || text_starts(label, TEXT("**"));
    if (!is_average && !is_rank) {
        if (is_number(wall) && !text_is_among(label, TEXT("Total Minimum Maximum"))) {
            report_bad_row(report, "a rank", line);
            nemo->has_all_ranks = false;
        }
        return;
    }
    if (!is_number(wall) || text_count(line, '|') != 3) {
        report_bad_row(report, "a rank and three numbers", line);
        wall = TEXT("");
    }
    if (is_average) {
        nemo->table.summary.run_s = number_or_unknown(wall);
        nemo->in_ranks = false;
    } else if (nemo->has_all_ranks && is_digits(label) &&
               (size_t)number_leading_index(label) != nemo->walls.count) {
        report_error(report, "expected rank %zu, found %.*s", nemo->walls.count, SHOWN(label));
        nemo->has_all_ranks = false;
    } else if (nemo->has_all_ranks) {
        ARRAY_PUSH(nemo->walls, number_or_unknown(wall));
    }
}

/* The percentages are coarser than the mean, and so may fall on its wrong side. */
static void finish_row(Summary *row, double ranks, double wall) {
    double *value = row->value;
    derive_value(row, SUMMARY_MAX, value[SUMMARY_MAX] * wall / 100);
    derive_value(row, SUMMARY_MIN, value[SUMMARY_MIN] * wall / 100);
    if (value[SUMMARY_MAX] < value[SUMMARY_MEAN])
        summary_copy(row, SUMMARY_MAX, row, SUMMARY_MEAN);
    if (value[SUMMARY_MIN] > value[SUMMARY_MEAN])
        summary_copy(row, SUMMARY_MIN, row, SUMMARY_MEAN);
    double calls = value[SUMMARY_CALLS] * ranks + 0.5;
    summary_set_calls(row, calls >= 0 && calls < 0x1p63 ? (Count){(uint64_t)calls, false}
                                                        : UNKNOWN_COUNT);
}

static double run_size(const Nemo4 *nemo) {
    return nemo->has_all_ranks && nemo->walls.count ? (double)nemo->walls.count : UNKNOWN;
}

static void write_summary(Nemo4 *nemo) {
    Timings *table = &nemo->table;
    if (nemo->in_ranks || (table->shape && !table->is_open && !nemo->walls.count)) {
        report_error(table->report,
                     "expected the table of ranks up to its 'Average' row; it was cut");
        nemo->has_all_ranks = false;
    }
    double ranks = run_size(nemo);
    table->n = table->ranks = table->summary.run_ranks = ranks;
    for (size_t i = 0; i < table->summary.rows.count; i++)
        finish_row(&table->summary.rows.items[i], ranks, table->summary.run_s);
    timings_write(table);
}

static bool has_digit(Text text) {
    while (text.len && !is_digit(text.at[0]))
        text = text_from(text, 1);
    return text.len > 0;
}

/* The compiler may wrap the heading, so its parts are known by having no digits. */
static bool read_detailed(Nemo4 *nemo, Index rank, Text *line) {
    Timings *table = &nemo->table;
    timings_begin(table, &detailed, *line);
    table->rank = rank;
    table->summary.run_ranks = run_size(nemo);
    table->summary.run_s = nemo->walls.count ? UNKNOWN : nemo->total;
    if ((size_t)rank < nemo->walls.count)
        table->summary.run_s = nemo->walls.items[rank];
    for (bool has_rows = false; table->is_open && report_line(table->report, line);) {
        PrintedRow row;
        if (nemo_is_banner(*line) || nemo4_starts(*line))
            return true;
        has_rows = has_rows || has_digit(*line);
        if (has_rows && timings_row(table, *line, &row))
            nemo_add_row(table, &row);
    }
    return false;
}

static void take_line(Nemo4 *nemo, Text line) {
    Timings *table = &nemo->table;
    PrintedRow row;
    if (!table->shape && parse_printed_row(&averaged, line, &row)) {
        report_bad_row(table->report, "the heading of the averaged table", line);
        timings_begin(table, &averaged, line);
    }
    if (is_heading_of(&averaged, line)) {
        if (table->shape)
            write_summary(nemo);
        timings_begin(table, &averaged, line);
    } else if (timings_row(table, line, &row)) {
        row.summary.value[SUMMARY_CALLS] = number_or_unknown(row.cells[AVERAGED_FREQUENCY]);
        nemo_add_row(table, &row);
    } else if (is_rank_heading(line)) {
        nemo->in_ranks = nemo->has_all_ranks = true;
        nemo->walls.count = 0;
    } else if (nemo->in_ranks) {
        take_rank_line(nemo, line);
    } else if (nemo->awaits_total) {
        take_total(nemo, line);
    }
}

bool nemo4_read(Report *report, Text *line) {
    Nemo4 nemo = {.table.report = report, .total = UNKNOWN, .awaits_total = is_total_title(*line)};
    Place start = report_place(report);
    bool has_line = !nemo.awaits_total || report_line(report, line);
    while (has_line && detailed_rank(*line) == NO_INDEX && !nemo_is_banner(*line) &&
           !is_total_title(*line)) {
        take_line(&nemo, *line);
        has_line = report_line(report, line);
    }
    bool has_summary = nemo.table.shape && nemo.table.is_wanted;
    write_summary(&nemo);
    Index rank = has_line ? detailed_rank(*line) : NO_INDEX;
    if (rank != NO_INDEX)
        has_line = read_detailed(&nemo, rank, line);
    else if (!has_summary)
        report_error_at(report, start, "this report ends before its table of sections; it was cut");
    timings_finish(&nemo.table);
    ARRAY_FREE(nemo.walls);
    return has_line;
}
