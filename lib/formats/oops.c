/*  OOPS_STATS ------ Parallel Timing Statistics (  24 MPI tasks) ------
 *  OOPS_STATS Name               :  min (ms)  max (ms)  avg (ms)  % total  imbal (%)
 *  OOPS_STATS oops::State::read  :   5900.00   6100.00   6000.00     7.50       3.33
 *
 * Rank 0's own table comes before this one. Each title is also its table's closing line. */
#include "convert/reader/described.h"
#include "formats/formats.h"

static bool split(Text line, size_t fields, PrintedRow *row) {
    line = text_trim(line);
    return text_skip(&line, TEXT("OOPS_STATS ")) &&
           words_from_right(line, row->cells, fields, &row->name) &&
           text_drop_suffix(&row->name, TEXT(":"));
}

static bool is_title(Text line) {
    return text_has(line, TEXT("Timing Statistics"));
}

static const RowShape rank_shape = {
    .name_heading = "OOPS_STATS Name :",
    .fields = (const PrintedField[]){{"total (ms)", FIELD_NUMBER, SUMMARY_INCL, NULL},
                                     {"count", FIELD_COUNT, SUMMARY_CALLS, NULL},
                                     {"time/call (ms)", FIELD_NUMBER, NO_ROLE, NULL},
                                     {0}},
    .split = split,
    .closes = is_title,
};

static const RowShape summary_shape = {
    .metric = "incl_s",
    .name_heading = "OOPS_STATS Name :",
    .fields = (const PrintedField[]){{"min (ms)", FIELD_NUMBER, SUMMARY_MIN, NULL},
                                     {"max (ms)", FIELD_NUMBER, SUMMARY_MAX, NULL},
                                     {"avg (ms)", FIELD_NUMBER, SUMMARY_MEAN, NULL},
                                     {"% total", FIELD_NUMBER, NO_ROLE, NULL},
                                     {"imbal (%)", FIELD_NUMBER, NO_ROLE, NULL},
                                     {0}},
    .split = split,
    .closes = is_title,
};

static void take_row(Reading *reading, PrintedRow *row) {
    static const SummaryColumn times[] = {SUMMARY_MIN, SUMMARY_MAX, SUMMARY_MEAN, SUMMARY_INCL};
    Summary *summary = &row->summary;
    for (size_t i = 0; i < COUNT_OF(times); i++)
        derive_value(summary, times[i], summary->value[times[i]] / 1000);
    if (text_is(row->name, "util::Timers::Total"))
        reading->table.summary.run_s =
            fmax(summary->value[SUMMARY_MEAN], summary->value[SUMMARY_INCL]);
    if (!text_is(row->name, "util::Timers::measured"))
        timings_add(&reading->table, row);
}

static void take_title(Reading *reading) {
    PrintedRow unused;
    timings_row(&reading->table, reading->line, &unused);
    reading_end_table(reading);
}

/* What ctest puts before a line is the number of a test, and no rank. */
static void begin_rank(Reading *reading) {
    reading->rank = 0;
    if (report_wants(reading->report, KIND_SUMMARY))
        report_skips(reading->report);
    else
        reading_begin_table(reading, &rank_shape);
}

enum { TAKE_TITLE = 1, BEGIN_RANK };
static Action *const actions[] = {NULL, take_title, begin_rank};

static const LineRule rules[] = {
    {"OOPS_STATS *Parallel Timing Statistics ({ranks}", LINE_SIGN, .action = TAKE_TITLE},
    {"OOPS_STATS -* Timing Statistics -", LINE_SIGN, .action = TAKE_TITLE},
    {"OOPS_STATS Name", LINE_SIGN, BEGIN_RANK, .shape = &rank_shape},
    {"OOPS_STATS Name", LINE_HEADING, .shape = &summary_shape},
    {0},
};

static const Paste pastes[] = {{"^ *OOPS_STATS .*:(" A_DECIMAL "){5}",
                                "OOPS_STATS Name : min (ms) max (ms) avg (ms) % total imbal (%)",
                                "."},
                               {0}};

const Signature oops_signature = {"oops", "JEDI's timing statistics", .rules = rules,
                                  .pastes = pastes};

const Format oops_format = {&oops_signature,
                            read_described,
                            &(const Description){take_row, .actions = actions},
                            .kind = KIND_SUMMARY,
                            .precedence = PRECEDENCE_SECOND,
                            .other_kind = KIND_TIMER,
                            .has_few_writers = true};
