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
#include "convert/damage.h"
#include "convert/derive.h"
#include "convert/table.h"
#include "formats/formats.h"

#define START "===-=== START OF TIMING STATISTICS ===-==="

enum { AVE = 2, MAX = 6 }; /* among the cells of a task's row */
enum { NUM_WIDTH = 4, TYPE_WIDTH = 4, FEW_CALLS = 1000 };

static bool take_num(TableRow *row) {
    Text num = text_take_word(&row->name);
    return is_digits(num) && num.len <= NUM_WIDTH;
}

static const TableLayout summary_layout = {
    .metric = "incl_s",
    .name_heading = "NUM ROUTINE",
    .fields = (const TableField[]){{"CALLS", FIELD_COUNT, SUMMARY_CALLS, NULL},
                                   {"MEAN(ms)", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
                                   {"MAX(ms)", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                   {"FRAC(%)", FIELD_DECIMAL, NO_ROLE, "frac"},
                                   {"UNBAL(%)", FIELD_DECIMAL, NO_ROLE, "unbal"},
                                   {0}},
    .take_lead = take_num,
};

static const TableLayout task_layout = {
    .name_heading = "NUM ROUTINE",
    .fields = (const TableField[]){{"CALLS", FIELD_COUNT, SUMMARY_CALLS, NULL},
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

static bool identifies(Text line) {
    return text_equal(text_trim(line), TEXT(START));
}

typedef struct {
    ReportTable table;
    double ranks;
    Place start;             /* of the report that is open, or NOWHERE */
    const TableLayout *next; /* of the table whose title has come, or NULL */
    Index rank;
    Buffer name;
} Gstats;

/* AVE has more digits than SUM, until the calls multiply its rounding. */
static void take_task_values(Report *report, TableRow *row) {
    double calls = row->summary.value[SUMMARY_CALLS];
    if (calls < FEW_CALLS && row->cells[AVE].len)
        derive_value(&row->summary, SUMMARY_INCL,
                     number_or_unknown(row->cells[AVE]) * calls / 1000);
    report_set(report, TEXT("call_max"),
               report_computed(report, number_or_unknown(row->cells[MAX]) / 1000));
}

static void take_summary_values(Summary *row, double ranks) {
    double calls = row->value[SUMMARY_CALLS];
    derive_value(row, SUMMARY_MEAN, row->value[SUMMARY_MEAN] * calls / 1000);
    derive_value(row, SUMMARY_MAX, row->value[SUMMARY_MAX] * calls / 1000);
    derive_equal_calls(row, ranks);
}

/* Labels may be empty or shared, so the number is part of the name. */
static void add_row(Gstats *gstats, Text line, TableRow *row) {
    ReportTable *table = &gstats->table;
    Report *report = table->report;
    bool is_task = table->layout == &task_layout;
    Text num = text_take_word(&line);
    Text label = row->name.len ? text_between(line.at, text_end(row->name)) : row->name;
    report_set(report, TEXT("num"), report_count(report, num));
    if (is_task) {
        report_set(report, TEXT("type"),
                   report_text(report, text_trim(text_head(label, TYPE_WIDTH))));
        label = text_from(label, TYPE_WIDTH);
        take_task_values(report, row);
    } else {
        take_summary_values(&row->summary, gstats->ranks);
    }
    if (text_is(num, "0"))
        table->summary.run_s = row->summary.value[is_task ? SUMMARY_INCL : SUMMARY_MEAN];
    buffer_set(&gstats->name, num);
    buffer_add_byte(&gstats->name, ' ');
    buffer_add(&gstats->name, text_trim(label));
    row->name = text_trim(buffer_text(&gstats->name));
    table_add(table, row);
}

static void take_heading(Gstats *gstats, Text line) {
    ReportTable *table = &gstats->table;
    if (!table_is_heading(gstats->next, line)) {
        report_bad_row(table->report,
                       "the heading 'NUM ROUTINE CALLS ...' that the title calls for", line);
    } else if (gstats->next == &summary_layout && table->layout == &summary_layout) {
        table_resume(table, line);
    } else {
        table_begin(table, gstats->next, line);
        table->n = table->ranks = table->summary.run_ranks = gstats->ranks;
        table->rank = gstats->rank;
    }
    gstats->next = NULL;
}

static void end_report(Gstats *gstats, bool is_cut) {
    table_expect_rows(&gstats->table);
    table_write(&gstats->table);
    if (is_cut && gstats->start.file)
        report_error(gstats->table.report,
                     "the report from line %llu lacks its END line; it was cut",
                     (unsigned long long)gstats->start.line);
    gstats->start = NOWHERE;
    gstats->next = NULL;
}

static void take_title(Gstats *gstats, const TableLayout *layout, Text title) {
    Report *report = gstats->table.report;
    table_close(&gstats->table);
    if (gstats->table.layout == &task_layout)
        table_write(&gstats->table);
    for (size_t i = 0; i < report_column_count(report); i++)
        report_clear(report, i);
    gstats->next = layout;
    if (layout == &summary_layout)
        report_set(report, TEXT("table"), report_text(report, title));
    else
        gstats->rank = number_leading_index(title) > 0 ? number_leading_index(title) - 1 : NO_INDEX;
}

/* Other tables have rows that start with a NUM too, so the lines before them end the rows. */
static void take_report_line(Gstats *gstats, Text line) {
    Text text = text_trim(line);
    Text rest = text;
    Text first = text_take_word(&rest);
    TableRow row;
    if (text_has_words(text, TEXT("===-=== END OF TIMING STATISTICS ===-===")))
        end_report(gstats, false);
    else if (text_skip(&text, TEXT("STATS FOR ")))
        take_title(gstats, &summary_layout, text);
    else if (text_skip(&text, TEXT("TIMING STATISTICS:TASK=")))
        take_title(gstats, &task_layout, text);
    else if (gstats->next && (text_is(first, "NUM") || is_digits(first)))
        take_heading(gstats, line);
    else if (text_is_among(first, TEXT("NUM TASK TOTAL SUMMED CPU-TIME")))
        table_close(&gstats->table);
    else if (table_row(&gstats->table, line, &row))
        add_row(gstats, line, &row);
}

/* Before the report is found, a launcher's prefix may still be on the line. */
static void take_size(Gstats *gstats, Text line) {
    size_t at = text_find(line, TEXT("NPROC"));
    Text before = text_trim(text_head(line, at));
    Text rest = text_trim(text_from(text_from(line, at), sizeof "NPROC" - 1));
    if ((before.len == 0 || text_ends(before, TEXT(":"))) && text_skip(&rest, TEXT("=")) &&
        is_digits(text_trim(rest)))
        gstats->ranks = ranks_after(rest, TEXT(""));
}

static void read_gstats(Report *report) {
    Gstats gstats = {.table = {.report = report}, .ranks = UNKNOWN};
    for (Text line; report_line(report, &line);) {
        if (identifies(line)) {
            end_report(&gstats, true);
            gstats.start = report_place(report);
        } else if (gstats.start.file) {
            take_report_line(&gstats, line);
        } else {
            take_size(&gstats, line);
        }
    }
    end_report(&gstats, true);
    table_finish(&gstats.table);
    ARRAY_FREE(gstats.name);
}

const Signature gstats_signature = {
    .name = "gstats",
    .title = "a GSTATS report",
    .marks = "START OF TIMING\nNPROC =\nNPROC  \nNPROC= \n NPROC=",
    .identifies = identifies,
};

static const FileName file_names[] = {{"NODE.001_01", FILE_SUMMARY, 0, 0}, {0}};

const Format gstats_format = {
    .signature = &gstats_signature,
    .read = read_gstats,
    .kind = KIND_TIMER,
    .other_kind = KIND_SUMMARY,
    .file_names = file_names,
    .columns = "num frac unbal table type call_max",
};
