/*     ||=  Routine  =||= min time(s) =||= mean time(s) =||= max time(s) =||= No. calls =|| ...
 *     ||       solver||           1.50||            2.00||           2.25||          40|| ...
 */
#include "formats/um/lfric.h"

static bool take_bar(PrintedRow *row) {
    row->name = text_trim(row->name);
    return text_skip(&row->name, TEXT("||"));
}

static bool split(Text line, size_t fields, PrintedRow *row) {
    row->name = text_trim_end(line);
    for (size_t i = fields + 1; i-- > 0;) {
        size_t bar = text_find_last(row->name, TEXT("||"));
        if (bar == NOT_FOUND)
            return false;
        Text cell = text_trim(text_from(row->name, bar + 2));
        if ((cell.len == 0) != (i == fields))
            return false;
        row->cells[i] = cell;
        row->name.len = bar;
    }
    return true;
}

static const RowShape lfric_shape = {
    .metric = "incl_s",
    .name_heading = "||= Routine",
    .fields = (const PrintedField[]){{"=||= min time(s)", FIELD_DECIMAL, SUMMARY_MIN, NULL},
                                     {"=||= mean time(s)", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
                                     {"=||= max time(s)", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                     {"=||= No. calls", FIELD_COUNT, NO_ROLE, "rank0_calls"},
                                     {"=||= %time", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"=||= time per call(s) =||", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {0}},
    .split = split,
    .take_lead = take_bar,
    .rank_calls = "=||= No. calls",
};

void lfric_take_heading(Reading *reading) {
    Report *report = reading->report;
    const char *metric = report_options(report)->metric;
    reading_end_table(reading);
    if (!is_heading_of(&lfric_shape, reading->line)) {
        report_skips(report);
        diag_note(report_place(report),
                  "skipping a table of LFRic's whose columns are not those of timer.txt");
        return;
    }
    if (metric && strcmp(metric, lfric_shape.metric) != 0)
        diag_note(report_place(report), "LFRic gives no self times, so these are inclusive");
    timings_begin(&reading->table, &lfric_shape, reading->line);
}

void lfric_take_row(Reading *reading) {
    Timings *table = &reading->table;
    PrintedRow row;
    if (table->shape != &lfric_shape)
        return;
    if (table->is_wanted && !report_stray_line(reading->report).file &&
        !parse_printed_row(&lfric_shape, reading->line, &row)) {
        report_bad_row(reading->report, "a name and 6 numbers between bars", reading->line);
    } else if (timings_row(table, reading->line, &row)) {
        if (table->summary.rows.count == 0)
            table->summary.run_s = row.summary.value[SUMMARY_MEAN];
        timings_add(table, &row);
    }
}
