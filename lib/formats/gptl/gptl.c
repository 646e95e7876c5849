/*  ************ PROCESS      2 (     2) ************
 *  Stats for thread 0:
 *                 Called  Recurse     Wall      max      min
 *    run               1     -      30.000   30.000   30.000
 *  *   exchange       40     -       8.000    0.250    0.125
 *  Total calls  = 41
 *  Multiple parent info for thread 0:
 *
 * This file finds the sections of GPTL's output, among its own prose and a job log's. Only the
 * fork's Fortran layer prints the first line. summary.h shows the tables over all ranks. */
#include "formats/formats.h"
#include "formats/gptl/rank.h"
#include "formats/gptl/summary.h"

typedef enum {
    OUTSIDE,
    BEFORE_HEADING,
    IN_TABLE,
    SKIPPING_TABLE,
    IN_LONG_NAMES,
    IN_CALLERS,
    IN_SUMMARY
} State;

typedef struct {
    Report *report;
    State state;
    GptlRank rank;
    GptlSummary summary;
    bool in_report, flat_report;
    Place report_place, table_place;
    Index thread;

    /* What the text so far says of the next report or summary. */
    Index stated_rank;
    uint64_t stated_size, run_size;
    Buffer stated_rss;
    bool imperfect_nesting;
} Gptl;

static void leave_section(Gptl *gptl) {
    if (gptl->state == BEFORE_HEADING || gptl->state == IN_TABLE)
        report_error(gptl->report,
                     "the table from line %llu lacks its closing line, 'Total calls'; it was cut",
                     gptl->table_place.line);
    if (gptl->state == IN_SUMMARY)
        timings_write(&gptl->summary.table);
    gptl->state = OUTSIDE;
}

static void leave_report(Gptl *gptl) {
    leave_section(gptl);
    if (gptl->in_report)
        gptl_write_rank(&gptl->rank, gptl->report_place);
    gptl->in_report = false;
}

static void begin_table(Gptl *gptl, Index thread) {
    Report *report = gptl->report;
    leave_section(gptl);
    if (thread <= gptl->thread || !gptl->in_report) {
        leave_report(gptl);
        gptl->in_report = report_accepts(report, KIND_TIMER);
        gptl->flat_report = gptl->imperfect_nesting;
        gptl->report_place = report_place(report);
        if (gptl->in_report)
            report_begin_rank(report,
                              (RankHeading){.rank = gptl->stated_rank, .run_size = gptl->run_size});
        buffer_set(&gptl->rank.rss, buffer_text(&gptl->stated_rss));
        gptl->stated_rss.count = 0;
        gptl->stated_rank = NO_INDEX;
        gptl->imperfect_nesting = false;
    }
    gptl->thread = thread;
    gptl->table_place = report_place(report);
    gptl->state = gptl->in_report ? BEFORE_HEADING : SKIPPING_TABLE;
}

static void begin_summary(Gptl *gptl, Text heading) {
    Report *report = gptl->report;
    leave_report(gptl);
    if (!gptl_summary_begin(&gptl->summary, heading, gptl->stated_size)) {
        report_skips(report);
        diag_note(report_place(report),
                  "skipping a summary whose heading is not GPTL's; were columns cut out of it?");
    } else if (report_wants(report, KIND_SUMMARY)) {
        gptl->state = IN_SUMMARY;
    } else {
        timings_write(&gptl->summary.table);
        report_state_size(report, gptl->stated_size, gptl->stated_size > 0);
        gptl->run_size = gptl->stated_size;
    }
    gptl->stated_size = 0;
}

/* The number after a marker anywhere in the line. */
static bool find_index(Text line, Text marker, Index *index) {
    *index = text_skip_past(&line, marker) ? number_leading_index(line) : NO_INDEX;
    return *index != NO_INDEX;
}

static void begin_thread_section(Gptl *gptl, Index thread, State state) {
    leave_section(gptl);
    gptl_rank_begin_section(&gptl->rank, thread);
    gptl->state = gptl->in_report ? state : OUTSIDE;
}

/* False if the line starts no section and says nothing of one. */
static bool take_section_line(Gptl *gptl, Text line) {
    Index number = NO_INDEX;
    if (find_index(line, TEXT("Stats for thread "), &number)) {
        begin_table(gptl, number);
    } else if (find_index(line, TEXT("Multiple parent info for thread "), &number) ||
               find_index(line, TEXT("Multiple parent info (if any) for thread "), &number)) {
        begin_thread_section(gptl, number, IN_CALLERS);
    } else if (text_has(line, TEXT(" long name translations")) &&
               find_index(line, TEXT("thread "), &number)) {
        begin_thread_section(gptl, number, IN_LONG_NAMES);
    } else if (text_has(line, TEXT("Process size=")) && text_skip_past(&line, TEXT(" MB rss="))) {
        buffer_set(&gptl->stated_rss, text_take_word(&line));
    } else if (text_starts(text_trim(line), TEXT("GPU Results:")) || gptl_is_gpu_heading(line)) {
        leave_section(gptl);
        diag_note(report_place(gptl->report),
                  "skipping the table of GPU timers, whose times are by warp and not by thread");
    } else if (find_index(line, TEXT("*** PROCESS "), &number) ||
               find_index(line, TEXT("Procid = "), &number)) {
        leave_report(gptl);
        gptl->stated_rank = number;
    } else if (find_index(line, TEXT("GLOBAL STATISTICS ("), &number) ||
               find_index(line, TEXT("Total ranks in communicator="), &number)) {
        leave_report(gptl);
        gptl->stated_size = (uint64_t)number;
    } else if (text_has(line, TEXT("HAVE IMPERFECT NESTING"))) {
        gptl->imperfect_nesting = true;
    } else if (text_starts(line, TEXT("GPTL version info")) ||
               text_starts(line, TEXT("GPTL was built"))) {
        leave_report(gptl);
    } else if (text_starts(line, TEXT("Total calls  ="))) {
        if (gptl->state != SKIPPING_TABLE)
            report_error(gptl->report,
                         "the table that ends here lacks its first line, 'Stats for thread'");
        leave_section(gptl);
    } else if (gptl_summary_is_heading(line)) {
        begin_summary(gptl, line);
    } else {
        return false;
    }
    return true;
}

static bool closes_table(const Gptl *gptl, Text line) {
    if (!gptl->rank.heading.ancestor)
        return text_starts(line, TEXT("Total calls"));
    return text_starts(line, TEXT("TIMER OVERHEAD")) || text_starts(line, TEXT("Same stats"));
}

/* "Overhead sum =", and the fork's "Overhead estimate =" and "Overhead bound =" */
static bool is_overhead_line(Text line) {
    return text_starts(line, TEXT("Overhead ")) && text_has(line, TEXT("="));
}

static void take_table_line(Gptl *gptl, Padded padded) {
    Report *report = gptl->report;
    Text line = padded.text;
    /* A row without its LF could be a longer one with a number cut short. */
    if (!report_line_is_unfinished(report) && gptl_rank_take_row(&gptl->rank, padded))
        return;
    Text text = text_trim(line);
    if (closes_table(gptl, text)) {
        gptl->state = OUTSIDE;
    } else if (text.len && !report_line_is_unfinished(report) && !is_overhead_line(text) &&
               !take_section_line(gptl, line)) {
        report_bad_row(report, "a name and a value for each heading", line);
        gptl_rank_take_damage(&gptl->rank, padded);
    }
}

/* Whether the line is a row of a section after the tables. These are many, and cannot start a
 * section, so they are not searched. For the hash table's rows alone that saves 8% of the CPU time.
 */
static bool is_trailing_row(const Gptl *gptl, Text line) {
    size_t indent = leading_spaces(line);
    if (indent == line.len || text_starts(line, TEXT("SUM ")) ||
        text_starts(line, TEXT("hashtable[")))
        return true;
    bool thread_copy = indent == 0 && line.len > 3 && is_digit(line.at[2]) && line.at[3] == ' ';
    return is_digit(line.at[indent]) && (gptl->state == IN_CALLERS || thread_copy);
}

/* Under cat, a summary without a last LF runs into the next file. Returns that one's line. */
static Text take_joined_row(Gptl *gptl, Text line) {
    static const char *const first_lines[] = {"GPTL version info", "GPTL was built",
                                              "Total ranks in communicator"};
    for (size_t i = 0; i < COUNT_OF(first_lines); i++) {
        size_t start = text_find(line, text_of(first_lines[i]));
        if (start != NOT_FOUND) {
            gptl_summary_take_line(&gptl->summary, text_head(line, start));
            return text_from(line, start);
        }
    }
    return line;
}

static void take_line(Gptl *gptl, Padded padded) {
    Text line = padded.text;
    if (gptl->state == IN_SUMMARY)
        line = take_joined_row(gptl, line);
    if (gptl->state == IN_TABLE) {
        take_table_line(gptl, padded);
    } else if ((gptl->state == IN_LONG_NAMES && gptl_rank_take_long_name(&gptl->rank, line)) ||
               (!is_trailing_row(gptl, line) && take_section_line(gptl, line))) {
        return;
    } else if (gptl->state == BEFORE_HEADING && text_trim(line).len) {
        bool sound = gptl_rank_begin_table(&gptl->rank, gptl->thread, line, gptl->flat_report);
        gptl->state = sound ? IN_TABLE : SKIPPING_TABLE;
    } else if (gptl->state == IN_CALLERS) {
        gptl_rank_take_caller(&gptl->rank, padded);
    } else if (gptl->state == IN_SUMMARY) {
        gptl_summary_take_line(&gptl->summary, line);
    }
}

static void release(void *memory) {
    Gptl *gptl = memory;
    gptl_rank_free(&gptl->rank);
    ARRAY_FREE(gptl->stated_rss);
}

static void read_gptl(Report *report) {
    Gptl *gptl = report_memory(report, sizeof *gptl, release);
    gptl->report = gptl->rank.report = gptl->summary.table.report = report;
    gptl->stated_rank = NO_INDEX;
    gptl->stated_size = gptl->run_size = 0;
    gptl->stated_rss.count = 0;
    gptl->imperfect_nesting = false;
    for (Padded line; report_padded_line(report, &line);)
        take_line(gptl, line);
    leave_report(gptl);
    gptl_summary_free(&gptl->summary);
}

static bool identifies(Text line) {
    Text text = text_trim(line);
    return (text_skip(&text, TEXT("Stats for thread ")) && text_take_digits(&text).len &&
            text_is(text, ":")) ||
           gptl_summary_is_heading(line);
}

static bool is_heading(Text name) {
    return name.len > 0;
}

/* Checkpoints repeat a part of the run, and a library's timers a part of the model's. So those are
 * read only where the directory has nothing better. */
static const FileName file_names[] = {
    {"timing.#", .role = FILE_RANK},
    {"model_timing.#", .role = FILE_RANK},
    {"timing.summary", .role = FILE_SUMMARY},
    {"model_timing_stats", .role = FILE_SUMMARY},
    {"HommeTime.#", .role = FILE_RANK},
    {"HommeTime_stats", .role = FILE_SUMMARY},
    /* The fork's single file has a summary and then every rank. */
    {"model_timing", .role = FILE_SUMMARY},
    {"e3sm_timing_stats.*", .role = FILE_RUN},
    {"cesm_timing_stats.*", .role = FILE_RUN},
    {"timing_stats", .role = FILE_RUN},
    {"timing_all", FILE_RUN, 1, 0},
    /* CIME adds the instance, the date and second of a checkpoint, or both. */
    {"model_timing_?.#", FILE_RANK, 1, 0},
    {"model_timing_?_?.#", FILE_RANK, 1, 0},
    {"model_timing_?_?_?.#", FILE_RANK, 1, 0},
    {"model_timing_*_stats", FILE_RUN, 1, 0},
    {"*_timing_?_stats.*", FILE_RUN, 1, 0},
    {"*_timing_stats.*", FILE_RUN, 1, 0},
    /* Pacer */
    {"*.timing.#", FILE_RANK, 1, 0},
    {"ESMF_Profile.summary", .role = FILE_OTHER},
    {"*.summary", FILE_RUN, 1, 0},
    /* SCORPIO */
    {"piorwgptlinfo#wrank.dat", FILE_RANK, 2, 0},
    {0},
};

/* All that precedes the rank: a checkpoint's date, an instance or Pacer's prefix. The plain names
 * are all one run's. */
static Text run_in_name(Text name) {
    bool tells_run = text_starts(name, TEXT("model_timing_")) || text_has(name, TEXT(".timing."));
    return text_head(name, tells_run ? text_find_last(name, TEXT(".")) : 0);
}

/* A heading as printed, whose values are known to be of this sort. */
/* clang-format off */
#define HEADING(name, type, unit, combine) {name, type, unit, combine, false, true}
/* clang-format on */

static const Paste pastes[] = {
    {AN_INTEGER " +(-|[0-9]+)( +[0-9]+\\.[-+e0-9]+){3}", "Stats for thread 0:", NULL},
    {A_DECIMAL " +\\( *[0-9 ]+\\)" A_DECIMAL " +\\( *[0-9 ]+\\)",
     "name ... wallmax ... wallmin ...", NULL},
    {0}};

const Signature gptl_signature = {
    "gptl",
    "a GPTL report",
    .tool = "gptl2tsv",
    .marks = "Stats for thread \n wallmax\n walltim\n*** PROCESS \nProcid = \nGLOBAL STATISTICS (\n"
             "Total ranks in communicator=\nHAVE IMPERFECT NESTING\nProcess size=",
    .identifies = identifies,
    .columns = (const Column[]){NAMED_COLUMN("call_min"),
                                NAMED_COLUMN("call_max"),
                                COUNT_COLUMN("shared", COMBINE_MAX),
                                NAMED_COLUMN("rss_mb"),
                                HEADING("Called", TYPE_COUNT, UNIT_NONE, COMBINE_SUM),
                                HEADING("Recurse", TYPE_COUNT, UNIT_NONE, COMBINE_SUM),
                                HEADING("Wall", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST),
                                HEADING("Wallclock", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST),
                                HEADING("max", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX),
                                HEADING("min", TYPE_REAL, UNIT_SECONDS, COMBINE_MIN),
                                HEADING("usr", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST),
                                HEADING("Usr", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST),
                                HEADING("sys", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST),
                                HEADING("usr+sys", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST),
                                HEADING("selfOH", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM),
                                HEADING("self_OH", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM),
                                HEADING("parentOH", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM),
                                HEADING("parent_OH", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM),
                                HEADING("AVG_MPI_BYTES", TYPE_COUNT, UNIT_BYTES, COMBINE_BY_CALLS),
                                {0}},
    .pastes = pastes,
};

const Format gptl_format = {&gptl_signature,
                            read_gptl,
                            .kind = KIND_TIMER,
                            .other_kind = KIND_SUMMARY,
                            .is_tree = true,
                            .file_names = file_names,
                            .run_in_name = run_in_name,
                            .is_heading = is_heading};
