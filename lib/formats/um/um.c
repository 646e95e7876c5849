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
#include "formats/formats.h"
#include "formats/um/lfric.h"

enum { MAX_PE = 5, MIN };

/* Rows. Their widths change with the version, but their fields never touch. */

static bool take_row_number(PrintedRow *row) {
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

static bool split_summary(Text line, size_t fields, PrintedRow *row) {
    return take_pe(&line, &row->cells[fields - 1]) &&
           words_from_right(line, &row->cells[MIN], 1, &line) &&
           take_pe(&line, &row->cells[MAX_PE]) &&
           words_from_right(line, row->cells, MAX_PE, &row->name);
}

static bool closes_summary(Text line) {
    return text_starts(text_trim(line), TEXT("CPU TIMES"));
}

static const PrintedField summary_fields[] = {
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
#define RANK_SHAPE(role, ...) \
    {.take_lead = take_row_number, \
     .fields = (const PrintedField[]){{"CALLS", FIELD_COUNT, SUMMARY_CALLS, NULL}, \
                                    {"TOT CPU", FIELD_DECIMAL, NO_ROLE, "cpu_s"}, OTHER("AVERAGE"), \
                                    {"TOT WALL", FIELD_DECIMAL, role, NULL}, OTHER("AVERAGE"), \
                                    __VA_ARGS__, {0}}}
#define SUMMARY_SHAPE(metric_) \
    {.metric = (metric_), .fields = summary_fields, .split = split_summary, \
     .take_lead = take_row_number, .closes = closes_summary}
/* clang-format on */

typedef struct {
    RowShape rank, summary;
} Half;

static const Half self_half = {
    RANK_SHAPE(SUMMARY_SELF, OTHER("% CPU"), OTHER("% WALL"), OTHER("SPEED-UP")),
    SUMMARY_SHAPE("self_s")};
static const Half incl_half = {RANK_SHAPE(SUMMARY_INCL, OTHER("SPEED-UP")),
                               SUMMARY_SHAPE("incl_s")};

/* Reading */

typedef struct {
    double wall, longest_wall; /* each 0 until it is stated */
    Index index;               /* of the last row */
    bool is_intermediate;      /* the half is of a part of the run */
    bool in_half;              /* the last title was one of the half that is asked for */
    bool expects_summary;
    bool has_half, has_other_half;
} Um;

static const Half *wanted_half(const Reading *reading) {
    const char *metric = report_options(reading->report)->metric;
    return metric && strcmp(metric, "self_s") == 0 ? &self_half : &incl_half;
}

static bool has_rank_table(const Reading *reading) {
    return reading->table.shape == &wanted_half(reading)->rank;
}

/* The rank's table comes first, but gives way to the summary unless it is asked for. */
static void end_table(Reading *reading) {
    Timings *table = &reading->table;
    if (!has_rank_table(reading) || !table->is_wanted ||
        !report_wants(reading->report, KIND_SUMMARY))
        return;
    if (((Um *)reading->own)->expects_summary)
        timings_drop(table);
    else if (table->rank == 0)
        diag_note(table->place, "no summary follows rank 0's table, so its own times are given");
}

static void end_half(Reading *reading) {
    Um *um = reading->own;
    if (um->expects_summary && report_wants(reading->report, KIND_SUMMARY))
        report_error(reading->report,
                     "expected the summary's WALLCLOCK TIMES before this; the report was cut");
    reading_end_table(reading);
    um->in_half = um->expects_summary = false;
}

static void take_banner(Reading *reading) {
    end_half(reading);
    ((Um *)reading->own)->is_intermediate = text_has(reading->line, TEXT("INTERMEDIATE"));
}

static void take_wall(Reading *reading) {
    Um *um = reading->own;
    double time = um->is_intermediate ? UNKNOWN : number_after(reading->line, TEXT("Time:"));
    if (text_has(reading->line, TEXT("Maximum")))
        um->longest_wall = time;
    else
        um->wall = time;
}

static void end_rank_rows(Reading *reading) {
    if (has_rank_table(reading))
        timings_close(&reading->table);
}

static void expect_summary(Reading *reading) {
    Um *um = reading->own;
    end_rank_rows(reading);
    um->expects_summary = um->in_half;
    reading->ranks = reading->threads = UNKNOWN;
}

/* Builds by the Arm compiler repeat a line in place of a blank one, so any title can come twice. */
static void take_title(Reading *reading) {
    Um *um = reading->own;
    Timings *table = &reading->table;
    const Half *half = text_has(reading->line, TEXT("Non")) ? &self_half : &incl_half;
    if (reading->caught.count && reading->rank == NO_INDEX)
        return;
    if (um->is_intermediate) {
        report_skips(reading->report);
        diag_note(report_place(reading->report), "skipping intermediate timer output");
    } else if (half != wanted_half(reading)) {
        end_half(reading);
        um->has_other_half = true;
    } else if (reading->caught.count == 0) {
        end_rank_rows(reading);
        um->in_half = um->has_half = um->expects_summary = true;
    } else if (!has_rank_table(reading) || !table->is_open || um->index > 0) {
        end_half(reading);
        timings_begin(table, &half->rank, reading->line);
        table->rank = reading->rank;
        table->summary.run_s = um->wall != 0 ? um->wall : UNKNOWN;
        um->index = 0;
        um->in_half = um->has_half = true;
    }
}

static void begin_summary(Reading *reading) {
    Um *um = reading->own;
    if (!um->expects_summary)
        return;
    reading_end_table(reading);
    report_clear_all(reading->report);
    reading->run_s = um->longest_wall != 0 ? um->longest_wall : UNKNOWN;
    reading_begin_table(reading, &wanted_half(reading)->summary);
    reading->table.ranks = UNKNOWN;
    um->index = 0;
    um->expects_summary = false;
}

/* A rank that lacks the timer counts as 0. */
static void take_row(Reading *reading, PrintedRow *row) {
    Um *um = reading->own;
    Index index = number_leading_index(reading->line);
    if (index <= um->index)
        return;
    um->index = index;
    if (!has_rank_table(reading)) {
        double *value = row->summary.value;
        value[SUMMARY_RANKS] = value[SUMMARY_MIN] > 0 ? reading->ranks : UNKNOWN;
        derive_sample_stdev(&row->summary, reading->ranks);
    }
    timings_add(&reading->table, row);
}

static void end_file(Reading *reading) {
    Um *um = reading->own;
    const Half *half = wanted_half(reading);
    end_half(reading);
    if (um->has_other_half && !um->has_half)
        report_error(
            reading->report,
            "expected the half of the report that gives %s, found only the other; try --metric %s",
            half->summary.metric, (half == &self_half ? &incl_half : &self_half)->summary.metric);
}

enum {
    TAKE_BANNER = 1,
    TAKE_WALL,
    EXPECT_SUMMARY,
    END_RANK_ROWS,
    TAKE_TITLE,
    BEGIN_SUMMARY,
    LFRIC_TAKE_HEADING,
    LFRIC_TAKE_ROW
};
static Action *const actions[] = {NULL,           take_banner,        take_wall,
                                  expect_summary, end_rank_rows,      take_title,
                                  begin_summary,  lfric_take_heading, lfric_take_row};

static const LineRule rules[] = {
    {"*TIMER OUTPUT", LINE_FACT, .action = TAKE_BANNER},
    {"*Elapsed Wallclock Time:", LINE_FACT, .action = TAKE_WALL},
    {"*MPP Timing information", LINE_OTHER, .action = EXPECT_SUMMARY},
    {"*{ranks}  processors in* configuration", LINE_FACT, .action = END_RANK_ROWS},
    {"*Number of OMP threads*:{threads}", .role = LINE_FACT},
    {"Non-Inclusive Timer Summary for PE{rank}", LINE_SIGN, .action = TAKE_TITLE},
    {"Inclusive Timer Summary for PE{rank}", LINE_SIGN, .action = TAKE_TITLE},
    {"MPP : Non* Inclusive timer summary$", LINE_SIGN, .action = TAKE_TITLE},
    {"MPP : Inclusive timer summary$", LINE_SIGN, .action = TAKE_TITLE},
    {"WALLCLOCK  TIMES$", LINE_OTHER, .action = BEGIN_SUMMARY},
    {"ROUTINE ", .role = LINE_OTHER},
    {"N  ROUTINE ", .role = LINE_OTHER},
    {"||=  Routine *time(s)", LINE_SIGN, .action = LFRIC_TAKE_HEADING},
    {"||", LINE_OTHER, .action = LFRIC_TAKE_ROW},
    {0},
};

static const FileName file_names[] = {
    {"*.fort6.pe#", .role = FILE_LOG}, {"timer.txt", .role = FILE_SUMMARY}, {0}};

static const Paste pastes[] = {{A_DECIMAL " +\\( *[0-9]+\\)" A_DECIMAL " +\\( *[0-9]+\\)$",
                                "MPP : Inclusive timer summary", NULL},
                               {"^ *\\|\\|[^|]+(\\|\\| *[0-9.]+){6}\\|\\|$",
                                "||= Routine =||= min time(s) =||= mean time(s) =||= max time(s) "
                                "=||= No. calls =||= %time =||= time per call(s) =||",
                                ""},
                               {0}};

const Signature um_signature = {
    "um",
    "a timer report of the Unified Model or LFRic",
    .rules = rules,
    .columns = (const Column[]){REAL_COLUMN("median", UNIT_OF_METRIC),
                                NAMED_COLUMN("omp_threads"),
                                SECONDS_COLUMN("cpu_s", COMBINE_SUM),
                                NAMED_COLUMN("rank0_calls"),
                                {0}},
    .pastes = pastes,
};

const Format um_format = {&um_signature,
                          read_described,
                          &(const Description){take_row, .actions = actions, .end_table = end_table,
                                               .end_file = end_file, .own_size = sizeof(Um)},
                          .kind = KIND_SUMMARY,
                          .other_kind = KIND_TIMER,
                          .file_names = file_names,
                          .has_both_metrics = true,
                          .facts = "run_threads rank_calls",
                          .has_few_writers = true};
