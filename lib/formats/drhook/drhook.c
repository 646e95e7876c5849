/*  Profiling information for program='./model', proc#3:
 *          Wall-time is 52.10 sec on proc#3 (8 procs, 2 threads)
 *
 *      #  % Time    Cumul     Self    Total  # of calls     Self    Total    Routine@<thread-id>
 *      1   40.31   21.000   21.000   30.500         120   175.00   254.17   *DYNAMICS@1
 *
 * This file finds the headers and tables of Dr.Hook and Vernier in the input, and passes their
 * lines on. Nothing marks the end of a table. */
#include "formats/drhook/csv.h"
#include "formats/drhook/table.h"
#include "formats/formats.h"

typedef enum { OUTSIDE, IN_HEADER, IN_TABLE, IN_VERNIER_TABLE, IN_CSV, SKIPPING } State;

typedef struct {
    Report *report;
    State state;
    bool is_vernier;    /* the last table was */
    size_t margin;      /* before the last header */
    bool is_last_task;  /* of a collated file */
    double last_self;   /* in Vernier's table */
    Dict labels;        /* of the last task's rows */
    Place foreign_line; /* the first line of a table within the present header */
    DrhookHeader header;
    DrhookTable table;
    DrhookCsv csv;
} Drhook;

static void leave(Drhook *drhook, State next) {
    Report *report = drhook->report;
    if (drhook->state == IN_TABLE)
        drhook_table_end(&drhook->table);
    else if (drhook->state == IN_VERNIER_TABLE || drhook->state == IN_CSV)
        report_end_table(report);
    else if (drhook->state == IN_HEADER && drhook->header.expects_table)
        report_error_at(report, drhook->header.place,
                        "expected a table after this header, found none; the "
                        "profile was cut, or its lines have a prefix");
    drhook->state = next;
}

/* Vernier overwrites a collated file without shortening it. Its report ends with the last task's
 * table, whose rows fall by their self time. */
static bool is_left_from_earlier_run(Drhook *drhook, Padded line) {
    DrhookRow row;
    if (drhook_is_task_line(line.text))
        return true;
    bool is_row = drhook->state == IN_TABLE ? drhook_parse_row(line, &drhook->table.columns, &row)
                                            : vernier_parse_row(line.text, &row);
    if (!is_row)
        return false;
    size_t rows = drhook->labels.keys.count;
    double before = rows ? drhook->last_self : INFINITY;
    drhook->last_self = number_or_unknown(row.self);
    Text label = text_between(row.name.at, text_end(row.name) + 1);
    while (text_end(label) < text_end(line.text) && is_digit(*text_end(label)))
        label.len++;
    return dict_intern(&drhook->labels, label) < rows || drhook->last_self > before;
}

/* Headers */

static void begin_header(Drhook *drhook) {
    leave(drhook, IN_HEADER);
    drhook_header_begin(&drhook->header, report_place(drhook->report));
    drhook->foreign_line = NOWHERE;
}

static void take_header_line(Drhook *drhook, Text line) {
    drhook_header_take_line(&drhook->header, drhook->report, line);
    if (!drhook->foreign_line.file && (drhook_table_could_hold(&drhook->table, line) ||
                                       vernier_parse_row(line, &(DrhookRow){0}))) {
        drhook->foreign_line = report_place(drhook->report);
        drhook->header.expects_table = true;
    }
}

/* Tables */

/* False if the rank's csv file has been read in its place. */
static bool begin_rank(Drhook *drhook) {
    Report *report = drhook->report;
    const DrhookHeader *header = &drhook->header;
    const RankSet *csv_ranks = &drhook_csv_sources(&drhook->csv)->csv_ranks;
    if (header->rank != NO_INDEX && rankset_has(csv_ranks, header->rank)) {
        report_skips(report);
        diag_note(header->place, "skipping the profiles of ranks whose csv files came first");
        return false;
    }
    if (!report_accepts(report, KIND_TIMER))
        return false;
    /* The program's name would label this rank otherwise than those from csv files. */
    Text program = csv_ranks->count ? TEXT("") : buffer_text(&header->program);
    drhook_header_set_columns(header, report);
    report_begin_rank(report, (RankHeading){.rank = header->rank,
                                            .run_size = header->run_size,
                                            .threads = header->threads,
                                            .wall = buffer_text(&header->wall),
                                            .program = program});
    drhook_csv_sources(&drhook->csv)->has_profiles = true;
    if (header->is_cpu_time)
        diag_note(header->place, "a CPU profile: its times, wall_s too, are CPU seconds");
    return true;
}

/* Starts a table at its title. False if it is to be skipped. */
static bool begin_table(Drhook *drhook, State state) {
    Report *report = drhook->report;
    if (drhook->state == OUTSIDE)
        begin_header(drhook);
    if (drhook->state != IN_HEADER) {
        leave(drhook, SKIPPING);
        report_error(report, "this table has lost its header, and so its rank");
        return false;
    }
    if (drhook->foreign_line.file)
        report_error_at(report, drhook->foreign_line,
                        "this line of a table is within a header, so the lines of several ranks "
                        "are mingled; have the launcher tag the output");
    drhook->state = begin_rank(drhook) ? state : SKIPPING;
    const DrhookHeader *header = &drhook->header;
    drhook->is_last_task = drhook->is_vernier && drhook->state == state &&
                           (uint64_t)header->rank + 1 == header->run_size &&
                           text_ends(report_file_name(report), TEXT("collated"));
    dict_clear(&drhook->labels);
    return drhook->state == state;
}

/* Files */

/* Under cat, a file without a last LF runs into the next. */
static void take_joined_line(Drhook *drhook, Padded line) {
    bool is_blank_line = text_trim(line.text).len == 0;
    if (is_blank_line && line.text.len <= drhook->margin)
        return;
    if (drhook->state == IN_TABLE)
        drhook_table_take_joined_line(&drhook->table, line);
    else if (drhook->state == IN_VERNIER_TABLE)
        vernier_take_line(drhook->report, line.text);
    else if (drhook->state == IN_CSV)
        drhook_csv_take_line(&drhook->csv, line.text);
    else if (drhook->state == IN_HEADER && is_blank(line.text.at[0]))
        drhook->header.expects_table = true;
}

static void take_file_start(Drhook *drhook, Text line) {
    Report *report = drhook->report;
    if (text_starts(line, TEXT(DRHOOK_TIME_START))) {
        begin_header(drhook);
        drhook_header_take_line(&drhook->header, report, line);
    } else if (text_starts(line, TEXT(DRHOOK_MEMORY_START))) {
        leave(drhook, SKIPPING);
        report_skips(report);
        diag_note(report_place(report), "skipping memory profiles, which hold no times");
    } else if (text_starts(line, TEXT(DRHOOK_CSV_START))) {
        leave(drhook, SKIPPING);
        drhook->state = drhook_csv_begin(&drhook->csv, line) ? IN_CSV : SKIPPING;
    } else {
        leave(drhook, OUTSIDE);
    }
}

static void take_other_line(Drhook *drhook, Padded padded) {
    Text line = padded.text;
    size_t start = drhook_find_file_start(line, drhook->is_vernier && drhook->state != IN_HEADER);
    DrhookColumns columns;
    if (start != NOT_FOUND) {
        take_joined_line(drhook, padded_part(padded, text_head(line, start)));
        take_file_start(drhook, text_from(line, start));
        drhook->margin = text_indent(line) == start ? start : 0;
    } else if (drhook_parse_title(line, &columns)) {
        drhook->is_vernier = columns.is_vernier;
        if (begin_table(drhook, IN_TABLE))
            drhook_table_begin(&drhook->table, line, columns, &drhook->header);
    } else if (vernier_is_heading(line)) {
        drhook->is_vernier = true;
        begin_table(drhook, IN_VERNIER_TABLE);
    } else if (drhook_is_task_line(line)) {
        begin_header(drhook);
        take_header_line(drhook, line);
    } else if (drhook->state == IN_HEADER) {
        take_header_line(drhook, line);
    } else if (drhook->state == IN_TABLE) {
        drhook_table_take_other_line(&drhook->table, line);
    } else if (drhook->state == IN_VERNIER_TABLE) {
        vernier_take_line(drhook->report, line);
    } else if (drhook->state == IN_CSV) {
        drhook_csv_take_line(&drhook->csv, line);
    }
}

static void release(void *memory) {
    Drhook *drhook = memory;
    drhook_header_free(&drhook->header);
    drhook_table_free(&drhook->table);
    drhook_csv_free(&drhook->csv);
    dict_free(&drhook->labels);
}

static void read_drhook(Report *report) {
    Drhook *drhook = report_memory(report, sizeof *drhook, release);
    drhook->report = drhook->table.report = drhook->csv.report = report;
    drhook->is_vernier = drhook->is_last_task = false;
    drhook->table.next_number = 0;
    for (Padded line; report_padded_line(report, &line);) {
        if (drhook->is_last_task && is_left_from_earlier_run(drhook, line)) {
            report_error(
                report, "the report has ended before this line; the rest of this file is left from "
                        "an earlier, longer run, as Vernier does not shorten it, and is not read");
            break;
        }
        if (drhook->state == IN_TABLE && drhook_table_take_row(&drhook->table, line))
            drhook_table_take_usual_rows(&drhook->table);
        else
            take_other_line(drhook, line);
    }
    leave(drhook, OUTSIDE);
}

static bool identifies(Text line) {
    DrhookColumns columns;
    return drhook_find_file_start(text_trim(line), false) == 0 ||
           drhook_parse_title(line, &columns) || vernier_is_heading(line);
}

/* A directory's plain names come first, since the others may hold the same ranks again. */
static const FileName file_names[] = {
    {"drhook.prof.#", FILE_RANK, 0, 1},
    {"vernier-output-#", .role = FILE_RANK},
    {"drhook.#", FILE_RANK, 1, 1},
    {"vernier-output-*-#", FILE_RANK, 1, 0},
    {"vernier-output*-collated", FILE_RANK, 1, 0},
    {"drhook.prof.#.csv", FILE_RANK, 2, 1},
    {"drhook.#.csv", FILE_RANK, 2, 1},
    {0},
};

/* Each of Vernier's tags is a program of its own. */
static Text run_in_name(Text name) {
    Text rest = name;
    if (!text_skip(&rest, TEXT("vernier-output-")) || is_digits(rest))
        return TEXT("");
    return text_ends(name, TEXT("-collated")) ? name
                                              : text_head(name, text_find_last(name, TEXT("-")));
}

static const Paste pastes[] = {
    {"^ *[0-9]+" A_DECIMAL A_DECIMAL A_DECIMAL A_DECIMAL AN_INTEGER A_DECIMAL A_DECIMAL
     " .*@[0-9]+$",
     "    #  % Time  Cumul  Self  Total  # of calls  Self  Total  Routine@<thread-id>", ""},
    {0}};

const Signature drhook_signature = {
    "drhook",
    "a Dr.Hook time profile",
    .tool = "drhook2tsv",
    .marks = "rofiling information for program='\n" DRHOOK_CSV_START
             "\n Routine\n routine@\nOverhead (s)\n: MPI rank ID",
    .identifies = identifies,
    .columns = (const Column[]){TEXT_COLUMN("program"),
                                COLUMN("mflops", TYPE_REAL, UNIT_NONE, COMBINE_BY_TIME),
                                COLUMN("mips", TYPE_REAL, UNIT_NONE, COMBINE_BY_TIME),
                                COUNT_COLUMN("size", COMBINE_SUM),
                                NAMED_COLUMN("rss_mb"),
                                REAL_COLUMN("heap_mb", UNIT_MEGABYTES),
                                REAL_COLUMN("overhead_pct", UNIT_PERCENT),
                                {0}},
    .pastes = pastes,
};

const Format drhook_format = {&drhook_signature,          read_drhook,
                              .kind = KIND_TIMER,         .file_names = file_names,
                              .run_in_name = run_in_name, .is_heading = drhook_csv_is_counter};
