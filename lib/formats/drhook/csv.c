#include "formats/drhook/csv.h"

#define TIME_HEADINGS                                                                              \
    "Routine,MPI Rank,ThreadId,SelfRank,% Self Time,Cumul,Excl Time,Incl. Time,#Calls"

enum { RANK, THREAD, ROW_NUMBER, PERCENT, CUMUL, SELF, TOTAL, CALLS, FIRST_COUNTER };

bool drhook_csv_is_counter(Text name) {
    return text_ends(name, TEXT("(excl)")) || text_ends(name, TEXT("(incl)"));
}

DrhookSources *drhook_csv_sources(DrhookCsv *csv) {
    size_t index = dict_intern(&csv->labels, report_log_run(csv->report));
    ARRAY_REACH(csv->sources, index, (DrhookSources){0});
    return &csv->sources.items[index];
}

static bool parse_heading(DrhookCsv *csv, Text line) {
    line = buffer_set(&csv->heading, text_trim(line));
    csv->counters.count = 0;
    if (!text_skip(&line, TEXT(TIME_HEADINGS)))
        return false;
    Parts names = parts_of(text_from(line, 1), ',');
    for (Text name; line.len && parts_next(&names, &name);)
        ARRAY_PUSH(csv->counters, text_trim(name));
    return line.len == 0 || line.at[0] == ',';
}

bool drhook_csv_begin(DrhookCsv *csv, Text heading) {
    Report *report = csv->report;
    if (drhook_csv_sources(csv)->has_profiles) {
        report_skips(report);
        diag_note(report_place(report), "skipping csv files, which repeat the profiles' times; for "
                                        "their counters, convert them by themselves");
        return false;
    }
    if (!parse_heading(csv, heading)) {
        report_skips(report);
        diag_note(report_place(report), "skipping csv files whose heading is not Dr.Hook's");
        return false;
    }
    for (size_t i = 0; i < csv->counters.count; i++)
        if (drhook_csv_is_counter(csv->counters.items[i]))
            report_offer_column(report, csv->counters.items[i]);
    report_clear_all(report);
    csv->rank = NO_INDEX;
    return report_accepts(report, KIND_TIMER);
}

/* Takes the fields off the line, which leaves the name. */
static bool split(DrhookCsv *csv, Text *line) {
    csv->fields.count = FIRST_COUNTER + csv->counters.count;
    ARRAY_RESERVE(csv->fields, csv->fields.count);
    for (size_t i = csv->fields.count; i-- > 0;) {
        Text field = text_last_part(*line, ',');
        if (field.len == line->len)
            return false;
        line->len -= field.len + 1;
        csv->fields.items[i] = text_trim(field);
    }
    return true;
}

static bool are_numbers(const DrhookCsv *csv) {
    const Text *fields = csv->fields.items;
    for (size_t i = PERCENT; i < csv->fields.count; i++)
        if (!is_number(fields[i]) &&
            !((i == PERCENT || i >= FIRST_COUNTER) && is_no_number(fields[i])))
            return false;
    return is_digits(fields[ROW_NUMBER]) && is_digits(fields[CALLS]) &&
           text_has(fields[SELF], TEXT(".")) && text_has(fields[TOTAL], TEXT("."));
}

void drhook_csv_take_line(DrhookCsv *csv, Text line) {
    Report *report = csv->report;
    Text name = line;
    Index rank = NO_INDEX;
    Timer timer = {0};
    if (!split(csv, &name) || !number_parse_index(csv->fields.items[RANK], &rank) ||
        !number_parse_index(csv->fields.items[THREAD], &timer.thread) || !are_numbers(csv)) {
        report_other_line(report, line,
                          text_count(line, ',') > THREAD + 1 ? LIKE_ROW : LIKE_ROW_START,
                          "a name and a number for each heading, parted by commas");
        return;
    }
    report_row_follows(report);
    if (rank != csv->rank) {
        report_begin_rank(report, (RankHeading){.rank = rank});
        rankset_add(&drhook_csv_sources(csv)->csv_ranks, rank);
        csv->rank = rank;
    }
    const Text *fields = csv->fields.items;
    for (size_t i = 0; report_column_count(report) && i < csv->counters.count; i++)
        report_set(report, csv->counters.items[i],
                   report_number(report, fields[FIRST_COUNTER + i]));
    timer.calls = report_count(report, fields[CALLS]);
    timer.incl = report_real(report, fields[TOTAL]);
    timer.self = report_real(report, fields[SELF]);
    timer.name = timer.path = report_name(report, text_trim(name));
    report_write_timer(report, &timer);
}

void drhook_csv_free(DrhookCsv *csv) {
    ARRAY_FREE(csv->heading);
    ARRAY_FREE(csv->counters);
    ARRAY_FREE(csv->fields);
    for (size_t i = 0; i < csv->sources.count; i++)
        rankset_free(&csv->sources.items[i].csv_ranks);
    ARRAY_FREE(csv->sources);
    dict_free(&csv->labels);
}
