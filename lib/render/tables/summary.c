#include "base/print.h"
#include "render/tables/tables.h"
#include "render/write/wording.h"

typedef struct {
    Table table;
    const SummaryHeader *header;
    const RunSummary *summary;
    bool tree, seconds, shows_self;
    bool shows_incl;         /* some row has callees that the input lacks */
    bool of_regions;         /* the groups are not those of --by */
    bool shows_n;            /* in some row, n is not the number of ranks */
    SummaryColumn sorted_by; /* if no other column shows it; else SUMMARY_RUN */
    int places;
} Builder;

/* Round the table */

static void add_opening(Builder *builder) {
    const RunSummary *summary = builder->summary;
    Buffer *out = &builder->table.opening;
    say_run_size(out, summary->run, summary->run_ranks,
                 fmax(summary->threads, summary->fact[FACT_RUN_THREADS]));
    if (summary_ranks_read(summary) < summary->run_ranks)
        say(out, " (%.0f read)", summary_ranks_read(summary));
    int places = places_for(summary->run_s, true);
    const char *time = summary->run_s_is_largest ? "largest region " : "";
    if (is_known(summary->run_s))
        say(out, ", %s%.*f s", is_known(summary->wall_min) ? "wall " : time, places,
            summary->run_s);
    if (is_known(summary->wall_min))
        say(out, " (min %.*f, max %.*f, sd %.*f)", places, summary->wall_min, places,
            summary->wall_max, places, summary->wall_stdev);
    say(out, "\n");

    say_metric(out, summary->metric);
    if (summary->unit.len && !is_timer_time(summary->metric)) {
        say(out, " in ");
        name_display(out, builder->seconds ? TEXT("seconds") : summary->unit);
        buffer_repeat(out, 's', text_is(summary->unit, "tick"));
    }
    if (summary->sample)
        say(out, " %s", summary->sample);
    if (summary->absent_zero)
        say(out, ", absent ranks as 0");
    if (is_known(summary->threshold))
        say(out, ", mean over %g%% of the run", summary->threshold);
    say(out, "\n");
}

static void add_closing(Builder *builder) {
    const RunSummary *summary = builder->summary;
    Buffer *out = &builder->table.closing;
    say(out, "%zu of %zu rows", summary->rows.count, summary->all_rows);
    double pct = 0;
    for (size_t i = 0; i < summary->rows.count; i++)
        pct += summary->rows.items[i].value[SUMMARY_PCT];
    if (text_is(summary->metric, "self_s") && is_known(pct))
        say(out, ", %.1f%% of the total", pct);
    if (builder->shows_self && summary->has_cut_callees)
        say(out, "; self includes the callees that are not shown");
    if (summary->uncovered_pct > 1)
        say(out, "; %.1f%% of the wall time is not in this input", summary->uncovered_pct);
    say(out, "\n");
}

/* Cells */

static void add_extreme(Builder *builder, const double value[], SummaryColumn extreme,
                        SummaryColumn rank, SummaryColumn thread) {
    table_number(&builder->table, value[extreme], builder->places);
    Buffer *cell = table_cell(&builder->table);
    if (!is_known(value[rank]) ||
        (value[SUMMARY_MIN] == value[SUMMARY_MAX] && value[SUMMARY_N] != 1))
        return;
    say(cell, "@%.0f", value[rank]);
    bool of_threads = builder->summary->each_thread ||
                      (value[SUMMARY_N] > value[SUMMARY_RANKS] && !builder->summary->absent_zero);
    if (of_threads && is_known(value[thread]))
        say(cell, ".%.0f", value[thread]);
}

static void add_calls(Builder *builder, const Summary *row) {
    Buffer *cell = table_cell(&builder->table);
    if (!row->calls.unknown)
        print_count(cell, row->calls.value);
    double per_call = row->value[SUMMARY_PER_CALL];
    cell = table_cell(&builder->table);
    if (is_known(per_call) && builder->seconds)
        say(cell, "%s", CALL_TIME(per_call));
    else
        print_fixed(cell, per_call, places_for(fabs(per_call), false));
}

static void add_numbers(Builder *builder, const Summary *row) {
    Table *table = &builder->table;
    const double *value = row->value;
    if (builder->sorted_by != SUMMARY_RUN) {
        bool whole = schema_of(KIND_SUMMARY)->columns[builder->sorted_by].type != TYPE_REAL;
        table_number(table, value[builder->sorted_by], whole ? 0 : builder->places);
    }
    table_number(table, value[SUMMARY_PCT], 1);
    table_number(table, value[SUMMARY_MEAN], builder->places);
    table_number(table,
                 builder->shows_incl ? quotient(value[SUMMARY_INCL], value[SUMMARY_N]) : UNKNOWN,
                 builder->places);
    table_number(table,
                 builder->shows_self ? quotient(value[SUMMARY_SELF], value[SUMMARY_N]) : UNKNOWN,
                 builder->places);
    add_extreme(builder, value, SUMMARY_MIN, SUMMARY_MIN_RANK, SUMMARY_MIN_THREAD);
    add_extreme(builder, value, SUMMARY_MAX, SUMMARY_MAX_RANK, SUMMARY_MAX_THREAD);
    table_number(table, value[SUMMARY_STDEV], builder->places);
    table_number(table, builder->header->brief ? value[SUMMARY_SUM] : UNKNOWN, builder->places);
    table_number(table, builder->shows_n ? value[SUMMARY_N] : UNKNOWN, 0);
    if (builder->header->brief)
        return;
    table_number(table, value[SUMMARY_IMBAL], 1);
    table_number(table, value[SUMMARY_RANKS], 0);
    table_number(table, builder->summary->threads > 1 ? value[SUMMARY_THREADS] : UNKNOWN, 0);
    add_calls(builder, row);
}

static void add_name(Buffer *cell, Text name, size_t depth) {
    buffer_repeat(cell, ' ', 2 * depth);
    name_display(cell, name.len && !text_is(name, "%00") ? name : TEXT("(empty)"));
}

/* A region is shown last, and what a stream carries for other filters is not shown. */
static bool is_left_out(const Builder *builder, Text column) {
    if (builder->of_regions && text_is_among(column, TEXT("name path")))
        return true;
    Text tail = buffer_text(&builder->header->tail);
    return text_count(text_between(column.at, text_end(tail)), '\t') < builder->header->defaults;
}

static Parts tail_fields(Text tail) {
    Parts fields = parts_of(text_from(tail, 1), '\t');
    fields.done = tail.len == 0;
    return fields;
}

static void add_tail(Builder *builder, const Summary *row) {
    Parts columns = tail_fields(buffer_text(&builder->header->tail));
    Parts fields = tail_fields(row->tail);
    size_t index = 0;
    for (Text column, field; parts_next(&columns, &column) && parts_next(&fields, &field);
         index++) {
        if (index < builder->header->percentiles)
            table_number(&builder->table, number_or_unknown(field), builder->places);
        else if (!is_left_out(builder, column))
            name_display(table_cell(&builder->table), field);
    }
    if (builder->of_regions && !builder->tree && row->path.len > row->name.len)
        table_region(&builder->table, row->path);
    else if (builder->of_regions)
        add_name(table_cell(&builder->table), row->name,
                 builder->tree ? path_depth(row->path) - 1 : 0);
}

/* A caller that has no record of its own still gets a line, or the indentation would mislead. */
static void add_missing_ancestors(Builder *builder, Text path, Text previous) {
    Parts names = path_parts(path);
    Parts previous_names = path_parts(previous);
    bool shared = true;
    size_t depth = 0;
    for (Text name, other; parts_next(&names, &name) && !names.done; depth++) {
        shared = shared && parts_next(&previous_names, &other) && text_equal(name, other);
        if (!shared)
            add_name(table_last_cell(&builder->table), name, depth);
    }
}

/* The table */

typedef struct {
    const char *heading;
    SummaryColumn column;
    unsigned drop_order;
} Heading;

/* In the order of add_numbers. Records that are not timers have only the first BRIEF_HEADINGS. */
enum { BRIEF_HEADINGS = 11 };
static const Heading headings[] = {
    {"%", SUMMARY_PCT, 0},
    {"mean", SUMMARY_MEAN, 0},
    {"with callees", SUMMARY_RUN, 0},
    {"self", SUMMARY_RUN, 0},
    {"min", SUMMARY_MIN, 6},
    {"@rank", SUMMARY_RUN, 0},
    {"max", SUMMARY_MAX, 0},
    {"@rank", SUMMARY_RUN, 0},
    {"stdev", SUMMARY_STDEV, 2},
    {"sum", SUMMARY_RUN, 0},
    {"n", SUMMARY_RUN, 0},
    {"imbal%", SUMMARY_IMBAL, 7},
    {"ranks", SUMMARY_RANKS, 4},
    {"thr", SUMMARY_THREADS, 1},
    {"calls", SUMMARY_CALLS, 3},
    {"per call", SUMMARY_PER_CALL, 5},
};

static bool is_shown_anyway(const Builder *builder, size_t column) {
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (headings[i].column == column)
            return true;
    return column >= SUMMARY_FIXED || column == SUMMARY_METRIC ||
           (column == SUMMARY_SUM && builder->header->brief) ||
           (column == SUMMARY_N && builder->shows_n);
}

static void add_headings(Builder *builder, size_t sorted_by) {
    Table *table = &builder->table;
    if (!is_shown_anyway(builder, sorted_by)) {
        builder->sorted_by = (SummaryColumn)sorted_by;
        table_column(table, schema_of(KIND_SUMMARY)->columns[sorted_by].name, ALIGN_RIGHT);
    }
    for (size_t i = 0; i < (builder->header->brief ? BRIEF_HEADINGS : COUNT_OF(headings)); i++) {
        if (headings[i].heading[0] == '@')
            table_column(table, headings[i].heading, ALIGN_ATTACHED);
        else
            table_optional_column(table, headings[i].heading,
                                  headings[i].column == sorted_by ? 0 : headings[i].drop_order);
    }
    Parts columns = tail_fields(buffer_text(&builder->header->tail));
    size_t index = 0;
    for (Text column; parts_next(&columns, &column); index++)
        if (!is_left_out(builder, column))
            name_display(
                table_column(table, "",
                             index < builder->header->percentiles ? ALIGN_RIGHT : ALIGN_LEFT),
                column);
    if (builder->of_regions)
        table_column(table, builder->tree ? "region" : "name", ALIGN_LEFT);
}

Table summary_table(const SummaryHeader *header, const RunSummary *summary, bool tree,
                    size_t sorted_by) {
    Builder builder = {
        .table = {.keeps_width = true}, .header = header, .summary = summary, .tree = tree};
    builder.seconds = text_is(summary->unit, "s");
    builder.shows_incl = summary->lacks_callees && text_is(summary->metric, "self_s");
    builder.shows_self = tree && text_is(summary->metric, "incl_s");
    const Summary *rows = summary->rows.items;
    double largest = 0;
    for (size_t i = 0; i < summary->rows.count; i++) {
        const double *value = rows[i].value;
        largest = fmax(largest, fmax(fabs(value[SUMMARY_MEAN]), fabs(value[SUMMARY_MAX])));
        builder.shows_n |= header->brief ||
                           (is_known(value[SUMMARY_N]) && value[SUMMARY_N] != value[SUMMARY_RANKS]);
        builder.of_regions |= rows[i].path.len && !rows[i].key.len;
    }
    builder.places = places_for(largest, builder.seconds);

    add_headings(&builder, sorted_by);
    for (size_t i = 0; i < summary->rows.count; i++) {
        if (tree)
            add_missing_ancestors(&builder, rows[i].path, i ? rows[i - 1].path : TEXT(""));
        add_numbers(&builder, &rows[i]);
        add_tail(&builder, &rows[i]);
    }
    add_opening(&builder);
    add_closing(&builder);
    return builder.table;
}
