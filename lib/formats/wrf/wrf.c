/*  taskid: 0 hostname: n12
 *  Timing for Writing restart for domain        1:    1.50000 elapsed seconds
 *  Timing for main: time 2031-02-03_00:00:20 on domain   2:    0.40000 elapsed seconds
 *  Timing for main: time 2031-02-03_00:01:00 on domain   1:    3.10000 elapsed seconds
 *
 * WRF prints no table, but a line as each action ends. Each line is a record. */
#include "formats/wrf/wrf.h"

#include "convert/reader/report.h"
#include "formats/formats.h"

typedef struct {
    Nesting nesting;
    Index task; /* the rank that the log states */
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
    nesting_free(nesting);
    wrf->has_begun = wrf->is_doubled = false;
    ARRAY_FREE(wrf->original);
}

static void begin_run(Wrf *wrf) {
    Report *report = wrf->nesting.report;
    Index rank = wrf->task != NO_INDEX ? wrf->task : report_rank(report);
    wrf->has_begun = true;
    wrf->is_wanted = report_accepts(report, KIND_TIMER);
    if (wrf->is_wanted)
        report_begin_rank(report, (RankHeading){.rank = rank == NO_INDEX ? 0 : rank});
}

/* A log of both stdout and stderr has every line twice. Two short steps can print the same line,
 * so only a copy of the run's first reading or writing shows that. */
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
    if (!wrf->has_begun && action->class != WRF_STEP && action->class != WRF_FIELD_IO)
        buffer_set(&wrf->original, line.text);
    if (!wrf->has_begun)
        begin_run(wrf);
    if (!wrf->is_wanted)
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
    } else if (text_starts(line, TEXT("Ntasks in X"))) {
        report_set_count(report, TEXT("tasks"),
                         number_after(line, TEXT("in X")) * number_after(line, TEXT("in Y")));
    } else if (text_ends(line, TEXT("SUCCESS COMPLETE WRF"))) {
        end_run(wrf, true);
    } else if (wrf_is_damaged_action(line)) {
        report_bad_row(report, "a label, a domain and elapsed seconds", line);
        wrf->nesting.has_lost_action = true;
    }
}

static void release_paths(void *paths) {
    dict_free(paths);
}

/* A rank writes the same timing lines to rsl.out.N and rsl.error.N. */
static bool twin_was_read(Report *report) {
    Text path = text_of(report_place(report).file);
    Text name = report_file_name(report);
    Text number = name;
    bool is_out = text_skip(&number, TEXT("rsl.out."));
    if (!is_out && !text_skip(&number, TEXT("rsl.error.")))
        return false;
    Dict *paths = report_memory(report, sizeof *paths, release_paths);
    Buffer twin = {0};
    buffer_add(&twin, text_head(path, path.len - name.len));
    buffer_add(&twin, is_out ? TEXT("rsl.error.") : TEXT("rsl.out."));
    buffer_add(&twin, number);
    bool was_read = dict_find(paths, buffer_text(&twin)) != NOT_FOUND;
    if (!was_read)
        dict_intern(paths, path);
    ARRAY_FREE(twin);
    return was_read;
}

static void read_wrf(Report *report) {
    if (twin_was_read(report)) {
        report_skips(report);
        diag_note((Place){report_place(report).file, 0},
                  "skipping this copy, as rsl.out and rsl.error have the same timing lines");
        return;
    }
    Wrf wrf = {.nesting = {.report = report, .has_extras = report_column_count(report) > 0},
               .task = NO_INDEX};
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
    .marks = "Timing for \ntaskid: \nNtasks in X",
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

const Format wrf_format = {&wrf_signature, read_wrf, .kind = KIND_TIMER, .is_tree = true,
                           .file_names = file_names};
