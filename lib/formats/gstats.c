/* The GSTATS tables of IFS, ARPEGE and ecTrans: those of the first few tasks, if they were asked
 * for, and then several over all tasks, which together make one summary.
 *
 *     TIMING STATISTICS:TASK=   1
 *      NUM     ROUTINE      CALLS  SUM(s)  AVE(ms) CPUAVE(ms) VAVE(ms) STDDEV(ms) MAX(ms) ...
 *     1001 OMP PHYSICS         20     8.0    400.0        0.0      0.0        5.0   420.0 ...
 *     STATS FOR ALL TASKS
 *      NUM ROUTINE          CALLS  MEAN(ms)   MAX(ms)  FRAC(%)  UNBAL(%)
 *        1 TIME LOOP           20  1000.000  1100.000    88.00      8.00
 */
#include "convert/reader/described.h"
#include "formats/formats.h"

enum { AVE = 2, MAX = 6 }; /* among the cells of a task's row */
enum { FRAC = 3, UNBAL };  /* among those of a summary's */
enum { NUM_WIDTH = 4, TYPE_WIDTH = 4, FEW_CALLS = 1000 };

static bool take_num(PrintedRow *row) {
    Text num = text_take_word(&row->name);
    return is_digits(num) && num.len <= NUM_WIDTH;
}

static const RowShape summary_shape = {
    .metric = "incl_s",
    .rank_calls = "CALLS",
    .name_heading = "NUM ROUTINE",
    .fields = (const PrintedField[]){{"CALLS", FIELD_COUNT, SUMMARY_CALLS, NULL},
                                     {"MEAN(ms)", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
                                     {"MAX(ms)", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                     {"FRAC(%)", FIELD_DECIMAL, NO_ROLE, "frac"},
                                     {"UNBAL(%)", FIELD_DECIMAL, NO_ROLE, "unbal"},
                                     {0}},
    .take_lead = take_num,
};

static const RowShape task_shape = {
    .name_heading = "NUM ROUTINE",
    .fields = (const PrintedField[]){{"CALLS", FIELD_COUNT, SUMMARY_CALLS, NULL},
                                     {"SUM(s)", FIELD_DECIMAL, SUMMARY_INCL, NULL},
                                     {"AVE(ms)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"CPUAVE(ms)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"VAVE(ms)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"STDDEV(ms)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"MAX(ms)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"SUMB(s)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"FRAC(%)", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {0}},
    .take_lead = take_num,
};

typedef struct {
    Place start;          /* of the report that is open, or NOWHERE */
    const RowShape *next; /* of the table whose title has come, or NULL */
    double percent;       /* the seconds in 1% of the run, or 0 */
    bool is_old;          /* UNBAL is a percentage of the mean */
    Buffer name;
} Gstats;

/* AVE has more digits than SUM, until the calls multiply its rounding. */
static void take_task_values(Report *report, PrintedRow *row) {
    double calls = row->summary.value[SUMMARY_CALLS];
    if (calls < FEW_CALLS && row->cells[AVE].len)
        derive_value(&row->summary, SUMMARY_INCL,
                     number_or_unknown(row->cells[AVE]) * calls / 1000);
    report_set(report, TEXT("call_max"),
               report_computed(report, number_or_unknown(row->cells[MAX]) / 1000));
}

/* Times per call are coarse, and CALLS is only the first task's. FRAC and UNBAL give the totals in
 * hundredths of a percent of the run, and count where the two ways disagree by more. */
static void take_summary_values(Reading *reading, PrintedRow *printed, bool is_whole_run) {
    Gstats *gstats = reading->own;
    Summary *row = &printed->summary;
    double calls = row->value[SUMMARY_CALLS];
    double mean = row->value[SUMMARY_MEAN] * calls / 1000;
    double max = row->value[SUMMARY_MAX] * calls / 1000;
    double frac = number_or_unknown(printed->cells[FRAC]);
    double unbal = number_or_unknown(printed->cells[UNBAL]);
    if (is_whole_run)
        gstats->percent = quotient(max, frac);
    double total_max = frac * gstats->percent;
    double total_mean =
        gstats->is_old ? total_max / (1 + unbal / 100) : (frac - unbal) * gstats->percent;
    double gap = fmax(fabs(total_max - max), fabs(total_mean - mean));
    bool differs = gstats->percent > 0 && gap > 0.05 * gstats->percent;
    derive_value(row, SUMMARY_MEAN, differs ? total_mean : mean);
    derive_value(row, SUMMARY_MAX, differs ? total_max : max);
    /* Beyond the rounding of a call's time, the tasks made unequal numbers of calls. */
    derive_equal_calls(row, differs && gap > 0.1 * calls / 1000 ? UNKNOWN : reading->ranks);
}

/* Labels may be empty or shared, so the number is part of the name. */
static void take_row(Reading *reading, PrintedRow *row) {
    Gstats *gstats = reading->own;
    Timings *table = &reading->table;
    Text line = reading->line;
    Report *report = table->report;
    bool is_task = table->shape == &task_shape;
    Text num = text_take_word(&line);
    Text label = row->name.len ? text_between(line.at, text_end(row->name)) : row->name;
    report_set(report, TEXT("num"), report_count(report, num));
    if (is_task) {
        report_set(report, TEXT("type"),
                   report_text(report, text_trim(text_head(label, TYPE_WIDTH))));
        label = text_from(label, TYPE_WIDTH);
        take_task_values(report, row);
    } else {
        take_summary_values(reading, row, text_is(num, "0"));
    }
    if (text_is(num, "0"))
        table->summary.run_s = row->summary.value[is_task ? SUMMARY_INCL : SUMMARY_MEAN];
    buffer_set(&gstats->name, num);
    buffer_add_byte(&gstats->name, ' ');
    buffer_add(&gstats->name, text_trim(label));
    row->name = text_trim(buffer_text(&gstats->name));
    timings_add(table, row);
}

/* Other tables have rows that start with a NUM too, so the lines before them end the rows. */
static void end_rows(Reading *reading) {
    timings_close(&reading->table);
}

static void take_heading(Reading *reading) {
    Gstats *gstats = reading->own;
    if (!gstats->next)
        end_rows(reading);
    else if (!is_heading_of(gstats->next, reading->line))
        report_bad_row(reading->report,
                       "the heading 'NUM ROUTINE CALLS ...' that the title calls for",
                       reading->line);
    else if (gstats->next == &summary_shape && reading->table.shape == &summary_shape)
        timings_resume(&reading->table, reading->line);
    else
        reading_begin_table(reading, gstats->next);
    gstats->next = NULL;
}

static void take_other_line(Reading *reading) {
    Text line = reading->line;
    if (is_digits(text_take_word(&line)))
        take_heading(reading);
}

static void take_title(Reading *reading) {
    Gstats *gstats = reading->own;
    Text task = caught_word(reading, "task");
    end_rows(reading);
    if (reading->table.shape == &task_shape)
        reading_end_table(reading);
    report_clear_all(reading->report);
    report_set(reading->report, TEXT("table"),
               report_text(reading->report, caught_word(reading, "title")));
    reading->rank = number_leading_index(task) > 0 ? number_leading_index(task) - 1 : NO_INDEX;
    gstats->is_old |= text_has(reading->line, TEXT("ALL PROCESSORS"));
    if (gstats->start.file)
        gstats->next = text_has(reading->line, TEXT("STATS FOR")) ? &summary_shape : &task_shape;
}

static void end_report(Reading *reading) {
    Gstats *gstats = reading->own;
    reading_end_table(reading);
    ARRAY_FREE(gstats->name);
    *gstats = (Gstats){0};
}

static void end_cut_report(Reading *reading) {
    Place start = ((Gstats *)reading->own)->start;
    end_report(reading);
    if (start.file && !report_is_paste(reading->report))
        report_error(reading->report, "the report from line %llu lacks its END line; it was cut",
                     start.line);
}

static void begin_report(Reading *reading) {
    end_cut_report(reading);
    ((Gstats *)reading->own)->start = report_place(reading->report);
}

enum { BEGIN_REPORT = 1, END_REPORT, TAKE_TITLE, TAKE_HEADING, END_ROWS };
static Action *const actions[] = {NULL,       begin_report, end_report,
                                  take_title, take_heading, end_rows};

static const LineRule rules[] = {
    {"NPROC  ={ranks}$", .role = LINE_OTHER},
    {"*:  NPROC  ={ranks}$", .role = LINE_OTHER},
    {"nproc {ranks}$", .role = LINE_OTHER},
    {"CURRENT NUMBER OF THREADS{threads}$", .role = LINE_FACT},
    {"nthread {threads}$", .role = LINE_FACT},
    {"===-=== START OF TIMING STATISTICS ===-===$", LINE_SIGN, .action = BEGIN_REPORT},
    {"===-===  END  OF  TIMING  STATISTICS  ===-===$", LINE_OTHER, .action = END_REPORT},
    {"STATS FOR {title*}", LINE_OTHER, .action = TAKE_TITLE},
    {"TIMING STATISTICS:TASK={task}", LINE_OTHER, .action = TAKE_TITLE},
    {"NUM ", LINE_OTHER, .action = TAKE_HEADING},
    {"TASK ", LINE_OTHER, .action = END_ROWS},
    {"TOTAL ", LINE_OTHER, .action = END_ROWS},
    {"SUMMED ", LINE_OTHER, .action = END_ROWS},
    {"CPU-TIME ", LINE_OTHER, .action = END_ROWS},
    {0},
};

static const FileName file_names[] = {{"NODE.001_01", .role = FILE_SUMMARY}, {0}};

static const Paste pastes[] = {{"^ *(STATS FOR ALL TASKS|TIMING STATISTICS:TASK=)"
                                "|^ *[0-9]+ .*" AN_INTEGER A_DECIMAL A_DECIMAL
                                "( +[0-9]+\\.[0-9]{2}){2}$",
                                "===-=== START OF TIMING STATISTICS ===-===",
                                "^ *(STATS FOR ALL TASKS|TIMING STATISTICS:TASK=)"},
                               {0}};

const Signature gstats_signature = {
    "gstats",
    "a GSTATS report",
    .marks = "NPROC =\nNPROC  \nNPROC= \n NPROC=\nnproc  ", /* the word alone is too short */
    .rules = rules,
    .columns = (const Column[]){INDEX_COLUMN("num"),
                                REAL_COLUMN("frac", UNIT_PERCENT),
                                REAL_COLUMN("unbal", UNIT_PERCENT),
                                TEXT_COLUMN("table"),
                                TEXT_COLUMN("type"),
                                NAMED_COLUMN("call_max"),
                                {0}},
    .pastes = pastes,
};

const Format gstats_format = {
    &gstats_signature,
    read_described,
    &(const Description){take_row, .actions = actions, .end_file = end_cut_report,
                         .other_line = take_other_line, .own_size = sizeof(Gstats)},
    .kind = KIND_TIMER,
    .other_kind = KIND_SUMMARY,
    .file_names = file_names,
    .facts = "run_threads rank_calls",
    .has_few_writers = true};
