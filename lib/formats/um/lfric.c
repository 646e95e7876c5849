/*     ||=  Routine  =||= min time(s) =||= mean time(s) =||= max time(s) =||= No. calls =|| ...
 *     ||       solver||           1.50||            2.00||           2.25||          40|| ...
 */
#include "formats/um/lfric.h"

#include "convert/damage.h"

static bool take_bar(TableRow *row) {
    row->name = text_trim(row->name);
    return text_skip(&row->name, TEXT("||"));
}

static bool split(Text line, size_t fields, TableRow *row) {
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

static const TableLayout layout = {
    .metric = "incl_s",
    .name_heading = "||= Routine",
    .fields = (const TableField[]){{"=||= min time(s)", FIELD_DECIMAL, SUMMARY_MIN, NULL},
                                   {"=||= mean time(s)", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
                                   {"=||= max time(s)", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                   {"=||= No. calls", FIELD_COUNT, NO_ROLE, "rank0_calls"},
                                   {"=||= %time", FIELD_DECIMAL, NO_ROLE, NULL},
                                   {"=||= time per call(s) =||", FIELD_DECIMAL, NO_ROLE, NULL},
                                   {0}},
    .split = split,
    .take_lead = take_bar,
};

bool lfric_is_heading(Text line) {
    line = text_trim(line);
    return text_skip(&line, TEXT("||=")) && text_is(text_take_word(&line), "Routine") &&
           text_has(line, TEXT("time(s)"));
}

static void take_heading(ReportTable *table, Text line) {
    Report *report = table->report;
    const char *metric = report_options(report)->metric;
    table_expect_rows(table);
    table_write(table);
    if (!table_is_heading(&layout, line)) {
        report_skips(report);
        diag_note(report_place(report),
                  "skipping a table of LFRic's whose columns are not those of timer.txt");
        return;
    }
    if (metric && strcmp(metric, layout.metric) != 0)
        diag_note(report_place(report), "LFRic gives no self times, so these are inclusive");
    table_begin(table, &layout, line);
}

void lfric_take_line(ReportTable *table, Text line) {
    TableRow row;
    if (lfric_is_heading(line)) {
        take_heading(table, line);
    } else if (table->is_open && table->is_wanted && !report_stray_line(table->report).file &&
               text_starts(text_trim(line), TEXT("||")) && !table_parse(&layout, line, &row)) {
        report_bad_row(table->report, "a name and 6 numbers between bars", line);
    } else if (table_row(table, line, &row)) {
        if (table->summary.rows.count == 0)
            table->summary.run_s = row.summary.value[SUMMARY_MEAN];
        table_add(table, &row);
    }
}
