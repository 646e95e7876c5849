#include "render/tables/tables.h"
#include "render/write/wording.h"

static void add_change(Table *table, const Change *change, int places) {
    table_number(table, change->before, places);
    table_number(table, change->after, places);
    say_signed(table_cell(table), change->delta, places);
    Buffer *cell = table_cell(table);
    if (change->presence != IN_BOTH)
        say(cell, "%s", presence_names[change->presence]);
    else
        say_change(cell, change->delta_pct);
    say(table_cell(table), "%s", change->fails ? "FAIL" : "");
    table_region(table, change->path);
}

static void add_changes_closing(Buffer *out, const RunChanges *changes) {
    say(out, "%zu of %zu rows, ", changes->rows.count, changes->all_rows);
    say_measure(out, changes->measure);
    if (is_known(changes->threshold))
        say(out, ", over %g%% of the base run", changes->threshold);
    say(out, "; in all %zu added, %zu removed\n", changes->added, changes->removed);
}

static void add_changes_opening(Buffer *out, const RunChanges *changes) {
    say(out, "before  ");
    say_run_facts(out, changes->before);
    say(out, "\nafter   ");
    say_run_facts(out, changes->after);
    double pct =
        100 * quotient(changes->after.seconds - changes->before.seconds, changes->before.seconds);
    if (is_known(pct))
        say(out, " (%+.1f%%)", pct);
    say(out, "\n");
}

Table changes_table(const RunChanges *changes) {
    double largest = 0;
    for (size_t i = 0; i < changes->rows.count; i++)
        largest = fmax(largest, fmax(changes->rows.items[i].before, changes->rows.items[i].after));
    Table table = {.keeps_width = true};
    table_columns(&table, "before|after|delta|change|+|<name");
    for (size_t i = 0; i < changes->rows.count; i++)
        add_change(&table, &changes->rows.items[i],
                   places_for(largest, is_timer_time(changes->measure.metric)));
    add_changes_opening(&table.opening, changes);
    add_changes_closing(&table.closing, changes);
    return table;
}
