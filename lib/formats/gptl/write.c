#include "formats/gptl/rank.h"

/* The report's other columns are totals, which it does not divide among a timer's copies. */
static bool is_of_one_call(Text column) {
    return text_is_among(column, TEXT("call_min call_max min max On"));
}

static void set_extras(GptlRank *rank, size_t row, bool is_whole) {
    Report *report = rank->report;
    size_t extras = report_column_count(report);
    for (size_t i = 0; i < extras; i++) {
        Text column = report_column_name(report, i);
        Text cell = rank->extras.items[row * extras + i];
        if (cell.at && (is_whole || is_of_one_call(column)))
            report_set(report, column, gptl_cell_value(report, cell));
        else
            report_clear(report, i);
    }
    if (!rank->timers.items[row].is_flat)
        report_set(report, TEXT("shared"),
                   rank->marks.items[row].is_estimate || !is_whole ? TEXT("1") : TEXT("0"));
    report_set(report, TEXT("rss_mb"), report_number(report, buffer_text(&rank->rss)));
}

static PaddedTimer timer_of(GptlRank *rank, size_t row) {
    const GptlTimer *printed = &rank->timers.items[row];
    PaddedTimer timer =
        outline_timer(rank->report, &rank->outline.rows.items[row], printed->calls, printed->wall);
    timer.thread = printed->thread;
    if (printed->is_flat)
        timer.self = PADDED_EMPTY;
    return timer;
}

static void write_rows(GptlRank *rank) {
    for (size_t row = 0; row < rank->timers.count; row++) {
        if (!rank->timers.items[row].is_sound)
            continue;
        PaddedTimer timer = timer_of(rank, row);
        if (rank->extras.count)
            set_extras(rank, row, true);
        report_write_padded_timer(rank->report, &timer);
    }
}

static void write_copy(GptlRank *rank, const GptlCopy *copy, Padded path) {
    Report *report = rank->report;
    const OutlineRow *row = &rank->outline.rows.items[copy->row];
    PaddedTimer timer = timer_of(rank, copy->row);
    Buffer *calls = &rank->scratch;
    timer.path = path;
    if (!copy->is_whole) {
        calls->count = 0;
        print_fixed(calls, copy->calls, 0);
        timer.calls = buffer_padded(calls);
        timer.incl = report_padded_computed(report, copy->share * row->incl);
        timer.self = report_padded_computed(report, copy->share * outline_self(row));
    }
    if (rank->extras.count)
        set_extras(rank, copy->row, copy->is_whole);
    report_write_padded_timer(report, &timer);
}

static void write_copies(GptlRank *rank, const GptlCopies *copies) {
    Buffer path = {0};
    size_t path_ends[DEPTH_MAX]; /* by depth */
    for (size_t i = 0; i < copies->count; i++) {
        const GptlCopy *copy = &copies->items[i];
        path.count = copy->depth ? path_ends[copy->depth - 1] : 0;
        buffer_repeat(&path, ';', copy->depth > 0);
        buffer_add(&path, rank->outline.rows.items[copy->row].name.text);
        path_ends[copy->depth] = path.count;
        if (rank->timers.items[copy->row].is_sound)
            write_copy(rank, copy, buffer_padded(&path));
    }
    ARRAY_FREE(path);
}

static void write_split(GptlRank *rank, Place place) {
    GptlCopies copies = {0};
    double *calls = memory_allocate(rank->timers.count, sizeof *calls);
    for (size_t row = 0; row < rank->timers.count; row++)
        calls[row] = number_or_unknown(rank->timers.items[row].calls.text);
    if (gptl_split(&rank->outline, &rank->calls, rank->marks.items, calls, &copies)) {
        write_copies(rank, &copies);
    } else {
        diag_note(place,
                  "splitting timers among their callers would give this rank more than the limit "
                  "of %d timers, so "
                  "its timers are not split",
                  GPTL_COPIES_MAX);
        write_rows(rank);
    }
    free(calls);
    ARRAY_FREE(copies);
}

void gptl_write_rank(GptlRank *rank, Place place) {
    Report *report = rank->report;
    gptl_rank_end(rank);
    gptl_charge_callers(&rank->outline, &rank->calls, rank->marks.items, report, place);
    bool has_shared = false;
    bool has_unlisted = false;
    bool is_flat = false;
    for (size_t row = 0; row < rank->timers.count; row++) {
        GptlMarks marks = rank->marks.items[row];
        has_shared |= marks.is_shared;
        has_unlisted |= marks.is_shared && !marks.is_listed;
        is_flat |= rank->timers.items[row].is_flat;
    }
    bool splits = !report_options(report)->keeps_shared;
    if (splits && rank->calls.count && !is_flat)
        write_split(rank, place);
    else
        write_rows(rank);

    if (is_flat)
        diag_note(place, "a flat table has no call tree, and so no self times");
    else if (has_shared && !splits)
        diag_note(place, "some timers have several callers, whose self times are estimates "
                         "(--column shared marks them); each stays under its first caller");
    else if (has_unlisted)
        diag_note(place, "some timers have several callers that 'Multiple parent info' does not "
                         "list, so they stay under their first caller");
    else if (has_shared)
        diag_note(
            place,
            "the times of timers with several callers are split by their calls, and "
            "so are estimates; --column shared marks them, and --no-split-shared keeps them whole");
    gptl_rank_clear(rank);
}
