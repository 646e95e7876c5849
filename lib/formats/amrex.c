/* AMReX's TinyProfiler. A table of self times is followed by one of inclusive times, in another
 * order, and the two are joined by name:
 *
 *     TinyProfiler total time across processes [min...avg...max]: 19.9 ... 20 ... 20.1
 *     Name             NCalls  Excl. Min  Excl. Avg  Excl. Max   Max %
 *     ----------------------------------------------------------------
 *     MLMG::solve()        40         11       12.5         15  74.63%
 *     ----------------------------------------------------------------
 */
#include "convert/reader/described.h"
#include "formats/formats.h"

enum { CALLS, MIN, AVG, MAX, MAX_PCT };

/* Without the %, the numbers of a cut row could be taken for other columns. */
static bool split(Text line, size_t fields, PrintedRow *row) {
    return text_ends(text_trim_end(line), TEXT("%")) &&
           words_from_right(line, row->cells, fields, &row->name);
}

/* clang-format off */
#define SHAPE(metric_, word) \
    {.metric = (metric_), .name_heading = "Name", .split = split, .rank_calls = "NCalls", .closes = is_rule_of_dashes, \
     .fields = (const PrintedField[]){{"NCalls", FIELD_COUNT, SUMMARY_CALLS, "calls_mean"}, \
                                    {word " Min", FIELD_NUMBER, SUMMARY_MIN, NULL}, \
                                    {word " Avg", FIELD_NUMBER, SUMMARY_MEAN, NULL}, \
                                    {word " Max", FIELD_NUMBER, SUMMARY_MAX, NULL}, \
                                    {"Max %", FIELD_NUMBER, NO_ROLE, NULL}, {0}}}
/* clang-format on */

static const RowShape self_shape = SHAPE("self_s", "Excl.");
static const RowShape incl_shape = SHAPE("incl_s", "Incl.");

typedef struct {
    Dict names;
    ARRAY(size_t) rows;              /* by name */
    bool has_mpi_line, has_omp_line; /* among the start-up lines so far */
    bool in_region;
    bool is_running; /* it has started, and has not been finalized */
} Amrex;

static bool wants_incl(const Reading *reading) {
    const char *metric = report_options(reading->report)->metric;
    return metric && strcmp(metric, "incl_s") == 0;
}

static void add_self(Reading *reading, PrintedRow *row) {
    Amrex *amrex = reading->own;
    double *value = row->summary.value;
    size_t index = reading->table.summary.rows.count;
    value[SUMMARY_SELF] = value[SUMMARY_MEAN] * reading->ranks;
    /* Without the title, the largest row's share gives the run's time. */
    double pct = number_or_unknown(row->cells[MAX_PCT]);
    if (index == 0 && !is_known(reading->table.summary.run_s) && pct >= 1)
        reading->table.summary.run_s = 100 * value[SUMMARY_MAX] / pct;
    if (wants_incl(reading))
        value[SUMMARY_MEAN] = value[SUMMARY_MIN] = value[SUMMARY_MAX] = UNKNOWN;
    derive_unequal_calls(&row->summary, reading->ranks);
    timings_add(&reading->table, row);
    if (index < reading->table.summary.rows.count &&
        dict_intern(&amrex->names, row->name) == amrex->rows.count)
        ARRAY_PUSH(amrex->rows, index);
}

/* A last row "Other" adds up the smallest timers, so only its mean self time is sound. */
static bool is_remainder(const RunSummary *summary, size_t index) {
    return index + 1 == summary->rows.count && text_is(summary->rows.items[index].name, "Other");
}

static void join_incl(Reading *reading, const PrintedRow *incl) {
    static const char *const extras[] = {
        [MIN] = "incl_min", [AVG] = "incl_mean", [MAX] = "incl_max"};
    Amrex *amrex = reading->own;
    Report *report = reading->report;
    RunSummary *summary = &reading->table.summary;
    size_t name = dict_find(&amrex->names, incl->name);
    if (name == NOT_FOUND && reading->table.is_wanted)
        diag_note(report_place(report), "skipping timers that the Excl. table lacks");
    if (name == NOT_FOUND || is_remainder(summary, amrex->rows.items[name]))
        return;
    Summary *row = &summary->rows.items[amrex->rows.items[name]];
    row->value[SUMMARY_INCL] = incl->summary.value[SUMMARY_MEAN] * reading->ranks;
    row->value[SUMMARY_RANKS] = incl->summary.value[SUMMARY_MIN] > 0 ? reading->ranks : UNKNOWN;
    for (SummaryColumn column = SUMMARY_MEAN; wants_incl(reading) && column <= SUMMARY_MAX;
         column++)
        summary_copy(row, column, &incl->summary, column);
    for (size_t i = MIN; i <= MAX; i++)
        report_change_summary(report, summary, amrex->rows.items[name], text_of(extras[i]),
                              report_real(report, incl->cells[i]));
}

static void take_row(Reading *reading, PrintedRow *row) {
    if (reading->table.shape == &self_shape)
        add_self(reading, row);
    else
        join_incl(reading, row);
}

static void forget_names(Amrex *amrex) {
    dict_free(&amrex->names);
    ARRAY_FREE(amrex->rows);
}

static void end_table(Reading *reading) {
    Amrex *amrex = reading->own;
    Timings *table = &reading->table;
    size_t count = table->summary.rows.count;
    if (count && table->shape == &self_shape && wants_incl(reading))
        report_error_at(reading->report, table->place,
                        "expected an Incl. table after this one, found none");
    else if (count && table->shape == &self_shape)
        diag_note(table->place, "no Incl. table follows, so inclusive times are unknown");
    if (count && is_remainder(&table->summary, count - 1)) {
        double *value = ARRAY_LAST(table->summary.rows).value;
        value[SUMMARY_MIN] = value[SUMMARY_MAX] = UNKNOWN;
    }
    forget_names(amrex);
}

static void begin_self(Reading *reading) {
    if (((Amrex *)reading->own)->in_region)
        return;
    reading_begin_table(reading, &self_shape);
    reading->table.summary.metric = wants_incl(reading) ? TEXT("incl_s") : TEXT("self_s");
    reading->table.ranks = reading->run_s = UNKNOWN;
}

static void begin_incl(Reading *reading) {
    Timings *table = &reading->table;
    if (((Amrex *)reading->own)->in_region)
        return;
    if (table->shape != &self_shape) {
        report_error(reading->report, "expected an Excl. table before this one, found none");
        return;
    }
    timings_close(table);
    table->shape = &incl_shape;
    table->place = report_place(reading->report);
    timings_resume(table, reading->line);
}

static void enter_region(Reading *reading) {
    ((Amrex *)reading->own)->in_region = true;
}

static void leave_region(Reading *reading) {
    ((Amrex *)reading->own)->in_region = false;
}

/* Unequal times show that the line with the ranks was lost. */
static void take_total(Reading *reading) {
    if (((Amrex *)reading->own)->is_running && reading->table.shape &&
        reading->run_s >= reading->table.summary.run_s) {
        diag_note(
            reading->table.place,
            "skipping a report that was printed while the run went on, as a later one includes it");
        timings_drop(&reading->table);
        forget_names(reading->own);
    }
    reading_end_table(reading);
    leave_region(reading);
    if (reading->ranks == 1 && number_or_unknown(caught_word(reading, "min")) < reading->run_s)
        reading->ranks = UNKNOWN;
}

static void take_mpi_line(Reading *reading) {
    Amrex *amrex = reading->own;
    amrex->has_mpi_line = true;
    amrex->has_omp_line = false;
}

static void take_omp_line(Reading *reading) {
    ((Amrex *)reading->own)->has_omp_line = true;
}

/* A build without MPI or OpenMP prints only this one of the three start-up lines. */
static void end_start_up(Reading *reading) {
    Amrex *amrex = reading->own;
    reading_end_table(reading);
    report_clear_all(reading->report);
    if (!amrex->has_mpi_line)
        reading->ranks = 1;
    if (!amrex->has_omp_line)
        reading->threads = UNKNOWN;
    amrex->has_mpi_line = amrex->has_omp_line = false;
    amrex->is_running = true;
}

static void end_run(Reading *reading) {
    ((Amrex *)reading->own)->is_running = false;
}

enum {
    TAKE_MPI_LINE = 1,
    TAKE_OMP_LINE,
    END_START_UP,
    TAKE_TOTAL,
    BEGIN_SELF,
    BEGIN_INCL,
    ENTER_REGION,
    LEAVE_REGION,
    END_RUN
};
static Action *const actions[] = {NULL,         take_mpi_line, take_omp_line, end_start_up,
                                  take_total,   begin_self,    begin_incl,    enter_region,
                                  leave_region, end_run};

static const LineRule rules[] = {
    {"*MPI initialized with{ranks} MPI processes$", LINE_OPENS_RUN, .action = TAKE_MPI_LINE},
    {"*OMP initialized with{threads} OMP threads$", LINE_FACT, .action = TAKE_OMP_LINE},
    {"*AMReX (*) initialized$", LINE_FACT, .action = END_START_UP},
    {"TinyProfiler total time across processes [min...avg...max]:{min} ...{run_s}", LINE_SIGN,
     .action = TAKE_TOTAL},
    {"Name  NCalls  Excl. Min", LINE_SIGN, BEGIN_SELF, .shape = &self_shape},
    {"Name  NCalls  Incl. Min", LINE_SIGN, BEGIN_INCL, .shape = &incl_shape},
    {"BEGIN REGION ", LINE_SKIPPED, ENTER_REGION,
     .message = "skipping the tables of regions, which repeat time"},
    {"*AMReX (*) finalized$", LINE_OPENS_RUN, .action = END_RUN},
    {"END REGION ", LINE_OTHER, .action = LEAVE_REGION},
    {"*TinyProfilers not properly nested", LINE_NOTED,
     .message = "the timers were not properly nested, so self times are unsound"},
    {0},
};

static const Paste pastes[] = {{AN_INTEGER A_NUMBER A_NUMBER A_NUMBER A_DECIMAL "%$",
                                "Name  NCalls  Excl. Min  Excl. Avg  Excl. Max  Max %", NULL},
                               {0}};

const Signature amrex_signature = {
    "amrex",
    "an AMReX TinyProfiler report",
    .rules = rules,
    .columns = (const Column[]){NAMED_COLUMN("calls_mean"),
                                NAMED_COLUMN("incl_mean"),
                                SECONDS_COLUMN("incl_min", COMBINE_MIN),
                                SECONDS_COLUMN("incl_max", COMBINE_MAX),
                                NAMED_COLUMN("omp_threads"),
                                {0}},
    .pastes = pastes,
};

const Format amrex_format = {&amrex_signature,
                             read_described,
                             &(const Description){take_row, .actions = actions,
                                                  .end_table = end_table,
                                                  .own_size = sizeof(Amrex)},
                             .kind = KIND_SUMMARY,
                             .has_both_metrics = true,
                             .facts = "run_threads rank_calls incl_mean"};
