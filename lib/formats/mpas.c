/* The timer table at the end of an MPAS log:
 *
 *       timer_name         total  calls      min      max      avg  pct_tot  pct_par  par_eff
 *     1 total time      50.00000      1 49.00000 50.00000 49.50000   100.00     0.00     0.99
 *     2  initialize      5.00000      2  1.00000  4.00000  2.00000    10.00    10.00     0.80
 *
 * total is the slowest rank's. calls is the writer's own, and min, max and avg are of one call. */
#include "base/words.h"
#include "convert/damage.h"
#include "convert/derive.h"
#include "convert/table.h"
#include "formats/formats.h"

enum { PAR_EFF = 7 };

static bool take_level(TableRow *row) {
    Index level = 0;
    Text word = text_take_word(&row->name);
    if (!is_digits(word) || !number_parse_index(word, &level) || level == 0)
        return false;
    row->level = (size_t)level - 1;
    return true;
}

/* Stars fill their field and so touch its neighbours. Then only the widths part the cells. */
static bool split(Text line, size_t fields, TableRow *row) {
    static const size_t widths[] = {15, 10, 15, 15, 15, 9, 11, 11};
    if (!text_has(line, TEXT("***************")))
        return words_from_right(line, row->cells, fields, &row->name);
    row->name = text_trim_end(line);
    for (size_t i = fields; i-- > 0;)
        if (!table_take_cell(&row->name, widths[i], &row->cells[i]))
            return false;
    return true;
}

static const TableLayout layout = {
    .metric = "incl_s",
    .name_heading = "timer_name",
    .fields = (const TableField[]){{"total", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                   {"calls", FIELD_COUNT, SUMMARY_CALLS, NULL},
                                   {"min", FIELD_DECIMAL, SUMMARY_MIN, "call_min"},
                                   {"max", FIELD_DECIMAL, NO_ROLE, "call_max"},
                                   {"avg", FIELD_DECIMAL, SUMMARY_MEAN, "call_mean"},
                                   {"pct_tot", FIELD_DECIMAL, NO_ROLE, NULL},
                                   {"pct_par", FIELD_DECIMAL, NO_ROLE, NULL},
                                   {"par_eff", FIELD_DECIMAL, NO_ROLE, "par_eff"},
                                   {0}},
    .split = split,
    .take_lead = take_level,
    .expected = "a level, a name and 8 numbers",
};

static bool is_old_heading(Text line) {
    return text_has_words(line, TEXT("timer_name total calls min max avg percent efficiency"));
}

static bool identifies(Text line) {
    return text_starts(text_trim(line), TEXT("timer_name")) &&
           (table_is_heading(&layout, line) || is_old_heading(line));
}

typedef struct {
    ReportTable table;
    double ranks, rank; /* as the log's first lines state them */
    bool has_threads;
} Mpas;

/* A timer outside parallel regions counts as 0 on all threads but one, which halves its average at
 * least. The margin is for rounding, which is coarse in single precision. */
static void take_root(Mpas *mpas, const double value[]) {
    mpas->has_threads = value[SUMMARY_MEAN] < 0.999 * value[SUMMARY_MIN];
    if (mpas->has_threads)
        diag_note(report_place(mpas->table.report),
                  "MPAS averaged over idle threads too, so only the maxima are known");
}

/* The mean is implied twice. avg has too few digits where calls are short. */
static double mean_of(const TableRow *row) {
    const double *value = row->summary.value;
    double total = value[SUMMARY_MAX];
    double mean = total / value[SUMMARY_CALLS] >= 0.001
                      ? value[SUMMARY_MEAN] * value[SUMMARY_CALLS]
                      : total * number_or_unknown(row->cells[PAR_EFF]);
    return mean > total ? total : mean;
}

static void add_row(Mpas *mpas, TableRow *row) {
    double *value = row->summary.value;
    bool is_root = mpas->table.summary.rows.count == 0 && row->level == 0;
    if (is_root)
        take_root(mpas, value);
    derive_value(&row->summary, SUMMARY_MEAN, mpas->has_threads ? UNKNOWN : mean_of(row));
    if (mpas->has_threads || value[SUMMARY_CALLS] != 1)
        value[SUMMARY_MIN] = UNKNOWN;
    if (is_root)
        mpas->table.summary.run_s = value[mpas->has_threads ? SUMMARY_MAX : SUMMARY_MEAN];
    derive_equal_calls(&row->summary, mpas->ranks);
    table_add(&mpas->table, row);
}

static void end_table(Mpas *mpas) {
    table_expect_rows(&mpas->table);
    table_write(&mpas->table);
}

static void begin_table(Mpas *mpas, Text heading) {
    Report *report = mpas->table.report;
    bool *has_rank_0 = report_memory(report, sizeof *has_rank_0, NULL);
    end_table(mpas);
    *has_rank_0 |= mpas->rank == 0;
    if (is_old_heading(heading)) {
        report_error(report, "this is the older MPAS timer table, of 2013 to 2015, which is not "
                             "read: its rows form no tree");
    } else if (mpas->rank > 0 && *has_rank_0) {
        report_skips(report);
        diag_note(report_place(report), "skipping other ranks' copies of rank 0's table");
    } else {
        table_begin(&mpas->table, &layout, heading);
        mpas->table.n = mpas->table.ranks = mpas->ranks;
        mpas->has_threads = false;
    }
}

/* The text is the rest of "Beginning MPAS-ocean Output Log File for task 0 of 64". */
static void begin_log(Mpas *mpas, Text text) {
    Report *report = mpas->table.report;
    end_table(mpas);
    report_set(report, TEXT("core"), report_text(report, text_take_word(&text)));
    mpas->rank = number_after(text, TEXT("for task"));
    mpas->ranks = ranks_after(text, TEXT(" of"));
}

static void read_mpas(Report *report) {
    Mpas mpas = {.table = {.report = report}, .ranks = UNKNOWN, .rank = UNKNOWN};
    for (Text line; report_line(report, &line);) {
        TableRow row;
        if (identifies(line))
            begin_table(&mpas, line);
        else if (text_skip_past(&line, TEXT("Beginning MPAS-")))
            begin_log(&mpas, line);
        else if (table_row(&mpas.table, line, &row))
            add_row(&mpas, &row);
    }
    table_check_end(&mpas.table);
    table_finish(&mpas.table);
}

const Signature mpas_signature = {
    .name = "mpas",
    .title = "an MPAS timer table",
    .marks = "timer_name\nBeginning MPAS-",
    .identifies = identifies,
};

/* Only rank 0's log is read. Its number has more digits in runs of 10000 ranks or more. */
static const FileName file_names[] = {
    {"log.*.0000.out", FILE_RUN, 0, 0},
    {"log.*.00000.out", FILE_RUN, 0, 0},
    {"log.*.000000.out", FILE_RUN, 0, 0},
    {"log.*.0000.d?.out", FILE_RUN, 0, 0},
    {"log.*.00000.d?.out", FILE_RUN, 0, 0},
    {"log.*.000000.d?.out", FILE_RUN, 0, 0},
    {0},
};

const Format mpas_format = {
    .signature = &mpas_signature,
    .read = read_mpas,
    .kind = KIND_SUMMARY,
    .other_kind = KIND_OTHER,
    .is_tree = true,
    .file_names = file_names,
    .columns = "call_min call_max call_mean par_eff core",
};
