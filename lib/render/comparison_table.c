#include "render/comparison_table.h"

#include "base/sum.h"
#include "render/phrases.h"
#include "stream/kinds.h"
#include "stream/name.h"

enum { RUNS_ABREAST = 5 };

static void add_run(Buffer *out, const char *role, RunFacts run) {
    buffer_add(out, text_of(role));
    phrase_run_size(out, run.label, run.ranks, UNKNOWN);
    phrase_seconds(out, ", ", run.seconds);
}

static void add_measure(Buffer *out, Measure measure) {
    buffer_format(out, "%s of ", measure.statistic);
    phrase_metric(out, measure.metric);
}

/* statdiff */

static void add_change(Table *table, const Change *change, int places) {
    table_number(table, change->before, places);
    table_number(table, change->after, places);
    phrase_signed(table_cell(table), change->delta, places);
    Buffer *cell = table_cell(table);
    if (change->presence != IN_BOTH) {
        buffer_add(cell, text_of(presence_names[change->presence]));
    } else if (is_known(change->delta_pct)) {
        phrase_signed(cell, change->delta_pct, 1);
        buffer_add_byte(cell, '%');
    }
    buffer_add(table_cell(table), change->fails ? TEXT("FAIL") : TEXT(""));
    table_region(table, change->path);
}

static void add_changes_closing(Buffer *out, const RunChanges *changes) {
    buffer_format(out, "%zu of %zu rows, ", changes->rows.count, changes->all_rows);
    add_measure(out, changes->measure);
    if (is_known(changes->threshold))
        buffer_format(out, ", over %g%% of the base run", changes->threshold);
    buffer_format(out, "; in all %zu added, %zu removed\n", changes->added, changes->removed);
}

static void add_changes_opening(Buffer *out, const RunChanges *changes) {
    add_run(out, "before  ", changes->before);
    add_run(out, "\nafter   ", changes->after);
    double pct =
        100 * quotient(changes->after.seconds - changes->before.seconds, changes->before.seconds);
    if (is_known(pct))
        buffer_format(out, " (%+.1f%%)", pct);
    buffer_add_byte(out, '\n');
}

Table changes_table(const RunChanges *changes) {
    double largest = 0;
    for (size_t i = 0; i < changes->rows.count; i++)
        largest = fmax(largest, fmax(changes->rows.items[i].before, changes->rows.items[i].after));
    static const char *const headings[] = {"before", "after", "delta", "change"};
    Table table = {.keeps_width = true};
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        table_column(&table, headings[i], ALIGN_RIGHT);
    table_column(&table, "", ALIGN_ATTACHED);
    table_column(&table, "name", ALIGN_LEFT);
    for (size_t i = 0; i < changes->rows.count; i++)
        add_change(&table, &changes->rows.items[i],
                   places_for(largest, is_timer_time(changes->measure.metric)));
    add_changes_opening(&table.opening, changes);
    add_changes_closing(&table.closing, changes);
    return table;
}

/* statscale */

/* The point is NULL where the run lacks the region. */
static void add_point(Table *table, const Scaling *scaling, const ScalePoint *point, int places) {
    table_number(table, point ? point->value : UNKNOWN, places);
    Buffer *cell = table_cell(table);
    if (point && is_known(point->ranks) && point->ranks != scaling->runs.items[point->run].ranks)
        buffer_format(cell, "on %.0f", point->ranks);
    cell = table_cell(table);
    if (point && point->run > 0 && is_known(point->efficiency))
        buffer_format(cell, "%.0f%%", 100 * point->efficiency);
}

/* A row for each region, and columns for the runs from `first` up to `end`. */
static Table runs_abreast(const Scaling *scaling, size_t first, size_t end, int places) {
    Table table = {.keeps_width = true};
    for (size_t run = first; run < end; run++) {
        buffer_format(table_column(&table, "", ALIGN_RIGHT), "%.0f rank%s",
                      scaling->runs.items[run].ranks,
                      scaling->runs.items[run].ranks == 1 ? "" : "s");
        table_column(&table, "", ALIGN_ATTACHED);
        table_column(&table, "eff", ALIGN_RIGHT);
    }
    table_column(&table, "name", ALIGN_LEFT);
    for (size_t next = 0; next < scaling->points.count;) {
        const ScalePoint *points[RUNS_ABREAST] = {0};
        Text path = scaling->points.items[next].path;
        for (; next < scaling->points.count && scaling->points.items[next].path.at == path.at;
             next++) {
            const ScalePoint *point = &scaling->points.items[next];
            if (point->run >= first && point->run < end)
                points[point->run - first] = point;
        }
        for (size_t run = first; run < end; run++)
            add_point(&table, scaling, points[run - first], places);
        table_region(&table, path);
    }
    return table;
}

size_t scaling_table_count(const Scaling *scaling) {
    return (scaling->runs.count + RUNS_ABREAST - 1) / RUNS_ABREAST;
}

Table scaling_table(const Scaling *scaling, size_t index) {
    double largest = 0;
    for (size_t i = 0; i < scaling->points.count; i++)
        largest = fmax(largest, scaling->points.items[i].value);
    size_t first = index * RUNS_ABREAST;
    size_t end =
        first + RUNS_ABREAST < scaling->runs.count ? first + RUNS_ABREAST : scaling->runs.count;
    Table table = runs_abreast(scaling, first, end,
                               places_for(largest, is_timer_time(scaling->measure.metric)));
    for (size_t run = first; run < end; run++) {
        add_run(&table.opening, "", scaling->runs.items[run]);
        buffer_add_byte(&table.opening, '\n');
    }
    if (end == scaling->runs.count) {
        add_measure(&table.closing, scaling->measure);
        buffer_format(&table.closing, "; eff is the efficiency of %s scaling from ",
                      scaling->weak ? "weak" : "strong");
        name_display(&table.closing, scaling->runs.items[0].label);
        buffer_add_byte(&table.closing, '\n');
    }
    return table;
}
