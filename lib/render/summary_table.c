#include "render/summary_table.h"

#include "base/output.h"
#include "render/table.h"

typedef struct {
    Table table;
    const SummaryLayout *layout;
    const RunSummary *summary;
    bool tree, seconds, shows_self;
    bool of_regions; /* and not of --by */
    bool shows_n;    /* it is not just the ranks */
    int places;
} SummaryTable;

/* Round the table */

static void write_opening(const SummaryTable *view) {
    const RunSummary *summary = view->summary;
    Buffer *out = output_buffer();
    write_run_size(summary->run, summary->run_ranks, summary->threads);
    write_seconds(is_known(summary->wall_min) ? ", wall " : ", ", summary->run_s);
    int places = places_for(summary->run_s, true);
    if (is_known(summary->wall_min))
        buffer_format(out, " (min %.*f, max %.*f, sd %.*f)", places, summary->wall_min, places,
                      summary->wall_max, places, summary->wall_stdev);
    output_end_line();

    write_metric(summary->metric);
    if (summary->unit.len && !is_timer_time(summary->metric)) {
        buffer_add(out, TEXT(" in "));
        name_display(out, view->seconds ? TEXT("seconds") : summary->unit);
        buffer_repeat(out, 's', text_is(summary->unit, "tick"));
    }
    if (summary->sample)
        buffer_format(out, " %s", summary->sample);
    if (summary->absent_zero)
        buffer_add(out, TEXT(", absent ranks as 0"));
    if (is_known(summary->threshold))
        buffer_format(out, ", mean over %g%% of the run", summary->threshold);
    output_end_line();
}

static void write_closing(const SummaryTable *view) {
    const RunSummary *summary = view->summary;
    Buffer *out = output_buffer();
    buffer_format(out, "%zu of %zu rows", summary->rows.count, summary->all_rows);
    double pct = 0;
    for (size_t i = 0; i < summary->rows.count; i++)
        pct += summary->rows.items[i].value[SUMMARY_PCT];
    if (text_is(summary->metric, "self_s") && is_known(pct))
        buffer_format(out, ", %.1f%% of the total", pct);
    if (view->shows_self && summary->has_cut_callees)
        buffer_add(out, TEXT("; self includes the callees that are not shown"));
    if (summary->uncovered_pct > 1)
        buffer_format(out, "; %.1f%% of the wall time is not in this input",
                      summary->uncovered_pct);
    output_end_line();
}

/* Cells */

static void add_extreme(SummaryTable *view, const double value[], SummaryColumn extreme,
                        SummaryColumn rank, SummaryColumn thread) {
    table_number(&view->table, value[extreme], view->places);
    Buffer *cell = table_cell(&view->table);
    if (!is_known(value[rank]) ||
        (value[SUMMARY_MIN] == value[SUMMARY_MAX] && value[SUMMARY_N] != 1))
        return;
    buffer_format(cell, "@%.0f", value[rank]);
    bool of_threads = view->summary->each_thread ||
                      (value[SUMMARY_N] > value[SUMMARY_RANKS] && !view->summary->absent_zero);
    if (of_threads && is_known(value[thread]))
        buffer_format(cell, ".%.0f", value[thread]);
}

/* Three digits and a unit. */
static void add_duration(Buffer *cell, double seconds) {
    static const char *const units[] = {" s", "ms", "us", "ns"};
    size_t unit = 0;
    for (; seconds != 0 && fabs(seconds) < 0.9995 && unit + 1 < COUNT_OF(units); unit++)
        seconds *= 1000;
    print_fixed(cell, seconds, fabs(seconds) < 9.995 ? 2 : fabs(seconds) < 99.95);
    buffer_format(cell, " %s", units[unit]);
}

static void add_calls(SummaryTable *view, const Summary *row) {
    Buffer *cell = table_cell(&view->table);
    if (!row->calls.unknown)
        print_count(cell, row->calls.value);
    double per_call = row->value[SUMMARY_PER_CALL];
    cell = table_cell(&view->table);
    if (is_known(per_call) && view->seconds)
        add_duration(cell, per_call);
    else
        print_fixed(cell, per_call, places_for(fabs(per_call), false));
}

static void add_numbers(SummaryTable *view, const Summary *row) {
    Table *table = &view->table;
    const double *value = row->value;
    table_number(table, value[SUMMARY_PCT], 1);
    table_number(table, value[SUMMARY_MEAN], view->places);
    table_number(table,
                 view->shows_self ? quotient(value[SUMMARY_SELF], value[SUMMARY_N]) : UNKNOWN,
                 view->places);
    add_extreme(view, value, SUMMARY_MIN, SUMMARY_MIN_RANK, SUMMARY_MIN_THREAD);
    add_extreme(view, value, SUMMARY_MAX, SUMMARY_MAX_RANK, SUMMARY_MAX_THREAD);
    table_number(table, value[SUMMARY_STDEV], view->places);
    table_number(table, view->layout->brief ? value[SUMMARY_SUM] : UNKNOWN, view->places);
    table_number(table, view->shows_n ? value[SUMMARY_N] : UNKNOWN, 0);
    if (view->layout->brief)
        return;
    table_number(table, value[SUMMARY_IMBAL], 1);
    table_number(table, value[SUMMARY_RANKS], 0);
    table_number(table, view->summary->threads > 1 ? value[SUMMARY_THREADS] : UNKNOWN, 0);
    add_calls(view, row);
}

static void add_name(SummaryTable *view, Text name, size_t depth) {
    Buffer *cell = table_cell(&view->table);
    buffer_repeat(cell, ' ', 2 * depth);
    name_display(cell, name.len && !text_is(name, "%00") ? name : TEXT("(empty)"));
}

static bool is_percentile(Text column) {
    return text_skip(&column, TEXT("p")) && is_number(column);
}

static bool is_region_column(const SummaryTable *view, Text column) {
    return view->of_regions && (text_is(column, "name") || text_is(column, "path"));
}

static Parts tail_fields(Text tail) {
    Parts fields = parts_of(text_from(tail, 1), '\t');
    fields.done = tail.len == 0;
    return fields;
}

static void add_tail(SummaryTable *view, const Summary *row) {
    Parts columns = tail_fields(buffer_text(&view->layout->tail));
    Parts fields = tail_fields(row->tail);
    for (Text column, field; parts_next(&columns, &column) && parts_next(&fields, &field);) {
        if (is_percentile(column))
            table_number(&view->table, number_or_unknown(field), view->places);
        else if (!is_region_column(view, column))
            name_display(table_cell(&view->table), field);
    }
    if (view->of_regions)
        add_name(view, row->name, view->tree ? path_depth(row->path) - 1 : 0);
}

/* A caller that has no record of its own still gets a line, or the indentation would mislead. */
static void add_missing_ancestors(SummaryTable *view, Text path, Text previous) {
    Parts names = path_parts(path);
    Parts previous_names = path_parts(previous);
    bool shared = true;
    size_t depth = 0;
    for (Text name, other; parts_next(&names, &name) && !names.done; depth++) {
        shared = shared && parts_next(&previous_names, &other) && text_equal(name, other);
        if (!shared) {
            table_skip_to_last(&view->table, 1);
            add_name(view, name, depth);
        }
    }
}

/* The table */

static void add_headings(SummaryTable *view) {
    static const char *const common[] = {"%",   "mean",  "self",  "min", "@rank",
                                         "max", "@rank", "stdev", "sum", "n"};
    static const char *const of_timers[] = {"imbal%", "ranks", "thr", "calls", "per call"};
    Table *table = &view->table;
    for (size_t i = 0; i < COUNT_OF(common); i++)
        table_column(table, common[i], common[i][0] == '@' ? ALIGN_ATTACHED : ALIGN_RIGHT);
    for (size_t i = 0; !view->layout->brief && i < COUNT_OF(of_timers); i++)
        table_column(table, of_timers[i], ALIGN_RIGHT);
    Parts columns = tail_fields(buffer_text(&view->layout->tail));
    for (Text column; parts_next(&columns, &column);)
        if (!is_region_column(view, column))
            name_display(table_column(table, "", is_percentile(column) ? ALIGN_RIGHT : ALIGN_LEFT),
                         column);
    if (view->of_regions)
        table_column(table, view->tree ? "region" : "name", ALIGN_LEFT);
}

void summary_table_write(const SummaryLayout *layout, const RunSummary *summary, bool tree) {
    SummaryTable view = {.layout = layout, .summary = summary, .tree = tree};
    view.seconds = text_is(summary->unit, "s");
    view.shows_self = tree && text_is(summary->metric, "incl_s");
    const Summary *rows = summary->rows.items;
    double largest = 0;
    for (size_t i = 0; i < summary->rows.count; i++) {
        const double *value = rows[i].value;
        largest = fmax(largest, fmax(fabs(value[SUMMARY_MEAN]), fabs(value[SUMMARY_MAX])));
        view.shows_n |= layout->brief ||
                        (is_known(value[SUMMARY_N]) && value[SUMMARY_N] != value[SUMMARY_RANKS]);
        view.of_regions |= rows[i].path.len && !rows[i].key.len;
    }
    view.places = places_for(largest, view.seconds);

    add_headings(&view);
    for (size_t i = 0; i < summary->rows.count; i++) {
        if (tree)
            add_missing_ancestors(&view, rows[i].path, i ? rows[i - 1].path : TEXT(""));
        add_numbers(&view, &rows[i]);
        add_tail(&view, &rows[i]);
    }
    write_separator();
    write_opening(&view);
    table_write(&view.table);
    write_closing(&view);
}
