/*  Profiling information for program='./toy', proc#2:
 *      Wall-time is 0.76 sec on proc#2 (12 procs, 3 threads)
 *
 *      #  % Time    Cumul     Self    Total  # of calls     Self    Total    Routine@<thread-id>
 *      3   15.95    0.355    0.100    0.197           4    25.10    49.33    DYNAMICS@1
 *                                                                          STEP
 *                                                                        MASTER
 *
 * Callers follow their row, nearest first, and only with the option callpath. Nothing marks the
 * end of a table. */
#include "formats/formats.h"

#include "convert/damage.h"
#include "convert/report.h"
#include "formats/drhook/row.h"

#define TIME_HEADER "Profiling information for program='"
#define MEMORY_HEADER "Memory-profiling information for program='"
#define CSV_HEADER "Routine,MPI Rank,"

/* Caller k has 96 - k * step blanks before it, but at least one; the step is from 1 to 8. */
enum { LABEL_INDENT = 96, STEP_MAX = 8, SIZES_INDENT = 77, ROW_NUMBER_WIDTH = 5 };

typedef enum { OUTSIDE, IN_HEADER, IN_LEGEND, IN_TABLE, SKIPPING } State;

typedef struct {
    Report *report;
    bool packed;
    State state;

    Index rank;
    uint64_t run_size;
    Buffer program, wall;
    Place header_place;
    bool vernier, cpu_time, unindented, has_callers;
    bool expects_table; /* the copy of the header that goes to the job log has none */
    DrhookLayout layout;
    size_t label_indent;
    uint64_t row_number;
    bool after_other_line;

    /* A row that waits for its callers and sizes. */
    bool holding;
    Buffer held_line, callers, size;
    DrhookRow held_row;
    size_t caller_count, caller_step;

    bool has_extras;
    Buffer name, path;
} Drhook;

/* Where a file starts in the line. Under cat, one without a last LF runs into the next. */
static size_t find_file_start(const Drhook *drhook, Text line) {
    size_t start = text_find(line, TEXT(TIME_HEADER));
    if (start == NOT_FOUND)
        start = text_find(line, TEXT(MEMORY_HEADER));
    if (start == NOT_FOUND)
        start = text_find(line, TEXT(CSV_HEADER));
    if (start == NOT_FOUND && drhook->vernier && text_ends(line, TEXT("########")))
        for (start = line.len; start > 0 && line.at[start - 1] == '#';)
            start--;
    return start;
}

/* Rows */

static void add_frame(Drhook *drhook, Text raw) {
    if (drhook->path.count)
        buffer_add_byte(&drhook->path, ';');
    buffer_add(&drhook->path, name_from_report(&drhook->name, raw));
}

/* Empty if the path is too deep. */
static Text build_path(Drhook *drhook, Text name) {
    drhook->path.count = 0;
    for (Text callers = buffer_text(&drhook->callers); callers.len;) {
        Text outermost = text_last_part(callers, '\n');
        add_frame(drhook, outermost);
        callers.len -= outermost.len + 1;
    }
    Parts frames = parts_of(name, drhook->packed ? '/' : '\n');
    for (Text frame; parts_next(&frames, &frame);)
        add_frame(drhook, frame);
    if (path_depth(buffer_text(&drhook->path)) <= DEPTH_MAX)
        return buffer_text(&drhook->path);
    report_error(drhook->report, DEPTH_MESSAGE);
    return TEXT("");
}

static void set_extras(Drhook *drhook, const DrhookRow *row) {
    Report *report = drhook->report;
    drhook_parse_suffix_sizes(row->suffix, &drhook->size);
    report_set(report, TEXT("mips"), report_real(report, row->mips));
    report_set(report, TEXT("mflops"), report_real(report, row->mflops));
    report_set(report, TEXT("size"), report_count(report, buffer_text(&drhook->size)));
    drhook->size.count = 0;
}

static void write_unusual_row(Drhook *drhook, const DrhookRow *row) {
    Report *report = drhook->report;
    Timer timer = {.thread = row->thread - !drhook->vernier, .path = build_path(drhook, row->name)};
    if (timer.path.len == 0)
        return;
    timer.name = path_name(timer.path);
    timer.calls = report_count(report, row->calls);
    timer.incl = report_real(report, row->total);
    timer.self = report_real(report, row->self);
    if (drhook->has_extras)
        set_extras(drhook, row);
    report_write_timer(report, &timer);
}

HOT void write_row(Drhook *drhook, Padded line, const DrhookRow *row) {
    if (!row->plain || drhook->packed || drhook->callers.count || drhook->has_extras) {
        write_unusual_row(drhook, row);
        return;
    }
    Padded name = padded_name_from_report(&drhook->name, padded_part(line, row->name));
    report_write_padded_timer(
        drhook->report,
        &(PaddedTimer){row->thread - !drhook->vernier, padded_part(line, row->calls),
                       padded_part(line, row->total), padded_part(line, row->self), name, name});
}

static void release_row(Drhook *drhook) {
    if (drhook->holding && drhook->caller_count < DEPTH_MAX)
        write_row(drhook, buffer_padded(&drhook->held_line), &drhook->held_row);
    drhook->holding = false;
    drhook->callers.count = drhook->size.count = drhook->caller_count = 0;
}

static void hold_row(Drhook *drhook, Text line) {
    buffer_set(&drhook->held_line, line);
    drhook->holding =
        drhook_parse_row(buffer_padded(&drhook->held_line), &drhook->layout, &drhook->held_row);
}

/* Callers and sizes are indented further than a row's number. */
static bool row_follows(const Drhook *drhook) {
    Text ahead = report_ahead(drhook->report).text;
    return ahead.len > 2 * ROW_NUMBER_WIDTH && is_digit(ahead.at[ROW_NUMBER_WIDTH - 1]) &&
           !(scan_byte(ahead.at, '\n') & scan_within(ROW_NUMBER_WIDTH));
}

/* Other text between two rows did no harm if it left their numbers in sequence. */
static void judge_stray_line(Drhook *drhook, const DrhookRow *row) {
    Report *report = drhook->report;
    if (row->number != drhook->row_number + 1 || drhook->has_callers)
        report_row_follows(report);
    else if (drhook->unindented)
        report_error_at(
            report, report_stray_line(report),
            "the indentation was stripped or made tabs, so callers cannot be told from other text");
    else
        diag_note(report_stray_line(report), "skipping other text between the rows");
    report_forget_stray(report);
}

static bool take_row(Drhook *drhook, Padded line) {
    DrhookRow row;
    if (!drhook_parse_row(line, &drhook->layout, &row) || (row.thread == 0 && !drhook->vernier) ||
        (row.suffix.len && find_file_start(drhook, row.suffix) != NOT_FOUND))
        return false;
    if (drhook->after_other_line && report_stray_line(drhook->report).file)
        judge_stray_line(drhook, &row);
    else if (row.number > drhook->row_number + 1)
        diag_note(report_place(drhook->report), "the row numbers jump; were rows removed?");
    if (drhook->holding || drhook->caller_count || drhook->size.count)
        release_row(drhook);
    drhook->state = IN_TABLE;
    drhook->after_other_line = false;
    drhook->row_number = row.number;
    if (row_follows(drhook)) {
        write_row(drhook, line, &row);
    } else {
        hold_row(drhook, line.text);
    }
    return true;
}

/* The lines between rows */

static bool take_caller(Drhook *drhook, Text line) {
    size_t indent = text_indent(line);
    size_t label = drhook->label_indent;
    if (drhook->caller_count == 0) {
        if (indent + STEP_MAX < label || indent >= label)
            return false;
        drhook->caller_step = label - indent;
    }
    size_t shift = (drhook->caller_count + 1) * drhook->caller_step;
    size_t expected = shift < label ? label - shift : 1;
    if (indent != expected)
        return false;
    if (++drhook->caller_count == DEPTH_MAX)
        report_error(drhook->report, DEPTH_MESSAGE);
    if (drhook->caller_count < DEPTH_MAX) {
        buffer_add_byte(&drhook->callers, '\n');
        buffer_add(&drhook->callers, text_trim(line));
    }
    return drhook->has_callers = true;
}

static bool is_legend(const Drhook *drhook, Text line) {
    line = text_trim(line);
    return drhook->state == IN_LEGEND && !report_line_is_unfinished(drhook->report) &&
           (text_starts(line, TEXT("(Size")) || text_starts(line, TEXT("(self)")));
}

static Likeness likeness_of(const Drhook *drhook, Text line) {
    char first = line.at[text_indent(line)];
    if ((first == '(' && text_indent(line) >= SIZES_INDENT) ||
        drhook_starts_like_row(line, drhook->row_number + 1))
        return LIKE_ROW;
    return report_line_is_unfinished(drhook->report) && (first == '(' || is_number(text_trim(line)))
               ? LIKE_ROW_START
               : LIKE_TEXT;
}

static void take_other_table_line(Drhook *drhook, Text line) {
    Report *report = drhook->report;
    if (text_trim(line).len == 0 || is_legend(drhook, line))
        return;
    /* A caller's name can look like sizes, but seldom in their very column. */
    bool sizes_first = text_indent(line) + LABEL_INDENT == drhook->label_indent + SIZES_INDENT;
    if (!report_stray_line(report).file &&
        ((sizes_first && drhook_parse_sizes(line, &drhook->size)) || take_caller(drhook, line) ||
         drhook_parse_sizes(line, &drhook->size)))
        return;
    drhook->unindented |= text_starts(line, TEXT("\t\t"));
    release_row(drhook);
    drhook->after_other_line = true;
    const char *expected = "a row of numbers and NAME@THREAD";
    bool ends_like_row = drhook_ends_like_row(line);
    if (ends_like_row)
        report_bad_row(report, expected, line);
    drhook->row_number +=
        ends_like_row || report_other_line(report, line, likeness_of(drhook, line), expected);
}

/* Headers */

static bool in_table(const Drhook *drhook) {
    return drhook->state == IN_LEGEND || drhook->state == IN_TABLE;
}

static void leave(Drhook *drhook, State next) {
    release_row(drhook);
    if (drhook->state == IN_HEADER && drhook->expects_table)
        report_error_at(drhook->report, drhook->header_place,
                        "expected a table after this header, found none; the "
                        "profile was cut, or its lines have a prefix");
    drhook->state = next;
}

static void begin_header(Drhook *drhook) {
    leave(drhook, IN_HEADER);
    drhook->header_place = report_place(drhook->report);
    drhook->rank = NO_INDEX;
    drhook->run_size = drhook->program.count = drhook->wall.count = 0;
    drhook->cpu_time = drhook->expects_table = false;
}

static uint64_t leading_size(Text text) {
    Index size = number_leading_index(text);
    return size == NO_INDEX ? 0 : (uint64_t)size;
}

static void take_time_header(Drhook *drhook, Text rest) {
    begin_header(drhook);
    size_t end = text_find_last(rest, TEXT("', proc#"));
    if (end == NOT_FOUND)
        end = text_find_last(rest, TEXT("'"));
    buffer_set(&drhook->program, text_head(rest, end));
    rest = text_from(rest, end);
    if (text_skip_past(&rest, TEXT("proc#")) && number_leading_index(rest) > 0)
        drhook->rank = number_leading_index(rest) - 1;
}

/* Task 2 of 2 : MPI rank ID 1 */
static bool take_vernier_header(Drhook *drhook, Text line) {
    Text size = text_trim(line);
    if (!text_skip(&size, TEXT("Task ")) || !text_skip_past(&size, TEXT(" of ")) ||
        !text_skip_past(&line, TEXT(": MPI rank ID")))
        return false;
    begin_header(drhook);
    drhook->rank = number_leading_index(line);
    drhook->run_size = leading_size(size);
    return drhook->expects_table = true;
}

static void take_header_line(Drhook *drhook, Text line) {
    line = text_trim(line);
    bool cpu_time = text_skip(&line, TEXT("Total CPU-time is"));
    if (cpu_time || text_skip(&line, TEXT("Wall-time is"))) {
        Text seconds = text_take_word(&line);
        if (!is_number(seconds) || !text_is(text_take_word(&line), "sec")) {
            report_error(drhook->report, "expected the task's time in seconds, found '%.*s'",
                         SHOWN(seconds));
            return;
        }
        buffer_set(&drhook->wall, seconds);
        drhook->cpu_time = cpu_time;
        drhook->run_size = leading_size(text_last_part(line, '('));
    } else if (text_starts(line, TEXT("Memory usage :")) || drhook_ends_like_row(line)) {
        drhook->expects_table = true;
    }
}

static void take_title(Drhook *drhook, Text line, DrhookLayout layout) {
    Report *report = drhook->report;
    if (drhook->state != IN_HEADER && drhook->state != OUTSIDE) {
        leave(drhook, SKIPPING);
        report_error(report, "this table has lost its header, and so its rank");
        return;
    }
    if (drhook->state == OUTSIDE)
        begin_header(drhook);
    size_t indent = text_indent(line);
    drhook->state = IN_LEGEND;
    drhook->layout = layout;
    drhook->label_indent = LABEL_INDENT + indent - (ROW_NUMBER_WIDTH - 1);
    drhook->unindented = indent == 0;
    drhook->vernier = text_ends(text_trim_end(line), TEXT("Routine@"));
    drhook->has_callers = false;
    drhook->row_number = 0;
    if (drhook->cpu_time)
        diag_note(drhook->header_place, "a CPU profile: its times, wall_s too, are CPU seconds");

    Text program = buffer_text(&drhook->program);
    report_set(report, TEXT("program"), report_text(report, program));
    if (report_accepts(report, KIND_TIMER))
        report_begin_rank(report, (RankHeading){.rank = drhook->rank,
                                                .run_size = drhook->run_size,
                                                .wall = buffer_text(&drhook->wall),
                                                .program = program});
    else
        drhook->state = SKIPPING;
}

static void take_file_start(Drhook *drhook, Text line) {
    Report *report = drhook->report;
    if (text_skip(&line, TEXT(TIME_HEADER))) {
        take_time_header(drhook, line);
    } else if (text_starts(line, TEXT(MEMORY_HEADER))) {
        leave(drhook, SKIPPING);
        report_skips(report);
        diag_note(report_place(report), "skipping memory profiles, which hold no times");
    } else if (text_starts(line, TEXT(CSV_HEADER))) {
        leave(drhook, SKIPPING);
        report_skips(report);
        diag_note(report_place(report), "skipping csv files of hardware counters");
    } else {
        leave(drhook, OUTSIDE);
    }
}

static void take_other_line(Drhook *drhook, Padded padded) {
    Text line = padded.text;
    size_t start = find_file_start(drhook, line);
    DrhookLayout layout;
    if (start != NOT_FOUND) {
        if (in_table(drhook) && !take_row(drhook, padded_part(padded, text_head(line, start))))
            take_other_table_line(drhook, text_head(line, start));
        take_file_start(drhook, text_from(line, start));
    } else if (drhook_parse_title(line, &layout)) {
        take_title(drhook, line, layout);
    } else if (take_vernier_header(drhook, line)) {
        return;
    } else if (in_table(drhook)) {
        take_other_table_line(drhook, line);
    } else if (drhook->state == IN_HEADER) {
        take_header_line(drhook, line);
    }
}

static void read_drhook(Report *report) {
    Drhook drhook = {.report = report,
                     .packed = report_options(report)->packed,
                     .has_extras = report_column_count(report) > 0};
    for (Padded line; report_padded_line(report, &line);)
        if (!in_table(&drhook) || !take_row(&drhook, line))
            take_other_line(&drhook, line);
    leave(&drhook, OUTSIDE);

    ARRAY_FREE(drhook.program);
    ARRAY_FREE(drhook.wall);
    ARRAY_FREE(drhook.held_line);
    ARRAY_FREE(drhook.callers);
    ARRAY_FREE(drhook.size);
    ARRAY_FREE(drhook.name);
    ARRAY_FREE(drhook.path);
}

static bool identifies(Text line) {
    DrhookLayout layout;
    Text text = text_trim(line);
    return text_starts(text, TEXT(TIME_HEADER)) || text_starts(text, TEXT(MEMORY_HEADER)) ||
           text_starts(text, TEXT(CSV_HEADER)) || drhook_parse_title(line, &layout);
}

const Signature drhook_signature = {
    .name = "drhook",
    .title = "a Dr.Hook time profile",
    .tool = "drhook2tsv",
    .marks = "rofiling information for program='\n" CSV_HEADER "\n Routine\n: MPI rank ID",
    .identifies = identifies,
};

const Format drhook_format = {
    .signature = &drhook_signature,
    .read = read_drhook,
    .kind = KIND_TIMER,
    .file_names = (const FileName[]){{"drhook.prof.#", FILE_RANK, 0, 1},
                                     {"vernier-output-#", FILE_RANK, 0, 0},
                                     {0}},
    .columns = "program mflops mips size",
};
