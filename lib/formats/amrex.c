/* AMReX's TinyProfiler. A table of self times is followed by one of inclusive times, in another
 * order, and the two are joined by name:
 *
 *     TinyProfiler total time across processes [min...avg...max]: 19.9 ... 20 ... 20.1
 *     Name             NCalls  Excl. Min  Excl. Avg  Excl. Max   Max %
 *     ----------------------------------------------------------------
 *     MLMG::solve()        40         11       12.5         15  74.63%
 *     ----------------------------------------------------------------
 */
#include "base/words.h"
#include "convert/damage.h"
#include "convert/derive.h"
#include "convert/table.h"
#include "formats/formats.h"

#define TOTAL "TinyProfiler total time across processes [min...avg...max]:"

enum { CALLS, MIN, AVG, MAX };

/* Without the %, the numbers of a cut row could be taken for other columns. */
static bool split(Text line, size_t fields, TableRow *row) {
    return text_ends(text_trim_end(line), TEXT("%")) &&
           words_from_right(line, row->cells, fields, &row->name);
}

static bool closes(Text line) {
    return table_is_rule(line, '-');
}

/* clang-format off */
#define LAYOUT(metric_, word) \
    {.metric = (metric_), .name_heading = "Name", .split = split, .closes = closes, \
     .fields = (const TableField[]){{"NCalls", FIELD_COUNT, SUMMARY_CALLS, "calls_mean"}, \
                                    {word " Min", FIELD_NUMBER, SUMMARY_MIN, NULL}, \
                                    {word " Avg", FIELD_NUMBER, SUMMARY_MEAN, NULL}, \
                                    {word " Max", FIELD_NUMBER, SUMMARY_MAX, NULL}, \
                                    {"Max %", FIELD_NUMBER, NO_ROLE, NULL}, {0}}}
/* clang-format on */

static const TableLayout self_layout = LAYOUT("self_s", "Excl.");
static const TableLayout incl_layout = LAYOUT("incl_s", "Incl.");

static const TableLayout *layout_of(Text line) {
    if (!text_starts(text_trim(line), TEXT("Name ")))
        return NULL;
    return table_is_heading(&self_layout, line)   ? &self_layout
           : table_is_heading(&incl_layout, line) ? &incl_layout
                                                  : NULL;
}

static bool identifies(Text line) {
    return is_known(number_after(line, TEXT(TOTAL))) || layout_of(line);
}

typedef struct {
    double ranks, threads;
} StartUp;

typedef struct {
    ReportTable self, incl; /* the first holds the records */
    Dict names;
    ARRAY(size_t) rows; /* by name */
    StartUp run, next;  /* of the latest run, and of one whose start-up lines are not complete */
    double run_s;
    bool wants_incl, in_region;
} Amrex;

static void add_self(Amrex *amrex, TableRow *row) {
    double *value = row->summary.value;
    size_t index = amrex->self.summary.rows.count;
    value[SUMMARY_SELF] = value[SUMMARY_MEAN] * amrex->run.ranks;
    if (amrex->wants_incl)
        value[SUMMARY_MEAN] = value[SUMMARY_MIN] = value[SUMMARY_MAX] = UNKNOWN;
    derive_unequal_calls(&row->summary, amrex->run.ranks);
    table_add(&amrex->self, row);
    if (index < amrex->self.summary.rows.count &&
        dict_intern(&amrex->names, row->name) == amrex->rows.count)
        ARRAY_PUSH(amrex->rows, index);
}

/* A last row "Other" adds up the smallest timers, so only its mean self time is sound. */
static bool is_remainder(const RunSummary *summary, size_t index) {
    return index + 1 == summary->rows.count && text_is(summary->rows.items[index].name, "Other");
}

static void join_incl(Amrex *amrex, const TableRow *incl) {
    static const char *const extras[] = {
        [MIN] = "incl_min", [AVG] = "incl_mean", [MAX] = "incl_max"};
    Report *report = amrex->self.report;
    RunSummary *summary = &amrex->self.summary;
    size_t name = dict_find(&amrex->names, incl->name);
    if (name == NOT_FOUND && amrex->self.is_wanted)
        diag_note(report_place(report), "skipping timers that the Excl. table lacks");
    if (name == NOT_FOUND || is_remainder(summary, amrex->rows.items[name]))
        return;
    Summary *row = &summary->rows.items[amrex->rows.items[name]];
    row->value[SUMMARY_INCL] = incl->summary.value[SUMMARY_MEAN] * amrex->run.ranks;
    row->value[SUMMARY_RANKS] = incl->summary.value[SUMMARY_MIN] > 0 ? amrex->run.ranks : UNKNOWN;
    for (SummaryColumn column = SUMMARY_MEAN; amrex->wants_incl && column <= SUMMARY_MAX; column++)
        summary_copy(row, column, &incl->summary, column);
    for (size_t i = MIN; i <= MAX; i++)
        report_change_summary(report, summary, amrex->rows.items[name], text_of(extras[i]),
                              report_real(report, incl->cells[i]));
}

static void end_report(Amrex *amrex) {
    ReportTable *self = &amrex->self;
    size_t count = self->summary.rows.count;
    if (count && !amrex->incl.layout && amrex->wants_incl)
        report_error_at(self->report, self->place,
                        "expected an Incl. table after this one, found none");
    else if (count && !amrex->incl.layout)
        diag_note(self->place, "no Incl. table follows, so inclusive times are unknown");
    if (count && is_remainder(&self->summary, count - 1))
        ARRAY_LAST(self->summary.rows).value[SUMMARY_MIN] =
            ARRAY_LAST(self->summary.rows).value[SUMMARY_MAX] = UNKNOWN;
    table_close(&amrex->incl);
    table_drop(&amrex->incl);
    table_expect_rows(self);
    table_write(self);
    dict_clear(&amrex->names);
    amrex->rows.count = 0;
}

static void begin_table(Amrex *amrex, const TableLayout *layout, Text heading) {
    ReportTable *self = &amrex->self;
    if (layout == &self_layout) {
        end_report(amrex);
        report_set(self->report, TEXT("omp_threads"),
                   report_count(self->report, report_computed(self->report, amrex->run.threads)));
        table_begin(self, layout, heading);
        self->summary.metric = amrex->wants_incl ? TEXT("incl_s") : TEXT("self_s");
        self->summary.run_s = amrex->run_s;
        self->summary.run_ranks = self->n = amrex->run.ranks;
        amrex->run_s = UNKNOWN;
    } else if (self->layout && !amrex->incl.layout) {
        table_close(self);
        table_begin(&amrex->incl, layout, heading);
    } else {
        report_error(self->report, "expected an Excl. table before this one, found none");
    }
}

/* The text is "MIN ... AVG ... MAX". Unequal times show that the line with the ranks was lost. */
static void begin_report(Amrex *amrex, Text text) {
    end_report(amrex);
    amrex->in_region = false;
    amrex->run_s = number_after(text, TEXT(" ... "));
    if (amrex->run.ranks == 1 && number_after(text, TEXT(" ")) < amrex->run_s)
        amrex->run.ranks = UNKNOWN;
}

/* A build without MPI prints only the last of the three lines. */
static void take_start_up(Amrex *amrex, Text line) {
    if (text_ends(line, TEXT(" MPI processes")) && text_has(line, TEXT("MPI initialized with"))) {
        end_report(amrex);
        amrex->run = amrex->next = (StartUp){ranks_after(line, TEXT("initialized with")), UNKNOWN};
    } else if (text_ends(line, TEXT(" OMP threads")) &&
               text_has(line, TEXT("OMP initialized with"))) {
        amrex->run.threads = amrex->next.threads = number_after(line, TEXT("initialized with"));
    } else if (text_ends(line, TEXT(") initialized")) && text_has(line, TEXT("AMReX ("))) {
        end_report(amrex);
        amrex->run = amrex->next;
        amrex->next = (StartUp){1, UNKNOWN};
    }
}

/* Returns whether the line is one that lies between tables. */
static bool take_between(Amrex *amrex, Text line) {
    Report *report = amrex->self.report;
    const TableLayout *layout = layout_of(line);
    if (text_skip_past(&line, TEXT(TOTAL))) {
        begin_report(amrex, line);
    } else if (text_starts(text_trim(line), TEXT("BEGIN REGION "))) {
        amrex->in_region = true;
        report_skips(report);
        diag_note(report_place(report), "skipping the tables of regions, which repeat time");
    } else if (text_starts(text_trim(line), TEXT("END REGION "))) {
        amrex->in_region = false;
    } else if (text_has(line, TEXT("TinyProfilers not properly nested"))) {
        diag_note(report_place(report),
                  "the timers were not properly nested, so self times are unsound");
    } else if (layout && !amrex->in_region) {
        begin_table(amrex, layout, line);
    } else {
        return false;
    }
    return true;
}

static void read_amrex(Report *report) {
    const char *metric = report_options(report)->metric;
    Amrex amrex = {.self = {.report = report},
                   .incl = {.report = report},
                   .run = {UNKNOWN, UNKNOWN},
                   .next = {1, UNKNOWN},
                   .run_s = UNKNOWN,
                   .wants_incl = metric && strcmp(metric, "incl_s") == 0};
    for (Text line; report_line(report, &line);) {
        TableRow row;
        take_start_up(&amrex, text_trim(line));
        if (take_between(&amrex, line) || amrex.in_region)
            continue;
        if (table_row(&amrex.self, line, &row))
            add_self(&amrex, &row);
        else if (table_row(&amrex.incl, line, &row))
            join_incl(&amrex, &row);
    }
    end_report(&amrex);
    table_finish(&amrex.self);
    table_finish(&amrex.incl);
    dict_free(&amrex.names);
    ARRAY_FREE(amrex.rows);
}

const Signature amrex_signature = {
    .name = "amrex",
    .title = "an AMReX TinyProfiler report",
    .marks = "TinyProfiler\nExcl. Min\nIncl. Min\nMPI initialized\nOMP initialized\nAMReX (\nBEGIN "
             "REGION",
    .identifies = identifies,
};

const Format amrex_format = {
    .signature = &amrex_signature,
    .read = read_amrex,
    .kind = KIND_SUMMARY,
    .other_kind = KIND_OTHER,
    .columns = "calls_mean incl_mean incl_min incl_max omp_threads",
    .has_both_metrics = true,
};
