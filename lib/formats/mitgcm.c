/*  (PID.TID 0003.0001)   Seconds in section "THERMODYNAMICS      [FORWARD_STEP]":
 *  (PID.TID 0003.0001)           User time:   6.5000000000000000
 *  (PID.TID 0003.0001)         System time:   1.2500000000000000E-002
 *  (PID.TID 0003.0001)     Wall clock time:   6.7500000000000000
 *  (PID.TID 0003.0001)          No. starts:          72
 *  (PID.TID 0003.0001)           No. stops:          72
 *
 * Each timer of a rank has such a block. The hint in brackets mostly names the timer's parent. */
#include "convert/reader/outline.h"
#include "formats/formats.h"
#include "stream/tree.h"

enum { USER, SYSTEM, WALL, STARTS, STOPS, VALUES };
static const char *const labels[VALUES] = {
    "User time:", "System time:", "Wall clock time:", "No. starts:", "No. stops:"};

#define TITLE TEXT("Seconds in section \"")

typedef struct {
    Text hint;
    Padded values[VALUES];
    unsigned seen; /* a bit for each value */
    bool is_damaged;
    Place place;
} Block;

typedef struct {
    Index rank, thread;
} Writer;

typedef struct {
    Report *report;
    Writer writer;
    double ranks_x, ranks_y;
    Outline outline;
    ARRAY(Block) blocks; /* one for each row of the outline */
    Dict names;
    ARRAY(size_t) first_rows; /* of each name */
    size_t unplaced;          /* the first block whose parent is not known, or NOT_FOUND */
    bool ends_in_block;
} Mitgcm;

static bool take_writer(Text *line, Writer *writer) {
    *line = text_from(*line, text_indent(*line));
    if (!text_skip(line, TEXT("(PID.TID ")))
        return false;
    Text rank = text_take_digits(line);
    Text thread = text_skip(line, TEXT(".")) ? text_take_digits(line) : TEXT("");
    if (!text_skip(line, TEXT(")")))
        return false;
    *line = text_trim(*line);
    /* Most lines are the monitor's, which are not worth their numbers. */
    return !text_starts(*line, TEXT("%MON")) && number_parse_index(rank, &writer->rank) &&
           number_parse_index(thread, &writer->thread) && writer->thread-- > 0;
}

/* Hints are typed by hand in the model's source. */
static Text parent_name(Text name, Text hint) {
    static const char *const meant[][2] = {{"THE_MODEL_MAIN", "ALL"},
                                           {"LOAD_FLDS_DRIVER", "LOAD_FIELDS_DRIVER"},
                                           {"TRC_CORR_STEP", "TRC_CORRECTION_STEP"},
                                           {"MOM_CORR_STEP", "MOM_CORRECTION_STEP"}};
    for (size_t i = 0; i < COUNT_OF(meant); i++)
        if (text_is(hint, meant[i][0]))
            return text_of(meant[i][1]);
    if (text_is(hint, "I/O") && text_ends(name, TEXT("_LOAD")))
        return TEXT("LOAD_FIELDS_DRIVER");
    bool is_in_loop = text_is_among(name, TEXT("MAIN_DO_LOOP FORWARD_STEP"));
    return is_in_loop && text_is(hint, "THE_MAIN_LOOP") ? TEXT("MAIN LOOP") : hint;
}

static size_t find_row(const Mitgcm *log, Text name) {
    size_t index = dict_find(&log->names, name);
    return index == NOT_FOUND ? NO_PARENT : log->first_rows.items[index];
}

static void end_block(Mitgcm *log) {
    Block *block = log->blocks.count ? &ARRAY_LAST(log->blocks) : NULL;
    for (size_t i = 0; block && !block->is_damaged && i < VALUES; i++) {
        block->is_damaged = !(block->seen >> i & 1);
        if (block->is_damaged)
            report_error_at(log->report, block->place,
                            "this block lacks its '%s' line; it was cut, or has lost a line",
                            labels[i]);
    }
}

/* Coupled code hints at THE_MAIN_LOOP also for what runs within its MAIN LOOP. That shows where the
 * children take longer than THE_MAIN_LOOP does, and MAIN LOOP has the room. */
static void move_into_loop(Mitgcm *log) {
    OutlineRow *rows = log->outline.rows.items;
    size_t loop = find_row(log, TEXT("MAIN LOOP"));
    if (loop == NO_PARENT || rows[loop].parent == NO_PARENT)
        return;
    OutlineRow *outer = &rows[rows[loop].parent];
    bool has_moved = false;
    double margin = 0.001 * outer->incl;
    for (size_t i = loop + 1; i < log->outline.rows.count; i++) {
        double room = fmin(outer->children - outer->incl, rows[loop].incl - rows[loop].children);
        if (rows[i].parent != rows[loop].parent ||
            !(outer->children > outer->incl && rows[i].incl <= room + margin))
            continue;
        rows[i].parent = loop;
        rows[loop].children += rows[i].incl;
        outer->children -= rows[i].incl;
        has_moved = true;
    }
    if (has_moved)
        outline_rebuild_paths(&log->outline);
}

static void write_blocks(Mitgcm *log) {
    Report *report = log->report;
    size_t all = find_row(log, TEXT("ALL"));
    double size = log->ranks_x * log->ranks_y;
    report_begin_rank(
        report, (RankHeading){.rank = log->writer.rank,
                              .run_size = size >= 1 && size <= INT32_MAX ? (uint64_t)size : 0,
                              .wall = all == NO_PARENT ? TEXT("")
                                                       : log->blocks.items[all].values[WALL].text,
                              .continues = log->writer.thread > 0});
    outline_charge_parents(&log->outline);
    move_into_loop(log);
    if (log->unplaced == NOT_FOUND)
        outline_note_overfull(&log->outline, report, log->blocks.items[0].place);
    else if (!log->blocks.items[log->unplaced].is_damaged)
        diag_note(log->blocks.items[log->unplaced].place,
                  "no earlier timer is known to hold '%.*s', so the rank's self times are unknown; "
                  "use --metric incl_s in filters",
                  SHOWN(log->outline.rows.items[log->unplaced].name.text));
    for (size_t i = 0; i < log->blocks.count; i++) {
        const Block *block = &log->blocks.items[i];
        if (block->is_damaged)
            continue;
        if (!text_equal(block->values[STARTS].text, block->values[STOPS].text))
            diag_note(block->place, "a timer was left running, so its last call adds no time");
        report_set(report, TEXT("user"), report_real(report, block->values[USER].text));
        report_set(report, TEXT("system"), report_real(report, block->values[SYSTEM].text));
        report_set(report, TEXT("hint"), report_text(report, block->hint));
        PaddedTimer timer = outline_timer(report, &log->outline.rows.items[i],
                                          block->values[STARTS], block->values[WALL]);
        timer.thread = log->writer.thread;
        timer.self = log->unplaced == NOT_FOUND ? timer.self : PADDED_EMPTY;
        report_write_padded_timer(report, &timer);
    }
}

static void end_rank(Mitgcm *log) {
    if (log->blocks.count == 0)
        return;
    end_block(log);
    if (report_accepts(log->report, KIND_TIMER))
        write_blocks(log);
    outline_clear(&log->outline);
    dict_clear(&log->names);
    log->blocks.count = log->first_rows.count = 0;
    log->unplaced = NOT_FOUND;
    log->ranks_x = log->ranks_y = UNKNOWN;
    report_set(log->report, TEXT("host"), TEXT(""));
}

static void begin_block(Mitgcm *log, Text name, Text hint, bool is_damaged) {
    end_block(log);
    bool is_all = text_is(name, "ALL");
    size_t parent = is_all || !hint.len ? NO_PARENT : find_row(log, parent_name(name, hint));
    if (parent == NO_PARENT && !is_all) {
        log->unplaced = log->unplaced == NOT_FOUND ? log->blocks.count : log->unplaced;
        parent = find_row(log, TEXT("ALL"));
    }
    size_t row = outline_add_under(&log->outline, log->report, parent, name);
    if (row == NOT_FOUND)
        return;
    ARRAY_PUSH(log->blocks, (Block){.hint = outline_keep(&log->outline, hint).text,
                                    .is_damaged = is_damaged,
                                    .place = report_place(log->report)});
    if (dict_intern(&log->names, name) == log->first_rows.count)
        ARRAY_PUSH(log->first_rows, row);
}

static void take_title(Mitgcm *log, Writer writer, Text line) {
    Text name = text_from(line, TITLE.len);
    Text hint = TEXT("");
    bool is_whole = text_drop_suffix(&name, TEXT("\":"));
    name = text_trim(name);
    size_t bracket = text_find_last(name, TEXT("["));
    if (bracket != NOT_FOUND && text_drop_suffix(&name, TEXT("]"))) {
        hint = text_trim(text_from(name, bracket + 1));
        name = text_trim(text_head(name, bracket));
    }
    if (text_is(name, "ALL") || writer.rank != log->writer.rank ||
        writer.thread != log->writer.thread)
        end_rank(log);
    log->writer = writer;
    begin_block(log, name, hint, !is_whole);
    if (!is_whole)
        report_bad_row(log->report, "a timer's name in quotes", line);
}

static void take_value(Mitgcm *log, size_t index, Text line) {
    if (ARRAY_LAST(log->blocks).seen >> index & 1) {
        report_bad_row(log->report, "the title of a block", line);
        begin_block(log, TEXT(""), TEXT(""), true);
    }
    Block *block = &ARRAY_LAST(log->blocks);
    Text value = text_trim(text_from(line, strlen(labels[index])));
    block->seen |= 1U << index;
    if (index < STARTS ? !is_number(value) : !is_digits(value)) {
        report_bad_row(log->report, "a number", line);
        block->is_damaged = true;
        return;
    }
    block->values[index] = outline_keep(&log->outline, value);
    if (index == WALL)
        ARRAY_LAST(log->outline.rows).incl = number_or_unknown(value);
}

/* These come at the top of a log, and so after the timers of the log before. */
static void take_fact(Mitgcm *log, Text line) {
    if (text_starts(line, TEXT("nPx ="))) {
        end_rank(log);
        log->ranks_x = number_after(line, TEXT("="));
    } else if (text_starts(line, TEXT("nPy ="))) {
        log->ranks_y = number_after(line, TEXT("="));
    } else if (text_starts(line, TEXT("My Processor Name")) && text_skip_past(&line, TEXT("="))) {
        end_rank(log);
        report_set(log->report, TEXT("host"), report_text(log->report, text_trim(line)));
    }
}

static void take_line(Mitgcm *log, Writer writer, Text line) {
    bool is_ours =
        log->blocks.count && writer.rank == log->writer.rank && writer.thread == log->writer.thread;
    size_t index = 0;
    while (is_ours && index < VALUES && !text_starts(line, text_of(labels[index])))
        index++;
    log->ends_in_block = is_ours && index < VALUES;
    if (log->ends_in_block)
        take_value(log, index, line);
    else if (text_starts(line, TITLE))
        take_title(log, writer, line);
    else
        take_fact(log, line);
}

static void read_mitgcm(Report *report) {
    Mitgcm log = {.report = report, .ranks_x = UNKNOWN, .ranks_y = UNKNOWN, .unplaced = NOT_FOUND};
    for (Text line; report_line(report, &line);) {
        Writer writer;
        if (take_writer(&line, &writer))
            take_line(&log, writer, line);
        else if (line.len)
            log.ends_in_block = false;
    }
    if (log.ends_in_block)
        diag_note(report_place(report), "nothing follows the last timer; if the log was cut, the "
                                        "time of lost timers is in their parents' self times");
    end_rank(&log);
    outline_free(&log.outline);
    dict_free(&log.names);
    ARRAY_FREE(log.blocks);
    ARRAY_FREE(log.first_rows);
}

static bool identifies(Text line) {
    Writer writer;
    return take_writer(&line, &writer) && text_starts(line, TITLE);
}

static const FileName file_names[] = {{"STDOUT.#", .role = FILE_RANK}, {0}};

static const Paste pastes[] = {{"(Wall clock|User|System) time:" A_NUMBER "(E-[0-9]+)?$",
                                "(PID.TID 0000.0001)   Seconds in section ...", NULL},
                               {0}};

const Signature mitgcm_signature = {
    "mitgcm",
    "an MITgcm log with timers",
    .marks = "Seconds in section \"\n  nPx =\n  nPy =\nMy Processor Name",
    .identifies = identifies,
    .columns = (const Column[]){SECONDS_COLUMN("user", COMBINE_OUTERMOST),
                                SECONDS_COLUMN("system", COMBINE_OUTERMOST),
                                TEXT_COLUMN("hint"),
                                NAMED_COLUMN("host"),
                                {0}},
    .pastes = pastes,
};

const Format mitgcm_format = {&mitgcm_signature,        read_mitgcm,
                              .kind = KIND_TIMER,       .is_tree = true,
                              .file_names = file_names, .has_few_writers = true};
