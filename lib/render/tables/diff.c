#include "render/tables/tables.h"
#include "render/write/wording.h"

void say_lengths(Buffer *out, Lengths lengths) {
    const char *unit = lengths.sign == LENGTH_IN_DAYS ? "simulated days" : "steps";
    if (lengths.sign == LENGTH_SAME)
        return;
    buffer_repeat(out, ' ', out->count && ARRAY_LAST(*out) != '\n');
    if (lengths.sign == LENGTH_BY_CALLS) {
        say(out,
            "The work differs, as one run has %.3g times the calls of another, and nothing is "
            "scaled.",
            fmax(lengths.own, 1 / lengths.own));
        return;
    }
    say(out, "The runs differ in length (%.6g and %.6g %s), ", lengths.own, lengths.other, unit);
    if (lengths.is_scaled)
        say(out, "so times in the loop are scaled to %.6g %s.", lengths.other, unit);
    else
        say(out, "but their seconds are compared as they are.");
    if (lengths.is_scaled && lengths.sign == LENGTH_IN_STEPS &&
        is_known(lengths.own_s + lengths.other_s))
        say(out,
            " Unscaled, the whole runs take %s and %s, which is the fair measure if they simulate "
            "the same time.",
            SECONDS(lengths.own_s), SECONDS(lengths.other_s));
}

static void add_change(Table *table, const Change *change, int places) {
    table_number(table, change->before, places);
    table_number(table, change->after, places);
    say_signed(table_cell(table), change->delta, places);
    if (change->presence != IN_BOTH)
        say(table_cell(table), "%s", presence_names[change->presence]);
    else
        say_change(table_cell(table), change->delta_pct);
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
    say_lengths(out,
                changes->before.lengths.sign ? changes->before.lengths : changes->after.lengths);
    buffer_repeat(out, '\n', ARRAY_LAST(*out) != '\n');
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
