/*  ------------------ PETSc Performance Summary: ------------------
 *  ./heat on a opt named n3 with 4 processors, by ada Mon Feb  3 09:00:00 2031
 *  Time (sec):           8.004e+00     1.001   8.000e+00
 *  Summary of Stages:   ----- Time ------  ----- Flop ------
 *   0:      Main Stage: 8.0000e+00 100.0%  6.0000e+08 100.0%
 *  --- Event Stage 0: Main Stage
 *  MatMult               90 1.0 5.5000e+00 1.2 1.00e+08 1.0 4.0e+02 8.0e+03 0.0e+00 62 66 ...
 *  ----------------------------------------------------------------
 *
 * A stage has the mean over the ranks, and an event only the maximum. */
#include "convert/reader/timings.h"
#include "formats/formats.h"

/* A stage has only a time and a percentage. */
enum { COUNT, COUNT_RATIO, TIME, TIME_RATIO, PCT };

/* An event's row starts as "%-16s %7d%4.1f %5.4e%4.1f %3.2e", with a blank before each ratio only
 * from 3.19 on. Until then a wide ratio touches the number before it. */
enum { NAME_WIDTH = 16, COUNT_WIDTH = 7, FUSED_RATIO_MIN = 4, PCT_WIDTH = 3, MESSAGE_FIELDS = 3 };

/* Takes a number with these decimals and an exponent of two digits, or else nothing. */
static Text take_scientific(Text *text, size_t places) {
    Text start = text_from(*text, text_indent(*text));
    Text rest = start;
    text_skip(&rest, TEXT("-"));
    if (!text_skip(&rest, TEXT("n/a")) && !text_skip(&rest, TEXT("nan"))) {
        if (text_take_digits(&rest).len != 1 || !text_skip(&rest, TEXT(".")) ||
            text_take_digits(&rest).len != places ||
            !(text_skip(&rest, TEXT("e+")) || text_skip(&rest, TEXT("e-"))) || rest.len < 2 ||
            !is_digits(text_head(rest, 2)))
            return TEXT("");
        rest = text_from(rest, 2);
    }
    *text = rest;
    return text_head(start, start.len - rest.len);
}

static Text take_last_word(Text *text) {
    Text word = text_last_part(*text, ' ');
    *text = text_trim_end(text_head(*text, text->len - word.len));
    return word;
}

/* Where the count touches its ratio, only the count's column parts them. */
static bool split_name_and_count(Text text, PrintedRow *row) {
    row->name = text;
    Text last = take_last_word(&row->name);
    size_t start = text.len - last.len;
    size_t count_end = (row->name.len > NAME_WIDTH ? row->name.len : NAME_WIDTH) + 1 + COUNT_WIDTH;
    bool is_fused = start < count_end && count_end + FUSED_RATIO_MIN <= text.len;
    row->cells[COUNT] = is_fused ? text_head(last, count_end - start) : take_last_word(&row->name);
    row->cells[COUNT_RATIO] = is_fused ? text_from(last, count_end - start) : last;
    return is_digits(row->cells[COUNT]) && number_places(row->cells[COUNT_RATIO]) == 1;
}

/* The text follows the flops. Percentages of 100 touch their neighbours too. */
static Text time_pct(Text text) {
    text_take_word(&text);
    for (size_t i = 0; i < MESSAGE_FIELDS; i++)
        if (take_scientific(&text, 1).len == 0)
            return TEXT("");
    Text rest = text;
    Text word = text_take_word(&rest);
    if (word.len > PCT_WIDTH)
        return text_trim(text_head(text, PCT_WIDTH));
    return rest.len ? word : TEXT("");
}

/* A name may hold blanks and numbers, so the search is for the time, and goes outwards from it. */
static bool split_event(Text line, PrintedRow *row) {
    line = text_trim(line);
    for (Text rest = line; text_take_word(&rest).len;) {
        Text after = rest;
        row->cells[TIME] = take_scientific(&after, 4);
        if (!row->cells[TIME].len)
            continue;
        row->cells[TIME_RATIO] = text_take_word(&after);
        if (take_scientific(&after, 2).len &&
            split_name_and_count(text_head(line, line.len - rest.len), row)) {
            row->cells[PCT] = time_pct(after);
            return true;
        }
    }
    return false;
}

/* A stage's name may hold colons, and its numbers have none. */
static bool split_stage(Text line, PrintedRow *row) {
    line = text_trim(line);
    if (!text_take_digits(&line).len || !text_skip(&line, TEXT(":")))
        return false;
    Text numbers = text_last_part(line, ':');
    row->name = text_head(line, line.len - numbers.len);
    row->cells[TIME] = take_scientific(&numbers, 4);
    row->cells[PCT] = text_take_word(&numbers);
    return text_drop_suffix(&row->name, TEXT(":")) && row->cells[TIME].len &&
           text_ends(row->cells[PCT], TEXT("%"));
}

static bool split(Text line, size_t fields, PrintedRow *row) {
    (void)fields;
    return split_stage(line, row) || split_event(line, row);
}

static bool is_rule(Text line) {
    return text_starts(text_trim(line), TEXT("--------"));
}

/* It takes a row of either table, and states its time as the maximum. */
static const RowShape shape = {
    .metric = "incl_s",
    .fields = (const PrintedField[]){{"Count", FIELD_COUNT, NO_ROLE, "calls_max"},
                                     {"Ratio", FIELD_DECIMAL, NO_ROLE, "calls_ratio"},
                                     {"Time (sec)", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                     {"Ratio", FIELD_DECIMAL, NO_ROLE, "time_ratio"},
                                     {"%T", FIELD_NUMBER, NO_ROLE, "time_pct"},
                                     {0}},
    .split = split,
    .closes = is_rule,
    .rank_calls = "Count",
    .unknown = "n/a",
    .expected = "a stage or an event with its time",
};

typedef enum { IN_FACTS, IN_STAGES, IN_LEGEND, IN_EVENTS } Section;

enum { WARNING_LINES = 3 };

typedef struct {
    Timings table;
    Section section;
    Buffer stage;
    Buffer broken; /* the start of a stage whose name ends in a newline */
    Dict stages;
    ARRAY(double) stage_times;
    size_t warning_lines; /* that may still come */
} Petsc;

static void take_fact(Petsc *petsc, Text line) {
    Timings *table = &petsc->table;
    Report *report = table->report;
    size_t with = text_find_last(line, TEXT(" with "));
    Text words = text_from(line, with);
    if (text_skip(&words, TEXT(" with ")) && is_digits(text_take_word(&words)) &&
        text_starts(words, TEXT(" process")) && text_has(line, TEXT(" named "))) {
        table->n = table->summary.run_ranks = ranks_after(text_from(line, with), TEXT("with"));
        Text host = text_last_part(text_head(line, with), ' ');
        report_set(report, TEXT("host"), report_text(report, host));
        Text words_of_date[5];
        if (words_from_right(line, words_of_date, COUNT_OF(words_of_date), &words))
            report_state_date(report, text_from(line, words.len));
    } else if (text_skip(&line, TEXT("Time (sec):"))) {
        text_take_word(&line);
        text_take_word(&line);
        table->summary.run_s = number_or_unknown(text_take_word(&line));
    } else if (text_starts(line, TEXT("Using P")) && text_has(line, TEXT(" Version 2."))) {
        report_error(report, "expected the log of PETSc 3, found that of version 2, which differs");
        timings_drop(table);
    } else if (text_starts(line, TEXT("Summary of Stages:"))) {
        petsc->section = IN_STAGES;
        if (!is_known(table->n + table->summary.run_s) && !report_is_paste(report))
            report_error(report, "expected %s before this line",
                         is_known(table->n) ? "'Time (sec):' and three numbers"
                                            : "'with N processes'");
    }
}

/* The ratio has two digits, and %T is a whole number. */
static void take_event(Petsc *petsc, const PrintedRow *row) {
    Timings *table = &petsc->table;
    Report *report = table->report;
    double max = row->summary.value[SUMMARY_MAX];
    double ratio = number_or_unknown(row->cells[TIME_RATIO]);
    double min = ratio == 0 ? 0 * max : max / ratio;
    double mean = number_or_unknown(row->cells[PCT]) / 100 * table->summary.run_s;
    report_set(report, TEXT("rough_min"), report_computed(report, min));
    report_set(
        report, TEXT("rough_mean"),
        report_computed(report, is_known(mean + min) ? fmin(max, fmax(min, mean)) : UNKNOWN));

    size_t stage = dict_find(&petsc->stages, buffer_text(&petsc->stage));
    if (stage != NOT_FOUND && min > 1.1 * petsc->stage_times.items[stage])
        diag_note(report_place(report), "an event takes longer than its stage: a stage's time "
                                        "leaves out the stages within it, and an event's does not");
    if (!is_known(max) && text_has(buffer_text(&table->sample), TEXT("n/a")))
        diag_note(report_place(report), "PETSc withholds the times of events on GPUs, as n/a, "
                                        "unless it is run with -log_view_gpu_time");
}

static void take_row(Petsc *petsc, Text line) {
    PrintedRow row;
    if (!timings_row(&petsc->table, line, &row))
        return;
    double *value = row.summary.value;
    bool is_event = row.cells[COUNT].len > 0;
    Count calls = UNKNOWN_COUNT;
    if (petsc->table.n == 1) {
        derive_single_sample(&row.summary, SUMMARY_MAX);
        value[SUMMARY_RANKS] = 1;
        calls.unknown = !number_parse_count(row.cells[COUNT], &calls.value);
        summary_set_calls(&row.summary, calls);
    } else if (is_event) {
        /* A ratio of 0 says that the minimum is 0. Any other is too coarse to give it. */
        value[SUMMARY_MIN] = text_is(row.cells[TIME_RATIO], "0.0") ? 0 : UNKNOWN;
        value[SUMMARY_RANKS] = text_is(row.cells[COUNT_RATIO], "0.0") ? UNKNOWN : petsc->table.n;
    } else {
        summary_copy(&row.summary, SUMMARY_MEAN, &row.summary, SUMMARY_MAX);
        value[SUMMARY_MAX] = UNKNOWN;
    }
    if (is_event && petsc->section != IN_EVENTS) {
        report_bad_row(petsc->table.report, "a stage", line);
        return;
    }
    if (is_event) {
        take_event(petsc, &row);
    } else {
        size_t stage = dict_intern(&petsc->stages, text_trim(row.name));
        ARRAY_REACH(petsc->stage_times, stage, value[SUMMARY_MEAN]);
        report_set(petsc->table.report, TEXT("rough_mean"), TEXT(""));
        report_set(petsc->table.report, TEXT("rough_min"), TEXT(""));
    }
    row.parent = is_event ? buffer_text(&petsc->stage) : TEXT("");
    timings_add(&petsc->table, &row);
}

static bool is_warning(Petsc *petsc, Text line) {
    PrintedRow row;
    if (text_starts(line, TEXT("WARNING!!! Minimum time")))
        petsc->warning_lines = WARNING_LINES;
    if (petsc->warning_lines && (parse_printed_row(&shape, line, &row) || shape.closes(line)))
        petsc->warning_lines = 0;
    if (petsc->warning_lines == 0)
        return text_starts(line, TEXT("Warning -- total time"));
    petsc->warning_lines--;
    return true;
}

/* A stage's name may end in a newline, which puts its numbers on a line of their own. False while
 * the row is not whole. */
static bool join_stage(Petsc *petsc, Text *line) {
    Text text = text_trim(*line);
    PrintedRow row;
    if (petsc->broken.count && text_starts(text, TEXT(":"))) {
        buffer_add(&petsc->broken, text);
        *line = buffer_text(&petsc->broken);
        petsc->broken.count = 0;
        return true;
    }
    if (petsc->broken.count)
        report_bad_row(petsc->table.report, "the times of the stage before", *line);
    petsc->broken.count = 0;
    bool is_start = text_take_digits(&text).len && text_starts(text, TEXT(": ")) &&
                    !text_has(text, TEXT("e+")) && !text_has(text, TEXT("%")) &&
                    !parse_printed_row(&shape, *line, &row);
    if (is_start)
        buffer_set(&petsc->broken, *line);
    return !is_start;
}

static void take_line(Petsc *petsc, Text line) {
    Report *report = petsc->table.report;
    Text text = text_trim(line);
    PrintedRow row;
    if (petsc->section == IN_STAGES && !join_stage(petsc, &line))
        return;
    if (text_skip(&text, TEXT("--- Event Stage "))) {
        text_skip_past(&text, TEXT(":"));
        buffer_set(&petsc->stage, text_trim(text));
        report_row_follows(report);
        petsc->section = IN_EVENTS;
    } else if (petsc->section == IN_FACTS) {
        take_fact(petsc, text);
    } else if (petsc->section == IN_STAGES && shape.closes(text)) {
        report_row_follows(report);
        petsc->section = IN_LEGEND;
    } else if (petsc->section == IN_LEGEND) {
        if (parse_printed_row(&shape, line, &row))
            report_bad_row(report, "the title of a stage", line);
    } else if (text.len && !text_has(text, TEXT(" %Total")) && !is_warning(petsc, text)) {
        take_row(petsc, line);
    }
}

static bool is_title(Text line) {
    line = text_trim(line);
    return shape.closes(line) && text_ends(line, TEXT("-")) &&
           text_has(line, TEXT("- PETSc Performance Summary: -"));
}

/* The table of objects repeats the titles of the stages, but comes after the closing rule. */
static void read_petsc(Report *report) {
    Petsc petsc = {.table.report = report};
    for (Text line; report_line(report, &line);) {
        if (is_title(line)) {
            timings_begin(&petsc.table, &shape, line);
            report_set(report, TEXT("host"), TEXT(""));
            petsc.section = IN_FACTS;
            dict_clear(&petsc.stages);
            petsc.stage_times.count = petsc.broken.count = 0;
        } else if (petsc.table.is_open) {
            take_line(&petsc, line);
        }
    }
    timings_finish(&petsc.table);
    ARRAY_FREE(petsc.stage);
    ARRAY_FREE(petsc.broken);
    ARRAY_FREE(petsc.stage_times);
    dict_free(&petsc.stages);
}

static const Paste pastes[] = {{"^ *(--- Event Stage [0-9]|Summary of Stages:)"
                                "|" AN_INTEGER " *[0-9]+\\.[0-9] [0-9]\\.[0-9]{4}e[-+][0-9]{2}",
                                "------------ PETSc Performance Summary: ------------",
                                "^ *(--- Event Stage [0-9]|Summary of Stages:)"},
                               {0}};

const Signature petsc_signature = {
    "petsc",
    "a PETSc performance summary",
    .marks = "PETSc Performance Summary:",
    .identifies = is_title,
    .columns = (const Column[]){NAMED_COLUMN("calls_max"),
                                NAMED_COLUMN("calls_ratio"),
                                NAMED_COLUMN("time_ratio"),
                                REAL_COLUMN("time_pct", UNIT_PERCENT),
                                NAMED_COLUMN("host"),
                                {0}},
    .pastes = pastes,
};

const Format petsc_format = {&petsc_signature, read_petsc, .kind = KIND_SUMMARY,
                             .facts = "rank_calls rough_mean rough_min", .states_date = true};
