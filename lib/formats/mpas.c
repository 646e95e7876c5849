/* The timer table at the end of an MPAS log:
 *
 *       timer_name         total  calls      min      max      avg  pct_tot  pct_par  par_eff
 *     1 total time      50.00000      1 49.00000 50.00000 49.50000   100.00     0.00     0.99
 *     2  initialize      5.00000      2  1.00000  4.00000  2.00000    10.00    10.00     0.80
 *
 * total is the slowest rank's. calls is the writer's own, and min, max and avg are of one call. */
#include "convert/reader/described.h"
#include "formats/formats.h"

enum { PAR_EFF = 7 };

static bool take_level_number(PrintedRow *row) {
    Index level = 0;
    Text word = text_take_word(&row->name);
    if (!is_digits(word) || !number_parse_index(word, &level) || level == 0)
        return false;
    row->level = (size_t)level - 1;
    return true;
}

static const RowShape shape = {
    .metric = "incl_s",
    .name_heading = "timer_name",
    .fields = (const PrintedField[]){{"total", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                     {"calls", FIELD_COUNT, SUMMARY_CALLS, NULL},
                                     {"min", FIELD_DECIMAL, SUMMARY_MIN, "call_min"},
                                     {"max", FIELD_DECIMAL, NO_ROLE, "call_max"},
                                     {"avg", FIELD_DECIMAL, SUMMARY_MEAN, "call_mean"},
                                     {"pct_tot", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"pct_par", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"par_eff", FIELD_DECIMAL, NO_ROLE, "par_eff"},
                                     {0}},
    .widths = (const size_t[]){15, 10, 15, 15, 15, 9, 11, 11},
    .rank_calls = "calls",
    .take_lead = take_level_number,
    .expected = "a level, a name and 8 numbers",
};

/* The mean is implied twice. avg has too few digits where calls are short. */
static double mean_of(const PrintedRow *row) {
    const double *value = row->summary.value;
    double total = value[SUMMARY_MAX];
    double mean = total / value[SUMMARY_CALLS] >= 0.001
                      ? value[SUMMARY_MEAN] * value[SUMMARY_CALLS]
                      : total * number_or_unknown(row->cells[PAR_EFF]);
    return mean > total ? total : mean;
}

/* A timer outside parallel regions counts as 0 on all threads but one, which halves the root's
 * average at least. The margin is for rounding, which is coarse in single precision. */
static void take_row(Reading *reading, PrintedRow *row) {
    bool *has_threads = reading->own;
    double *value = row->summary.value;
    bool is_first = reading->table.summary.rows.count == 0;
    if (is_first)
        *has_threads = row->level == 0 && value[SUMMARY_MEAN] < 0.999 * value[SUMMARY_MIN];
    if (*has_threads)
        diag_note(report_place(reading->report),
                  "MPAS averaged over idle threads too, so only the maxima are known");
    derive_value(&row->summary, SUMMARY_MEAN, *has_threads ? UNKNOWN : mean_of(row));
    if (*has_threads || value[SUMMARY_CALLS] != 1)
        value[SUMMARY_MIN] = UNKNOWN;
    if (reading->ranks == 1 && !*has_threads)
        derive_single_sample(&row->summary, SUMMARY_MAX);
    if (is_first && row->level == 0)
        reading->table.summary.run_s = value[*has_threads ? SUMMARY_MAX : SUMMARY_MEAN];
    derive_equal_calls(&row->summary, reading->ranks);
    timings_add(&reading->table, row);
}

static const LineRule rules[] = {
    {"*Beginning MPAS-{core}*for task{rank}  of{ranks}", .role = LINE_OPENS_RUN},
    {"Opened at{date*}", .role = LINE_FACT},
    {"timer_name", LINE_HEADING, .shape = &shape},
    {"timer_name  total  calls  min  max  avg  percent  efficiency$", LINE_REFUSED,
     .message = "this is the older MPAS timer table, of 2013 to 2015, which is not read: its rows "
                "form no tree"},
    {0},
};

/* Only rank 0's log is read. Its number has more digits in runs of 10000 ranks or more. */
static const FileName file_names[] = {{"log.*.0000.out", .role = FILE_RUN},
                                      {"log.*.00000.out", .role = FILE_RUN},
                                      {"log.*.000000.out", .role = FILE_RUN},
                                      {"log.*.0000.d?.out", .role = FILE_RUN},
                                      {"log.*.00000.d?.out", .role = FILE_RUN},
                                      {"log.*.000000.d?.out", .role = FILE_RUN},
                                      {0}};

static const Paste pastes[] = {
    {"^ *[0-9]+ .*" A_DECIMAL AN_INTEGER "( +[0-9]+\\.[0-9]{5}){3}( +[0-9]+\\.[0-9]{2}){3}$",
     "timer_name total calls min max avg pct_tot pct_par par_eff", "^ *1 "},
    {0}};

const Signature mpas_signature = {
    "mpas",
    "an MPAS timer table",
    .rules = rules,
    .columns = (const Column[]){NAMED_COLUMN("call_min"),
                                NAMED_COLUMN("call_max"),
                                NAMED_COLUMN("call_mean"),
                                REAL_COLUMN("par_eff", UNIT_NONE),
                                TEXT_COLUMN("core"),
                                {0}},
    .pastes = pastes,
};

const Format mpas_format = {&mpas_signature,
                            read_described,
                            .description = &(const Description){take_row, .own_size = sizeof(bool),
                                                                .ranks_repeat_table = true},
                            .kind = KIND_SUMMARY,
                            .is_tree = true,
                            .file_names = file_names,
                            .facts = "rank_calls"};
