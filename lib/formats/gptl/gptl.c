/* Finds the sections of GPTL's output, among its own prose and a job log's:
 *
 *   ************ PROCESS      2 (     2) ************      only from the fork's Fortran layer
 *   Stats for thread 0:                                    starts a rank's report
 *   ...
 *   Total calls  = 52                                      closes each thread's table
 *   Multiple parent info for thread 0:
 *   name  ncalls nranks mean_time ...                      starts a summary
 */
#include "formats/formats.h"

#include "base/words.h"
#include "formats/gptl/rank.h"
#include "formats/gptl/summary.h"

typedef enum { OUTSIDE, BEFORE_HEADING, IN_TABLE, SKIPPING_TABLE, IN_CALLERS, IN_SUMMARY } State;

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
    bool imperfect_nesting;
} Gptl;

static void leave_section(Gptl *gptl) {
    if (gptl->state == BEFORE_HEADING || gptl->state == IN_TABLE)
        report_error(gptl->report,
                     "the table from line %llu lacks its closing line, 'Total calls'; it was cut",
                     (unsigned long long)gptl->table_place.line);
    if (gptl->state == IN_SUMMARY)
        gptl_summary_end(&gptl->summary);
    gptl->state = OUTSIDE;
}

static void leave_report(Gptl *gptl) {
    leave_section(gptl);
    if (gptl->in_report)
        gptl_rank_write(&gptl->rank, gptl->report_place);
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
        gptl_summary_end(&gptl->summary);
        report_state_size(report, gptl->stated_size, gptl->stated_size > 0);
        gptl->run_size = gptl->stated_size;
    }
    gptl->stated_size = 0;
}

/* The number after a marker anywhere in the line. */
static bool find_index(Text line, Text marker, Index *index) {
    if (!text_skip_past(&line, marker) || number_leading_index(line) == NO_INDEX)
        return false;
    *index = number_leading_index(line);
    return true;
}

/* False if the line starts no section and says nothing of one. */
static bool take_section_line(Gptl *gptl, Text line) {
    Index number = NO_INDEX;
    if (find_index(line, TEXT("Stats for thread "), &number)) {
        begin_table(gptl, number);
    } else if (find_index(line, TEXT("Multiple parent info for thread "), &number)) {
        leave_section(gptl);
        gptl_rank_begin_callers(&gptl->rank, number);
        gptl->state = gptl->in_report ? IN_CALLERS : OUTSIDE;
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
        gptl_rank_take_damage(&gptl->rank, line);
    }
}

/* The many lines of the trailing sections are not worth a search for the lines that start a
 * section. */
static bool is_trailing_row(const Gptl *gptl, Text line) {
    size_t indent = leading_spaces(line);
    if (indent == line.len || text_starts(line, TEXT("SUM ")))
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
    } else if (!is_trailing_row(gptl, line) && take_section_line(gptl, line)) {
        return;
    } else if (gptl->state == BEFORE_HEADING && text_trim(line).len) {
        bool sound = gptl_rank_begin_table(&gptl->rank, gptl->thread, line, gptl->flat_report);
        gptl->state = sound ? IN_TABLE : SKIPPING_TABLE;
    } else if (gptl->state == IN_CALLERS) {
        gptl_rank_take_caller(&gptl->rank, line);
    } else if (gptl->state == IN_SUMMARY) {
        gptl_summary_take_line(&gptl->summary, line);
    }
}

static void release(void *memory) {
    Gptl *gptl = memory;
    gptl_rank_free(&gptl->rank);
}

static void read_gptl(Report *report) {
    Gptl *gptl = report_memory(report, sizeof *gptl, release);
    gptl->report = gptl->rank.report = gptl->summary.table.report = report;
    gptl->stated_rank = NO_INDEX;
    gptl->stated_size = gptl->run_size = 0;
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

const Signature gptl_signature = {
    .name = "gptl",
    .title = "a GPTL report",
    .tool = "gptl2tsv",
    .marks = "Stats for thread \n wallmax\n walltim\n*** PROCESS \nProcid = \nGLOBAL STATISTICS (\n"
             "Total ranks in communicator=\nHAVE IMPERFECT NESTING",
    .identifies = identifies,
};

static const FileName file_names[] = {
    {"timing.#", FILE_RANK, 0, 0},
    {"model_timing.#", FILE_RANK, 0, 0},
    {"timing.summary", FILE_SUMMARY, 0, 0},
    {"model_timing_stats", FILE_SUMMARY, 0, 0},
    {"HommeTime.#", FILE_RANK, 0, 0},
    {"HommeTime_stats", FILE_SUMMARY, 0, 0},
    {"model_timing", FILE_SUMMARY, 0,
     0}, /* the fork's single file: a summary and then every rank */
    {"e3sm_timing_stats.*", FILE_RUN, 0, 0},
    {"cesm_timing_stats.*", FILE_RUN, 0, 0},
    {0},
};

const Format gptl_format = {
    .signature = &gptl_signature,
    .read = read_gptl,
    .kind = KIND_TIMER,
    .other_kind = KIND_SUMMARY,
    .is_tree = true,
    .file_names = file_names,
    .columns = "call_min call_max shared",
    .is_heading = is_heading,
};
