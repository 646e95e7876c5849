#include "render/comparison_table.h"

#include "base/sum.h"
#include "render/run_phrases.h"
#include "stream/kinds.h"

static void add_change(Table *table, const Change *change, int places) {
    table_number(table, change->before, places);
    table_number(table, change->after, places);
    phrase_signed(table_cell(table), change->delta, places);
    Buffer *cell = table_cell(table);
    if (change->presence != IN_BOTH)
        buffer_add(cell, text_of(presence_names[change->presence]));
    else
        phrase_change(cell, change->delta_pct);
    buffer_add(table_cell(table), change->fails ? TEXT("FAIL") : TEXT(""));
    table_region(table, change->path);
}

static void add_changes_closing(Buffer *out, const RunChanges *changes) {
    buffer_format(out, "%zu of %zu rows, ", changes->rows.count, changes->all_rows);
    phrase_measure(out, changes->measure);
    if (is_known(changes->threshold))
        buffer_format(out, ", over %g%% of the base run", changes->threshold);
    buffer_format(out, "; in all %zu added, %zu removed\n", changes->added, changes->removed);
}

static void add_changes_opening(Buffer *out, const RunChanges *changes) {
    buffer_add(out, TEXT("before  "));
    phrase_run_facts(out, changes->before);
    buffer_add(out, TEXT("\nafter   "));
    phrase_run_facts(out, changes->after);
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
