/*   Timing : AVG values over all MPI processes:
 *   Section      | Net elapsed Time       | Full elapsed Time       | Frequency
 *   -------------|------------------------|-------------------------|----------
 *   dyn_spg      | 12.000000s ( 30.000 %) |  16.000000s ( 40.000 %) |        96
 *
 * This is NEMO 5.0. The means, the minima, the maxima and the writer's own times each have such a
 * table, in an order of its own. All come again for a part of the run, which is not read. */
#include "formats/nemo/versions.h"

enum { NET, FULL, FREQUENCY };
typedef enum { MEANS, MINIMA, MAXIMA, OWN_TIMES, NO_TABLE } Statistic;
static const char *const titles[] = {"AVG values", "MIN values", "MAX values", "values for local"};

/* Names are cut to 12 characters, so one may have several rows in a table. */
typedef struct {
    size_t rows[OWN_TIMES];
    Text net[OWN_TIMES];
} Section;

typedef struct {
    Timings table, own_table;
    Statistic statistic;
    size_t name_width; /* NOT_FOUND until the table's heading has come */
    double mean_wall, own_wall;
    Dict names;
    ARRAY(Section) sections;
    Arena texts;
    bool has_table, has_passed_maxima;
} Nemo5;

static bool split(Text line, size_t fields, PrintedRow *row) {
    row->name = text_part(line, '|', 0);
    for (size_t i = 0; i < fields; i++) {
        row->cells[i] = text_trim(text_part(text_part(line, '|', i + 1), '(', 0));
        if ((i != FREQUENCY && !text_drop_suffix(&row->cells[i], TEXT("s"))) || !row->cells[i].len)
            return false;
        row->cells[i] = text_trim(row->cells[i]);
    }
    return true;
}

static const RowShape shape = {
    .metric = "self_s",
    .rank_calls = "Frequency",
    .fields = (const PrintedField[]){{"Net", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
                                     {"Full", FIELD_DECIMAL, NO_ROLE, "full"},
                                     {"Frequency", FIELD_COUNT, NO_ROLE, "frequency"},
                                     {0}},
    .split = split,
};

static const RowShape own_shape = {
    .fields = (const PrintedField[]){{"Net", FIELD_DECIMAL, SUMMARY_SELF, NULL},
                                     {"Full", FIELD_DECIMAL, SUMMARY_INCL, "full"},
                                     {"Frequency", FIELD_COUNT, SUMMARY_CALLS, "frequency"},
                                     {0}},
    .split = split,
};

static bool is_wall_title(Text line) {
    return text_starts(text_trim(line), TEXT("Elapsed Time mesured by timing (s)"));
}

/* A box is drawn round this title. */
bool nemo5_starts(Text line) {
    while (line.len && line.at[0] && strchr(" \t*|#!=-", line.at[0]))
        line = text_from(line, 1);
    return is_wall_title(line) ||
           text_starts(line, TEXT("Performance statistics for the ENTIRE simulation"));
}

/* The same words come again for the clock's overhead. */
static void take_wall(Nemo5 *nemo, Text line) {
    bool is_mean = text_has(line, TEXT("avg over all MPI processes"));
    double *wall = is_mean ? &nemo->mean_wall : &nemo->own_wall;
    if (!(is_mean || text_has(line, TEXT("local "))) || is_known(*wall) ||
        !text_skip_past(&line, TEXT("=")))
        return;
    *wall = number_or_unknown(text_trim(text_part(line, 's', 0)));
    if (!is_known(*wall))
        report_bad_row(nemo->table.report, "the elapsed time", line);
}

static void begin_table(Nemo5 *nemo, Text title) {
    Report *report = nemo->table.report;
    Timings *table = &nemo->table;
    nemo->has_passed_maxima |= nemo->statistic == MAXIMA;
    nemo->statistic = MEANS;
    while (nemo->statistic < NO_TABLE && !text_starts(title, text_of(titles[nemo->statistic])))
        nemo->statistic++;
    nemo->name_width = NOT_FOUND;
    nemo->has_table = true;
    report_end_table(report);
    if (nemo->statistic == MEANS)
        timings_begin(table, &shape, title);
    if (nemo->statistic == OWN_TIMES) {
        timings_begin(&nemo->own_table, &own_shape, title);
        nemo->own_table.rank = report_rank(report) == NO_INDEX ? 0 : report_rank(report);
        nemo->own_table.summary.run_s = nemo->own_wall;
    }
}

static void take_row(Nemo5 *nemo, Text line, PrintedRow *row) {
    Report *report = nemo->table.report;
    Timings *table = nemo->statistic == MEANS ? &nemo->table : &nemo->own_table;
    report_row_follows(report);
    if ((nemo->statistic == MEANS || nemo->statistic == OWN_TIMES) && timings_row(table, line, row))
        nemo_add_row(table, row);
    if (nemo->statistic == OWN_TIMES)
        return;
    size_t index = dict_intern(&nemo->names, report_name(report, text_trim(row->name)));
    ARRAY_REACH(nemo->sections, index, (Section){0});
    nemo->sections.items[index].rows[nemo->statistic]++;
    nemo->sections.items[index].net[nemo->statistic] = arena_copy(&nemo->texts, row->cells[NET]);
}

static void take_table_line(Nemo5 *nemo, Text line) {
    Report *report = nemo->table.report;
    Text text = text_trim(line);
    PrintedRow row;
    if (parse_printed_row(&shape, line, &row)) {
        take_row(nemo, line, &row);
    } else if (text_starts(text, TEXT("Section "))) {
        nemo->name_width = text_find(line, TEXT("|"));
        report_forget_stray(report);
    } else if (text_is(text, "...")) {
        diag_note(report_place(report), "NEMO prints only the 50 longest sections of a table");
    } else if (text.len && !strchr("-=*+#", text.at[0]) &&
               !text_starts(text, TEXT("WARNING: timings below"))) {
        bool is_aligned =
            nemo->name_width != NOT_FOUND && text_find(line, TEXT("|")) == nemo->name_width;
        report_other_line(report, line,
                          is_aligned || text_has(line, TEXT("%) |")) ? LIKE_ROW : LIKE_TEXT,
                          "a section, two times and a frequency");
    }
}

static void write_summary(Nemo5 *nemo) {
    RunSummary *summary = &nemo->table.summary;
    summary->run_s = nemo->mean_wall;
    for (size_t i = 0; i < summary->rows.count; i++) {
        Summary *row = &summary->rows.items[i];
        size_t index = dict_find(&nemo->names, row->name);
        const Section *section = index == NOT_FOUND ? &(Section){0} : &nemo->sections.items[index];
        if (section->rows[MEANS] == 1 && section->rows[MINIMA] == 1)
            summary_state(row, SUMMARY_MIN, section->net[MINIMA]);
        if (section->rows[MEANS] == 1 && section->rows[MAXIMA] == 1)
            summary_state(row, SUMMARY_MAX, section->net[MAXIMA]);
    }
    timings_finish(&nemo->table);
}

bool nemo5_read(Report *report, Text *line) {
    Nemo5 nemo = {.table.report = report,
                  .own_table.report = report,
                  .statistic = NO_TABLE,
                  .mean_wall = UNKNOWN,
                  .own_wall = UNKNOWN};
    Place start = report_place(report);
    bool has_line = false;
    while ((has_line = report_line(report, line)) && !nemo_is_banner(*line) &&
           !is_wall_title(*line)) {
        Text title = text_trim(*line);
        if (text_has(title, TEXT("statistics between time step"))) {
            diag_note(report_place(report), "skipping the tables for a part of the run");
            nemo.has_passed_maxima = true;
            break;
        }
        if (text_skip(&title, TEXT("Timing : ")))
            begin_table(&nemo, title);
        else if (nemo.statistic != NO_TABLE)
            take_table_line(&nemo, *line);
        else if (!nemo.has_table)
            take_wall(&nemo, *line);
    }
    if (!nemo.has_table)
        report_error_at(report, start, "this report ends before its table of sections; it was cut");
    else if (nemo.table.shape && nemo.table.is_wanted && !nemo.has_passed_maxima)
        diag_note(report_place(report),
                  "the report stops early; if it was cut, rows or extremes are lost");
    timings_check_end(&nemo.table);
    write_summary(&nemo);
    timings_check_end(&nemo.own_table);
    timings_finish(&nemo.own_table);
    dict_free(&nemo.names);
    ARRAY_FREE(nemo.sections);
    arena_free(&nemo.texts);
    return has_line;
}
