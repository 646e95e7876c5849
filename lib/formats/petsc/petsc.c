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
#include "convert/job/state.h"
#include "convert/reader/timings.h"
#include "formats/formats.h"
#include "formats/petsc/row.h"

typedef enum { IN_FACTS, IN_STAGES, IN_LEGEND, IN_EVENTS } Section;

enum { WARNING_LINES = 3 };

typedef struct {
    Timings table;
    Section section;
    Buffer stage;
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
    } else if (text_skip(&line, TEXT("Time (sec):"))) {
        text_take_word(&line);
        text_take_word(&line);
        table->summary.run_s = number_or_unknown(text_take_word(&line));
    } else if (text_starts(line, TEXT("Using P")) && text_has(line, TEXT(" Version 2."))) {
        report_error(report, "expected the log of PETSc 3, found that of version 2, which differs");
        timings_drop(table);
    } else if (text_starts(line, TEXT("Summary of Stages:"))) {
        petsc->section = IN_STAGES;
        if (!is_known(table->n) || !is_known(table->summary.run_s))
            report_error(report, "expected %s before this line",
                         is_known(table->n) ? "'Time (sec):' and three numbers"
                                            : "'with N processes'");
    }
}

static void take_row(Petsc *petsc, Text line) {
    PrintedRow row;
    if (!timings_row(&petsc->table, line, &row))
        return;
    double *value = row.summary.value;
    bool is_event = row.cells[PETSC_COUNT].len > 0;
    Count calls = UNKNOWN_COUNT;
    if (petsc->table.n == 1) {
        derive_single_sample(&row.summary, SUMMARY_MAX);
        value[SUMMARY_RANKS] = 1;
        calls.unknown = !number_parse_count(row.cells[PETSC_COUNT], &calls.value);
        summary_set_calls(&row.summary, calls);
    } else if (is_event) {
        /* A ratio of 0 says that the minimum is 0. Any other is too coarse to give it. */
        value[SUMMARY_MIN] = text_is(row.cells[PETSC_TIME_RATIO], "0.0") ? 0 : UNKNOWN;
        value[SUMMARY_RANKS] =
            text_is(row.cells[PETSC_COUNT_RATIO], "0.0") ? UNKNOWN : petsc->table.n;
    } else {
        summary_copy(&row.summary, SUMMARY_MEAN, &row.summary, SUMMARY_MAX);
        value[SUMMARY_MAX] = UNKNOWN;
    }
    if (is_event && petsc->section != IN_EVENTS) {
        report_bad_row(petsc->table.report, "a stage", line);
        return;
    }
    row.parent = is_event ? buffer_text(&petsc->stage) : TEXT("");
    timings_add(&petsc->table, &row);
}

static bool is_warning(Petsc *petsc, Text line) {
    PrintedRow row;
    if (text_starts(line, TEXT("WARNING!!! Minimum time")))
        petsc->warning_lines = WARNING_LINES;
    if (petsc->warning_lines &&
        (parse_printed_row(&petsc_shape, line, &row) || petsc_shape.closes(line)))
        petsc->warning_lines = 0;
    if (petsc->warning_lines == 0)
        return text_starts(line, TEXT("Warning -- total time"));
    petsc->warning_lines--;
    return true;
}

static void take_line(Petsc *petsc, Text line) {
    Report *report = petsc->table.report;
    Text text = text_trim(line);
    PrintedRow row;
    if (text_skip(&text, TEXT("--- Event Stage "))) {
        text_skip_past(&text, TEXT(":"));
        buffer_set(&petsc->stage, text_trim(text));
        report_row_follows(report);
        petsc->section = IN_EVENTS;
    } else if (petsc->section == IN_FACTS) {
        take_fact(petsc, text);
    } else if (petsc->section == IN_STAGES && petsc_shape.closes(text)) {
        report_row_follows(report);
        petsc->section = IN_LEGEND;
    } else if (petsc->section == IN_LEGEND) {
        if (parse_printed_row(&petsc_shape, line, &row))
            report_bad_row(report, "the title of a stage", line);
    } else if (text.len && !text_has(text, TEXT(" %Total")) && !is_warning(petsc, text)) {
        take_row(petsc, line);
    }
}

static bool is_title(Text line) {
    line = text_trim(line);
    return petsc_shape.closes(line) && text_ends(line, TEXT("-")) &&
           text_has(line, TEXT("- PETSc Performance Summary: -"));
}

/* The table of objects repeats the titles of the stages, but comes after the closing rule. */
static void read_petsc(Report *report) {
    Petsc petsc = {.table.report = report};
    for (Text line; report_line(report, &line);) {
        if (is_title(line)) {
            timings_begin(&petsc.table, &petsc_shape, line);
            report_set(report, TEXT("host"), TEXT(""));
            petsc.section = IN_FACTS;
        } else if (petsc.table.is_open) {
            take_line(&petsc, line);
        }
    }
    timings_finish(&petsc.table);
    ARRAY_FREE(petsc.stage);
}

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
};

const Format petsc_format = {&petsc_signature, read_petsc, .kind = KIND_SUMMARY};
