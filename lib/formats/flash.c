/* The tables at the end of a FLASH or Flash-X log: one process's, and then the statistics.
 *
 *     perf_summary: code performance summary statistics
 *       seconds in monitoring period :               50.000
 *     accounting unit        max/proc (s)  min/proc (s) avg/proc (s)   num calls
 *     ---------------------------------------------------------------------------
 *     evolution                    41.000        39.000       40.000           1
 *      hydro                       30.000        20.000       25.000         200
 *     ===========================================================================
 */
#include "convert/reader/described.h"
#include "formats/formats.h"

static const RowShape process_shape = {
    .name_heading = "accounting unit",
    .fields = (const PrintedField[]){{"time sec", FIELD_DECIMAL, SUMMARY_INCL, NULL},
                                     {"num calls", FIELD_COUNT, SUMMARY_CALLS, NULL},
                                     {"secs avg", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"time pct", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {0}},
    .level_indent = 1,
    .closes = is_rule_of_equals,
};

static const RowShape statistics_shape = {
    .metric = "incl_s",
    .rank_calls = "num calls",
    .name_heading = "accounting unit",
    .fields = (const PrintedField[]){{"max/proc (s)", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                     {"min/proc (s)", FIELD_DECIMAL, SUMMARY_MIN, NULL},
                                     {"avg/proc (s)", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
                                     {"num calls", FIELD_COUNT, SUMMARY_CALLS, "calls_rank0"},
                                     {0}},
    .level_indent = 1,
    .closes = is_rule_of_equals,
};

/* Old logs name no process, and are rank 0's. */
static void take_title(Reading *reading) {
    if (reading->caught.count == 0)
        reading->rank = 0;
    report_set(reading->report, TEXT("steps"), TEXT(""));
}

static void note_missing_statistics(Reading *reading) {
    if (!report_wants(reading->report, KIND_TIMER))
        diag_note(report_place(reading->report), "FLASH says here why it left out the statistics");
}

static void take_row(Reading *reading, PrintedRow *row) {
    reading->table.thread = NO_INDEX;
    if (reading->table.shape == &statistics_shape)
        derive_unequal_calls(&row->summary, reading->ranks);
    timings_add(&reading->table, row);
}

#define TITLE "perf_summary: code performance summary"

enum { TAKE_TITLE = 1, NOTE_MISSING_STATISTICS };
static Action *const actions[] = {NULL, take_title, note_missing_statistics};

static const LineRule rules[] = {
    {"*FLASH log file:{date*}", .role = LINE_OPENS_RUN},
    {"*Number of MPI tasks:{ranks}", .role = LINE_FACT},
    {TITLE "*for process{rank}", LINE_TITLE, TAKE_TITLE, .message = "accounting unit ..."},
    {TITLE, LINE_TITLE, TAKE_TITLE, .message = "accounting unit ..."},
    {"seconds in monitoring period*:{run_s}", .role = LINE_OTHER},
    {"number of evolution steps*:{steps}", .role = LINE_OTHER},
    {"accounting unit", LINE_HEADING, .shape = &process_shape},
    {"accounting unit", LINE_HEADING, .shape = &statistics_shape},
    {"*Not writing timer", LINE_OTHER, .action = NOTE_MISSING_STATISTICS},
    {"perf_summary: Timers from all procs", LINE_SKIPPED,
     .message = "skipping the table that has a column for each rank"},
    {0},
};

/* The log repeats rank 0's table, so it is read only if the ranks wrote no files. */
static const FileName file_names[] = {
    {"timer_summary_#", .role = FILE_RANK}, {"flash.log", FILE_SUMMARY, 1, 0}, {0}};

static const Paste pastes[] = {{"^ +[a-zA-Z].*( +[0-9]+\\.[0-9]{3}){3}" AN_INTEGER
                                "$|^ +[a-zA-Z].* [0-9]+\\.[0-9]{3}" AN_INTEGER
                                "( +[0-9]+\\.[0-9]{3}){2}$",
                                "accounting unit ...", NULL},
                               {0}};

const Signature flash_signature = {
    "flash",
    "a FLASH performance summary",
    .rules = rules,
    .columns = (const Column[]){NAMED_COLUMN("calls_rank0"), NAMED_COLUMN("steps"), {0}},
    .pastes = pastes,
};

const Format flash_format = {&flash_signature,
                             read_described,
                             &(const Description){take_row, .actions = actions},
                             .kind = KIND_TIMER,
                             .other_kind = KIND_SUMMARY,
                             .is_tree = true,
                             .file_names = file_names,
                             .facts = "steps rank_calls",
                             .has_few_writers = true};
