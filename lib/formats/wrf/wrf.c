/*  taskid: 0 hostname: n12
 *  Timing for Writing restart for domain        1:    1.50000 elapsed seconds
 *  Timing for main: time 2031-02-03_00:00:20 on domain   2:    0.40000 elapsed seconds
 *  Timing for main: time 2031-02-03_00:01:00 on domain   1:    3.10000 elapsed seconds
 *
 * WRF prints no table, but a line as each action ends. Each line is a record. */
#include "formats/wrf/wrf.h"

#include "convert/reader/timings.h"
#include "formats/formats.h"

/* What lasts from one rank's log to the next. */
typedef struct {
    Dict paths;
    Buffer directory; /* of the last log of rank 0 */
    double tasks;     /* as that states */
    bool has_rank_0;
} WrfLogs;

typedef struct {
    Nesting nesting;
    Index task;            /* the rank that the log states */
    double tasks, threads; /* as stated, or 0 */
    WrfLogs *logs;
    bool has_begun, is_wanted;
    Buffer original; /* the line whose copy may come next */
    bool is_doubled;
} Wrf;

static void end_run(Wrf *wrf, bool is_complete) {
    Nesting *nesting = &wrf->nesting;
    if (nesting->orphans.count && !is_complete)
        diag_note(report_place(nesting->report),
                  "the log stops within a step of domain 1, so its last records are under none");
    nesting_write(nesting);
    if (wrf->has_begun && wrf->is_wanted && !is_complete)
        report_unfinished(nesting->report);
    nesting_free(nesting);
    wrf->has_begun = wrf->is_doubled = false;
    ARRAY_FREE(wrf->original);
}

static Index rank_of(const Wrf *wrf) {
    Index rank = wrf->task != NO_INDEX ? wrf->task : report_rank(wrf->nesting.report);
    return rank == NO_INDEX ? 0 : rank;
}

/* Every rank times its set-up, but only rank 0 its steps, so the others would seem to do nothing
 * else. A run with fewer ranks overwrites only some logs of the one before it. */
static bool is_beside_rank_0(Wrf *wrf) {
    Report *report = wrf->nesting.report;
    WrfLogs *logs = wrf->logs;
    if (rank_of(wrf) == 0) {
        buffer_set(&logs->directory, report_directory(report));
        logs->tasks = wrf->tasks;
        logs->has_rank_0 = true;
        return false;
    }
    return logs->has_rank_0 && text_equal(report_directory(report), buffer_text(&logs->directory));
}

static void begin_run(Wrf *wrf, const WrfAction *first) {
    Report *report = wrf->nesting.report;
    bool is_other = is_beside_rank_0(wrf);
    if (is_other && wrf->tasks > 0 && wrf->logs->tasks > 0 && wrf->tasks != wrf->logs->tasks) {
        report_error(report,
                     "this log is of a run of %.0f tasks, but rank 0's states %.0f; remove the "
                     "files that an earlier run left",
                     wrf->tasks, wrf->logs->tasks);
        report_skips(report);
        wrf->has_begun = true;
        wrf->is_wanted = false;
    } else if (is_other && first->class == WRF_LOOSE) {
        report_skips(report);
    } else {
        wrf->has_begun = true;
        wrf->is_wanted = report_accepts(report, KIND_TIMER);
    }
    if (wrf->has_begun && wrf->is_wanted)
        report_begin_rank(report, (RankHeading){.rank = rank_of(wrf),
                                                .run_size = (uint64_t)wrf->tasks,
                                                .threads = (uint64_t)wrf->threads,
                                                .is_only_writer = true});
}

/* Whether the next timing lines come in pairs, after the copy of this one. */
static bool next_lines_are_doubled(Report *report, Text line) {
    enum { PAIRS = 3 };
    Text ahead = report_peek(report);
    Text before = text_trim(line);
    size_t pairs = 0;
    for (size_t i = 0; i < 2 * PAIRS - 1 && text_has(ahead, TEXT("Timing for ")); i++) {
        ahead = text_from(ahead, text_find(ahead, TEXT("Timing for ")));
        Text next = text_part(text_part(ahead, '\n', 0), '\r', 0);
        if (text_equal(text_trim(next), before) == (i % 2 == 1))
            return false;
        pairs += i % 2 == 0;
        before = text_trim(next);
        ahead = text_from(ahead, next.len);
    }
    return pairs >= 2;
}

/* A log of both stdout and stderr has every line twice. Two short steps can print the same line,
 * so only a copy of the run's first reading or writing shows that, or several pairs in a row. */
static bool is_copy(Wrf *wrf, Text line) {
    bool repeats = text_equal(line, buffer_text(&wrf->original));
    if (repeats && !wrf->is_doubled)
        diag_note(report_place(wrf->nesting.report),
                  "skipping the copy of each line, as stdout and stderr were merged");
    wrf->is_doubled |= repeats;
    buffer_set(&wrf->original, wrf->is_doubled && !repeats ? line : TEXT(""));
    return repeats;
}

static void take_action(Wrf *wrf, const WrfAction *action, Padded line) {
    Report *report = wrf->nesting.report;
    if ((wrf->is_doubled || wrf->original.count) && is_copy(wrf, line.text))
        return;
    if (nesting_starts_again(&wrf->nesting, action))
        end_run(wrf, true);
    if (!wrf->has_begun && action->class != WRF_FIELD_IO &&
        (action->class != WRF_STEP || next_lines_are_doubled(report, line.text)))
        buffer_set(&wrf->original, line.text);
    if (!wrf->has_begun)
        begin_run(wrf, action);
    if (!wrf->has_begun || !wrf->is_wanted)
        return;
    if (action->class == WRF_FIELD_IO)
        diag_note(report_place(report),
                  "skipping the times of single fields, which other lines include");
    else
        nesting_add(&wrf->nesting, action, line);
}

static void take_other_line(Wrf *wrf, Text line) {
    Report *report = wrf->nesting.report;
    line = text_trim(line);
    if (text_skip(&line, TEXT("taskid: "))) {
        end_run(wrf, false);
        wrf->task = number_leading_index(line);
        bool has_host = text_skip_past(&line, TEXT("hostname:"));
        report_set(report, TEXT("host"),
                   report_text(report, has_host ? text_trim(line) : TEXT("")));
        report_set_count(report, TEXT("tasks"), UNKNOWN);
        wrf->tasks = wrf->threads = 0;
    } else if (text_starts(line, TEXT("Ntasks in X"))) {
        double tasks = ranks_after(line, TEXT("in X")) * ranks_after(line, TEXT("in Y"));
        report_set_count(report, TEXT("tasks"), tasks);
        wrf->tasks = tasks <= INT32_MAX ? tasks : 0;
    } else if (text_has(line, TEXT("OMP_GET_MAX_THREADS"))) {
        wrf->threads = fmax(0, ranks_after(line, TEXT("=")));
    } else if (text_has(line, TEXT("SUCCESS COMPLETE "))) {
        end_run(wrf, true);
    } else if (report_line_is_unfinished(report) && text_starts(line, TEXT("Timing"))) {
        diag_note(report_place(report), HALF_LINE_NOTE);
    } else if (wrf_is_damaged_action(line)) {
        report_bad_row(report, "a label, a domain and elapsed seconds", line);
        wrf->nesting.has_lost_action = true;
    }
}

static void release(void *memory) {
    WrfLogs *logs = memory;
    dict_free(&logs->paths);
    ARRAY_FREE(logs->directory);
}

/* A rank writes the same timing lines to rsl.out.N and rsl.error.N. */
static bool twin_was_read(Report *report, Dict *paths) {
    Text path = text_of(report_place(report).file);
    Text number = report_file_name(report);
    bool is_out = text_skip(&number, TEXT("rsl.out."));
    if (!is_out && !text_skip(&number, TEXT("rsl.error.")))
        return false;

    Buffer twin = {0};
    buffer_add(&twin, report_directory(report));
    buffer_add(&twin, is_out ? TEXT("rsl.error.") : TEXT("rsl.out."));
    buffer_add(&twin, number);
    bool was_read = dict_find(paths, buffer_text(&twin)) != NOT_FOUND;
    if (!was_read)
        dict_intern(paths, path);
    ARRAY_FREE(twin);
    return was_read;
}

static void read_wrf(Report *report) {
    WrfLogs *logs = report_memory(report, sizeof *logs, release);
    if (twin_was_read(report, &logs->paths)) {
        report_skips(report);
        diag_note((Place){report_place(report).file, 0},
                  "skipping this copy, as rsl.out and rsl.error have the same timing lines");
        return;
    }
    Wrf wrf = {.nesting = {.report = report, .has_extras = report_has_asked_columns(report)},
               .task = NO_INDEX,
               .logs = logs};
    for (Padded line; report_padded_line(report, &line);) {
        WrfAction action;
        if (wrf_parse_action(line.text, &action))
            take_action(&wrf, &action, line);
        else
            take_other_line(&wrf, line.text);
    }
    end_run(&wrf, false);
}

/* A line without a domain could be any program's, unless its label is known to be WRF's. */
static bool identifies(Text line) {
    WrfAction action;
    return wrf_parse_action(line, &action) &&
           (action.domain || text_starts(action.label, TEXT("table computation")));
}

static const FileName file_names[] = {
    {"rsl.error.#", .role = FILE_LOG},
    {"rsl.out.#", FILE_LOG, 1, 0},
    {0},
};

const Signature wrf_signature = {
    "wrf",
    "a WRF log with timing lines",
    .marks = "Timing for \ntaskid: \nNtasks in X\nOMP_GET_MAX_THREADS",
    .identifies = identifies,
    .columns = (const Column[]){INDEX_COLUMN("domain"),
                                TEXT_COLUMN("time"),
                                SECONDS_COLUMN("dt", COMBINE_BY_CALLS),
                                NAMED_COLUMN("step"),
                                TEXT_COLUMN("file"),
                                NAMED_COLUMN("host"),
                                COUNT_COLUMN("tasks", COMBINE_MAX),
                                {0}},
};

const Format wrf_format = {&wrf_signature, read_wrf, GIVES_STEPS, .is_tree = true,
                           .file_names = file_names};
