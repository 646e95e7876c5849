#include "render/comparison_table.h"

#include "base/output.h"
#include "base/sum.h"
#include "render/table.h"
#include "stream/name.h"
#include "stream/kinds.h"

enum { CALLERS_SHOWN = 2, RUNS_ABREAST = 5 };

/* The rows are not in tree order, so a name comes with its nearest callers. */
static void add_region(Table *table, Text path) {
    Buffer *cell = table_cell(table);
    name_display(cell, path_pop(&path));
    for (size_t shown = 0; path.len && shown < CALLERS_SHOWN; shown++) {
        buffer_add(cell, shown ? TEXT(" < ") : TEXT("  < "));
        name_display(cell, path_pop(&path));
    }
    if (path.len)
        buffer_add(cell, TEXT(" < ..."));
}

static void print_signed(Buffer *buffer, double value, int places) {
    if (is_known(value) && value != 0)
        buffer_add_byte(buffer, value > 0 ? '+' : '-');
    print_fixed(buffer, fabs(value), places);
}

static void write_run(const char *role, RunOutline run) {
    buffer_add(output_buffer(), text_of(role));
    write_run_size(run.label, run.ranks, UNKNOWN);
    write_seconds(", ", run.seconds);
}

static void write_measure(Measure measure) {
    buffer_format(output_buffer(), "%s of ", measure.statistic);
    write_metric(measure.metric);
}

/* statdiff */

static void add_change(Table *table, const Change *change, int places) {
    table_number(table, change->before, places);
    table_number(table, change->after, places);
    print_signed(table_cell(table), change->delta, places);
    Buffer *cell = table_cell(table);
    if (change->presence != IN_BOTH) {
        buffer_add(cell, text_of(presence_names[change->presence]));
    } else if (is_known(change->delta_pct)) {
        print_signed(cell, change->delta_pct, 1);
        buffer_add_byte(cell, '%');
    }
    buffer_add(table_cell(table), change->fails ? TEXT("FAIL") : TEXT(""));
    add_region(table, change->path);
}

static void write_changes_closing(const RunChanges *changes) {
    Buffer *out = output_buffer();
    buffer_format(out, "%zu of %zu rows, ", changes->rows.count, changes->all_rows);
    write_measure(changes->measure);
    if (is_known(changes->threshold))
        buffer_format(out, ", over %g%% of the base run", changes->threshold);
    buffer_format(out, "; in all %zu added, %zu removed", changes->added, changes->removed);
    output_end_line();
}

void changes_table_write(const RunChanges *changes) {
    write_separator();
    write_run("before  ", changes->before);
    output_end_line();
    write_run("after   ", changes->after);
    double pct =
        100 * quotient(changes->after.seconds - changes->before.seconds, changes->before.seconds);
    if (is_known(pct))
        buffer_format(output_buffer(), " (%+.1f%%)", pct);
    output_end_line();

    double largest = 0;
    for (size_t i = 0; i < changes->rows.count; i++)
        largest = fmax(largest, fmax(changes->rows.items[i].before, changes->rows.items[i].after));
    static const char *const headings[] = {"before", "after", "delta", "change"};
    Table table = {0};
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        table_column(&table, headings[i], ALIGN_RIGHT);
    table_column(&table, "", ALIGN_ATTACHED);
    table_column(&table, "name", ALIGN_LEFT);
    for (size_t i = 0; i < changes->rows.count; i++)
        add_change(&table, &changes->rows.items[i],
                   places_for(largest, is_timer_time(changes->measure.metric)));
    table_write(&table);
    write_changes_closing(changes);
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
static void write_runs_abreast(const Scaling *scaling, size_t first, size_t end, int places) {
    Table table = {0};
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
        add_region(&table, path);
    }
    table_write(&table);
}

void scaling_table_write(const Scaling *scaling) {
    double largest = 0;
    for (size_t i = 0; i < scaling->points.count; i++)
        largest = fmax(largest, scaling->points.items[i].value);
    size_t runs = scaling->runs.count;
    for (size_t first = 0; first < runs; first += RUNS_ABREAST) {
        size_t end = first + RUNS_ABREAST < runs ? first + RUNS_ABREAST : runs;
        write_separator();
        for (size_t run = first; run < end; run++) {
            write_run("", scaling->runs.items[run]);
            output_end_line();
        }
        write_runs_abreast(scaling, first, end,
                           places_for(largest, is_timer_time(scaling->measure.metric)));
    }
    write_measure(scaling->measure);
    buffer_format(output_buffer(), "; eff is the efficiency of %s scaling from ",
                  scaling->weak ? "weak" : "strong");
    name_display(output_buffer(), scaling->runs.items[0].label);
    output_end_line();
}
