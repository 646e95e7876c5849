#include "formats/omegah/functions.h"

enum { AVE, MIN, MAX, RATIO, VALUES };

/* The numbers are two or more blanks apart, and three come before the name. The name may be empty,
 * and then an editor may have trimmed those. */
static bool split(Text line, size_t fields, PrintedRow *row) {
    if (words_from_left(line, row->cells, fields) < fields)
        return false;
    for (size_t i = AVE; i <= MAX; i++)
        if (!is_blank(text_end(row->cells[i])[1]) && !text_ends(row->cells[i], TEXT("%")))
            return false;
    row->name = text_between(text_end(row->cells[RATIO]), text_end(line));
    return text_skip(&row->name, TEXT("   ")) || row->name.len == 0;
}

static const RowShape shape = {
    .metric = "self_s",
    .fields = (const PrintedField[]){{"Ave", FIELD_NUMBER, SUMMARY_MEAN, NULL},
                                     {"Min", FIELD_NUMBER, SUMMARY_MIN, NULL},
                                     {"Max", FIELD_NUMBER, SUMMARY_MAX, NULL},
                                     {"Max/Min", FIELD_NUMBER, NO_ROLE, NULL},
                                     {0}},
    .split = split,
    .expected = "Ave, Min, Max, Max/Min and a name",
};

void omegah_functions_end(OmegahFunctions *functions) {
    Timings *table = &functions->table;
    Report *report = table->report;
    if (!table->shape)
        return;
    if ((functions->has_lone_value && !functions->has_spread) || report_prefix_rank(report) > 0) {
        report_skips(report);
        diag_note(table->place, "skipping TOP FUNCTIONS of ranks other than 0");
    } else if (functions->rows == 0) {
        /* Any rank can print an empty block, so it must not decide the stream's kind. */
        report_skips(report);
        if (!report_wants(report, KIND_TIMER))
            report_accepts(report, KIND_SUMMARY);
    } else if (report_accepts(report, KIND_SUMMARY)) {
        if (functions->percent)
            diag_note(table->place, "percentages are scaled to seconds by total_runtime");
        if (functions->percent && functions->total == 0)
            report_error_at(report, table->place, OMEGAH_NO_SCALE);
        else if (functions->mixed_place.file)
            report_error_at(report, functions->mixed_place,
                            "the rows of several ranks are mingled here; have the launcher tag the "
                            "output, or keep it by rank");
        else
            timings_write(table);
    }
    timings_drop(table);
}

static Text word_after(Text line, Text marker) {
    return text_skip_past(&line, marker) ? text_take_word(&line) : TEXT("");
}

static void begin_block(OmegahFunctions *functions, Text line) {
    omegah_functions_end(functions);
    Text total = word_after(line, TEXT("total_runtime="));
    Text unmonitored = word_after(line, TEXT(" unmonitored="));
    if (!is_number(total) || !text_drop_suffix(&unmonitored, TEXT("%"))) {
        report_bad_row(functions->table.report, "total_runtime and two more values", line);
        return;
    }
    functions->several_ranks |= functions->total_text.count > 0;
    buffer_set(&functions->total_text, total);
    functions->total = number_or_unknown(total);
    functions->monitored_share = 1 - number_or_unknown(unmonitored) / 100;
    functions->has_spread = functions->has_lone_value = functions->percent = false;
    functions->mixed_place = NOWHERE;
    functions->rows = 0;
    dict_clear(&functions->names);
    timings_begin(&functions->table, &shape, TEXT("    "));
}

static void add_function(OmegahFunctions *functions, PrintedRow *row, bool percent) {
    double *value = row->summary.value;
    double mean = value[SUMMARY_MEAN];
    double min = value[SUMMARY_MIN];
    double max = value[SUMMARY_MAX];
    functions->several_ranks |= min != max;
    size_t names = functions->names.keys.count;
    if (dict_intern(&functions->names, row->name) < names && !functions->mixed_place.file)
        functions->mixed_place = report_place(functions->table.report);
    if (text_is(row->name, "unmonitored functions"))
        return;

    functions->has_spread |= min != max || (max > 0 && max <= mean);
    functions->has_lone_value |= min == max && max > mean;
    functions->percent |= percent;
    functions->rows++;
    for (SummaryColumn column = SUMMARY_MEAN; percent && column <= SUMMARY_MAX; column++)
        derive_value(&row->summary, column, value[column] * functions->total / 100);
    summary_state(&row->summary, SUMMARY_RUN_S, buffer_text(&functions->total_text));
    value[SUMMARY_PCT] =
        100 * quotient(value[SUMMARY_MEAN], functions->total * functions->monitored_share);
    timings_add(&functions->table, row);
}

/* Other ranks' rows may come at any time, also among those of rank 0's trees. */
static bool take_row(OmegahFunctions *functions, Text line) {
    PrintedRow row;
    if (!parse_printed_row(&shape, line, &row) ||
        !(row.summary.value[SUMMARY_MIN] <= row.summary.value[SUMMARY_MAX]) ||
        (row.name.len == 0 && report_line_is_unfinished(functions->table.report)))
        return false;
    Text name = text_trim_end(row.name);
    if (timings_row(&functions->table, line, &row)) {
        row.name = name;
        add_function(functions, &row, *text_end(row.cells[MAX]) == '%');
    }
    return true;
}

bool omegah_functions_take_line(OmegahFunctions *functions, Text line) {
    Text text = text_trim(line);
    if (text_starts(text, TEXT("total_runtime="))) {
        begin_block(functions, line);
        return true;
    }
    return (text_starts(text, TEXT("Ave")) && text_has(text, TEXT("Max/Min"))) ||
           (text_starts(text, TEXT("---")) && text_has(text, TEXT(" -------  "))) ||
           take_row(functions, line);
}

void omegah_functions_free(OmegahFunctions *functions) {
    timings_finish(&functions->table);
    dict_free(&functions->names);
    ARRAY_FREE(functions->total_text);
}
