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
#include "convert/damage.h"
#include "convert/derive.h"
#include "convert/table.h"
#include "formats/formats.h"

#define TITLE "perf_summary: code performance summary"

static bool closes(Text line) {
    return table_is_rule(line, '=');
}

static const TableLayout process_layout = {
    .name_heading = "accounting unit",
    .fields = (const TableField[]){{"time sec", FIELD_DECIMAL, SUMMARY_INCL, NULL},
                                   {"num calls", FIELD_COUNT, SUMMARY_CALLS, NULL},
                                   {"secs avg", FIELD_DECIMAL, NO_ROLE, NULL},
                                   {"time pct", FIELD_DECIMAL, NO_ROLE, NULL},
                                   {0}},
    .level_indent = 1,
    .closes = closes,
};

static const TableLayout statistics_header = {
    .metric = "incl_s",
    .name_heading = "accounting unit",
    .fields = (const TableField[]){{"max/proc (s)", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                   {"min/proc (s)", FIELD_DECIMAL, SUMMARY_MIN, NULL},
                                   {"avg/proc (s)", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
                                   {"num calls", FIELD_COUNT, SUMMARY_CALLS, "calls_rank0"},
                                   {0}},
    .level_indent = 1,
    .closes = closes,
};

static bool identifies(Text line) {
    return text_starts(text_trim(line), TEXT(TITLE));
}

typedef struct {
    ReportTable table;
    double ranks;
    Place title; /* whose heading is still to come, or NOWHERE */
    Index rank;
    double period;
} Flash;

static void end_table(Flash *flash) {
    table_expect_rows(&flash->table);
    table_write(&flash->table);
    if (flash->title.file)
        report_error_at(flash->table.report, flash->title,
                        "expected the heading 'accounting unit ...' after this title, found none");
    flash->title = NOWHERE;
}

/* Old logs name no process, and are rank 0's. */
static void take_title(Flash *flash, Text line) {
    end_table(flash);
    flash->title = report_place(flash->table.report);
    flash->rank = text_skip_past(&line, TEXT("for process")) ? number_leading_index(line) : 0;
    flash->period = UNKNOWN;
    report_set(flash->table.report, TEXT("steps"), TEXT(""));
}

static void take_preamble(Flash *flash, Text line) {
    ReportTable *table = &flash->table;
    bool is_process = table_is_heading(&process_layout, line);
    if (text_has(line, TEXT("seconds in monitoring period"))) {
        flash->period = number_after(line, TEXT(":"));
    } else if (text_has(line, TEXT("number of evolution steps"))) {
        report_set(table->report, TEXT("steps"),
                   report_count(table->report, text_trim(text_last_part(line, ':'))));
    } else if (is_process || table_is_heading(&statistics_header, line)) {
        table_begin(table, is_process ? &process_layout : &statistics_header, line);
        table->n = table->ranks = table->summary.run_ranks = flash->ranks;
        table->summary.run_s = flash->period;
        table->rank = flash->rank;
        table->thread = NO_INDEX;
        flash->title = NOWHERE;
    }
}

static void take_log_line(Flash *flash, Text line) {
    Report *report = flash->table.report;
    if (text_has(line, TEXT("Number of MPI tasks:"))) {
        flash->ranks = ranks_after(line, TEXT("tasks:"));
    } else if (text_has(line, TEXT("Not writing timer")) && !report_wants(report, KIND_TIMER)) {
        diag_note(report_place(report), "FLASH says here why it left out the statistics");
    } else if (text_starts(text_trim(line), TEXT("perf_summary: Timers from all procs"))) {
        report_skips(report);
        diag_note(report_place(report), "skipping the table that has a column for each rank");
    }
}

static void read_flash(Report *report) {
    Flash flash = {.table = {.report = report}, .ranks = UNKNOWN};
    for (Text line; report_line(report, &line);) {
        TableRow row;
        if (identifies(line)) {
            take_title(&flash, line);
        } else if (text_has(line, TEXT("FLASH log file:"))) {
            end_table(&flash);
            flash.ranks = UNKNOWN;
        } else if (flash.title.file) {
            take_preamble(&flash, line);
        } else if (!flash.table.is_open) {
            take_log_line(&flash, line);
        } else if (table_row(&flash.table, line, &row)) {
            if (flash.table.layout == &statistics_header)
                derive_unequal_calls(&row.summary, flash.ranks);
            table_add(&flash.table, &row);
        }
    }
    end_table(&flash);
    table_finish(&flash.table);
}

const Signature flash_signature = {
    .name = "flash",
    .title = "a FLASH performance summary",
    .marks = TITLE "\nFLASH log file:\nNumber of MPI tasks:",
    .identifies = identifies,
};

/* The log repeats rank 0's table, so it is read only if the ranks wrote no files. */
static const FileName file_names[] = {
    {"timer_summary_#", FILE_RANK, 0, 0}, {"flash.log", FILE_SUMMARY, 1, 0}, {0}};

const Format flash_format = {
    .signature = &flash_signature,
    .read = read_flash,
    .kind = KIND_TIMER,
    .other_kind = KIND_SUMMARY,
    .is_tree = true,
    .file_names = file_names,
    .columns = "calls_rank0 steps",
};
