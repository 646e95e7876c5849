/* The timers at the end of a Unified Model log. A half of self times and one of inclusive times
 * each have the rank's own table and, on rank 0, the summary:
 *
 *     Inclusive Timer Summary for PE      0
 *     ROUTINE           CALLS   TOT CPU   AVERAGE  TOT WALL   AVERAGE  SPEED-UP
 *     1 AS Solver          10     40.00      4.00     20.00      2.00      2.00
 *     MPP : Inclusive timer summary
 *     WALLCLOCK  TIMES
 *     ROUTINE            MEAN    MEDIAN    SD   % of mean      MAX   (PE)     MIN   (PE)
 *     1 AS Solver       21.00     20.50  1.05       5.00%    23.00 (   3)   20.00 (   0)
 *     CPU TIMES (sorted by wallclock times)
 */
#include "base/words.h"
#include "convert/damage.h"
#include "convert/derive.h"
#include "formats/formats.h"
#include "formats/um/lfric.h"

enum { MAX_PE = 5, MIN };

/* Rows. Their widths change with the version, but their fields never touch. */

static bool take_index(TableRow *row) {
    return is_digits(text_take_word(&row->name));
}

static bool take_pe(Text *line, Text *pe) {
    *line = text_trim_end(*line);
    size_t bracket =
        text_drop_suffix(line, TEXT(")")) ? text_find_last(*line, TEXT("(")) : NOT_FOUND;
    if (bracket == NOT_FOUND)
        return false;
    *pe = text_trim(text_from(*line, bracket + 1));
    line->len = bracket;
    return pe->len > 0;
}

static bool split_summary(Text line, size_t fields, TableRow *row) {
    return take_pe(&line, &row->cells[fields - 1]) &&
           words_from_right(line, &row->cells[MIN], 1, &line) &&
           take_pe(&line, &row->cells[MAX_PE]) &&
           words_from_right(line, row->cells, MAX_PE, &row->name);
}

static bool closes_summary(Text line) {
    return text_starts(text_trim(line), TEXT("CPU TIMES"));
}

static const TableField summary_fields[] = {
    {"MEAN", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
    {"MEDIAN", FIELD_DECIMAL, NO_ROLE, "median"},
    {"SD", FIELD_DECIMAL, SUMMARY_STDEV, NULL},
    {"% of mean", FIELD_NUMBER, NO_ROLE, NULL},
    {"MAX", FIELD_DECIMAL, SUMMARY_MAX, NULL},
    {"(PE)", FIELD_COUNT, SUMMARY_MAX_RANK, NULL},
    {"MIN", FIELD_DECIMAL, SUMMARY_MIN, NULL},
    {"(PE)", FIELD_COUNT, SUMMARY_MIN_RANK, NULL},
    {0},
};

/* clang-format off */
#define OTHER(heading) {heading, FIELD_DECIMAL, NO_ROLE, NULL}
#define RANK_LAYOUT(role, ...) \
    {.take_lead = take_index, \
     .fields = (const TableField[]){{"CALLS", FIELD_COUNT, SUMMARY_CALLS, NULL}, \
                                    {"TOT CPU", FIELD_DECIMAL, NO_ROLE, "cpu_s"}, OTHER("AVERAGE"), \
                                    {"TOT WALL", FIELD_DECIMAL, role, NULL}, OTHER("AVERAGE"), \
                                    __VA_ARGS__, {0}}}
#define SUMMARY_LAYOUT(metric_) \
    {.metric = (metric_), .fields = summary_fields, .split = split_summary, \
     .take_lead = take_index, .closes = closes_summary}
/* clang-format on */

typedef struct {
    const char *rank_title;
    const char *summary_titles[2];
    TableLayout rank, summary;
} Half;

static const Half self_half = {
    "Non-Inclusive Timer Summary for PE",
    {"MPP : Non Inclusive timer summary", "MPP : None Inclusive timer summary"},
    RANK_LAYOUT(SUMMARY_SELF, OTHER("% CPU"), OTHER("% WALL"), OTHER("SPEED-UP")),
    SUMMARY_LAYOUT("self_s")};

static const Half incl_half = {"Inclusive Timer Summary for PE",
                               {"MPP : Inclusive timer summary", "MPP : Inclusive timer summary"},
                               RANK_LAYOUT(SUMMARY_INCL, OTHER("SPEED-UP")),
                               SUMMARY_LAYOUT("incl_s")};

/* Titles. The text has been trimmed. */

static Index rank_in_title(const Half *half, Text text) {
    return text_skip(&text, text_of(half->rank_title)) ? number_leading_index(text) : NO_INDEX;
}

static bool is_summary_title(const Half *half, Text text) {
    return text_is(text, half->summary_titles[0]) || text_is(text, half->summary_titles[1]);
}

static bool is_title(const Half *half, Text text) {
    return rank_in_title(half, text) != NO_INDEX || is_summary_title(half, text);
}

/* Later versions head the index with an N. */
static bool is_heading(Text text) {
    text_skip(&text, TEXT("N "));
    return text_starts(text_trim(text), TEXT("ROUTINE ")) || text_starts(text, TEXT("WALLCLOCK "));
}

static bool identifies(Text line) {
    return is_title(&self_half, text_trim(line)) || is_title(&incl_half, text_trim(line)) ||
           lfric_is_heading(line);
}

/* Reading */

typedef struct {
    const Half *half, *other_half; /* the first is the one that is asked for */
    ReportTable own, summary;
    double wall, longest_wall, ranks, threads;
    Index index;          /* of the last row */
    bool is_intermediate; /* the half is of a part of the run */
    bool in_half;         /* the last title was one of the half that is asked for */
    bool expects_summary;
    bool has_half, has_other_half;
} Um;

/* The rank's table comes first, but gives way to the summary unless it is asked for. */
static void end_half(Um *um) {
    Report *report = um->own.report;
    bool wants_summary = report_wants(report, KIND_SUMMARY);
    if (um->expects_summary && wants_summary)
        report_error(report,
                     "expected the summary's WALLCLOCK TIMES before this; the report was cut");
    else if (um->own.layout && um->own.rank == 0 && !um->summary.layout && um->own.is_wanted &&
             wants_summary)
        diag_note(um->own.place, "no summary follows rank 0's table, so its own times are given");
    if (um->own.is_wanted && wants_summary && (um->summary.layout || um->expects_summary))
        table_drop(&um->own);
    table_expect_rows(&um->own);
    table_expect_rows(&um->summary);
    table_write(&um->own);
    table_write(&um->summary);
    um->in_half = um->expects_summary = false;
}

static void begin_own(Um *um, Index rank, Text line) {
    end_half(um);
    table_begin(&um->own, &um->half->rank, line);
    um->own.rank = rank;
    um->own.summary.run_s = um->wall;
    um->index = 0;
    um->in_half = um->has_half = true;
}

static void begin_summary(Um *um, Text line) {
    Report *report = um->summary.report;
    report_set(report, TEXT("cpu_s"), TEXT(""));
    report_set(report, TEXT("omp_threads"),
               report_count(report, report_computed(report, um->threads)));
    table_begin(&um->summary, &um->half->summary, line);
    um->summary.summary.run_s = um->longest_wall;
    um->summary.summary.run_ranks = um->summary.n = um->ranks;
    um->index = 0;
    um->expects_summary = false;
}

/* A rank that lacks the timer counts as 0. */
static void take_row(Um *um, Text line) {
    ReportTable *table = um->summary.is_open ? &um->summary : &um->own;
    Index index = number_leading_index(line);
    TableRow row;
    if ((index != NO_INDEX && index <= um->index) || !table_row(table, line, &row))
        return;
    um->index = index;
    if (table == &um->summary) {
        double *value = row.summary.value;
        value[SUMMARY_RANKS] = value[SUMMARY_MIN] > 0 ? um->ranks : UNKNOWN;
        derive_value(&row.summary, SUMMARY_STDEV, sample_stdev(value[SUMMARY_STDEV], um->ranks));
    }
    table_add(table, &row);
}

/* Returns whether the line is one of those that lie round the tables. */
static bool take_fact(Um *um, Text text) {
    if (text_has(text, TEXT("TIMER OUTPUT"))) {
        end_half(um);
        um->is_intermediate = text_has(text, TEXT("INTERMEDIATE"));
    } else if (text_has(text, TEXT("Elapsed Wallclock Time:"))) {
        double time = um->is_intermediate ? UNKNOWN : number_after(text, TEXT("Time:"));
        *(text_has(text, TEXT("Maximum")) ? &um->longest_wall : &um->wall) = time;
    } else if (text_has(text, TEXT("MPP Timing information"))) {
        table_close(&um->own);
        um->expects_summary = um->in_half;
        um->ranks = um->threads = UNKNOWN;
    } else if (text_has(text, TEXT("processors in")) && text_has(text, TEXT(" configuration"))) {
        table_close(&um->own);
        Text before = text_trim(text_head(text, text_find(text, TEXT("processors in"))));
        um->ranks = ranks_after(text_last_part(before, ' '), TEXT(""));
    } else if (text_has(text, TEXT("Number of OMP threads"))) {
        um->threads = number_after(text, TEXT("threads :"));
    } else {
        return false;
    }
    return true;
}

/* Builds by the Arm compiler repeat a line in place of a blank one, so any title can come twice. */
static void take_line(Um *um, Text line) {
    Text text = text_trim(line);
    /* Most lines of a log start like no title or row, and come after the tables have ended. */
    bool in_rows =
        um->summary.is_open || (um->own.is_open && !report_stray_line(um->own.report).file);
    if (text.len == 0 || (!in_rows && !is_digit(text.at[0]) && !strchr("INMW", text.at[0])))
        return;
    Index rank = rank_in_title(um->half, text);
    if (um->is_intermediate && identifies(text)) {
        report_skips(um->own.report);
        diag_note(report_place(um->own.report), "skipping intermediate timer output");
    } else if (rank != NO_INDEX) {
        if (!um->own.is_open || um->index > 0)
            begin_own(um, rank, line);
    } else if (is_summary_title(um->half, text)) {
        table_close(&um->own);
        um->in_half = um->has_half = um->expects_summary = true;
    } else if (is_title(um->other_half, text)) {
        end_half(um);
        um->has_other_half = true;
    } else if (um->expects_summary && text_has_words(text, TEXT("WALLCLOCK TIMES"))) {
        begin_summary(um, line);
    } else if ((um->own.is_open || um->summary.is_open) && !is_heading(text)) {
        take_row(um, line);
    }
}

static void read_um(Report *report) {
    const char *metric = report_options(report)->metric;
    bool wants_self = metric && strcmp(metric, "self_s") == 0;
    ReportTable lfric = {.report = report};
    Um um = {.half = wants_self ? &self_half : &incl_half,
             .other_half = wants_self ? &incl_half : &self_half,
             .own = {.report = report},
             .summary = {.report = report},
             .wall = UNKNOWN,
             .longest_wall = UNKNOWN,
             .ranks = UNKNOWN,
             .threads = UNKNOWN};
    for (Text line; report_line(report, &line);) {
        lfric_take_line(&lfric, line);
        if (!take_fact(&um, line))
            take_line(&um, line);
    }
    end_half(&um);
    if (um.has_other_half && !um.has_half)
        report_error(
            report,
            "expected the half of the report that gives %s, found only the other; try --metric %s",
            um.half->summary.metric, um.other_half->summary.metric);
    table_expect_rows(&lfric);
    table_finish(&lfric);
    table_finish(&um.own);
    table_finish(&um.summary);
}

const Signature um_signature = {
    .name = "um",
    .title = "a timer report of the Unified Model or LFRic",
    .marks =
        "Timer Summary for PE\nInclusive timer summary\nTIMER OUTPUT\nElapsed Wallclock Time:\n"
        "processors in\nNumber of OMP threads\ntime(s)",
    .identifies = identifies,
};

static const FileName file_names[] = {
    {"*.fort6.pe#", FILE_LOG, 0, 0}, {"timer.txt", FILE_SUMMARY, 0, 0}, {0}};

const Format um_format = {
    .signature = &um_signature,
    .read = read_um,
    .kind = KIND_SUMMARY,
    .other_kind = KIND_TIMER,
    .file_names = file_names,
    .columns = "median omp_threads cpu_s rank0_calls",
    .has_both_metrics = true,
};
