#include <inttypes.h>

#include "base/print.h"
#include "render/tables/tables.h"
#include "render/write/wording.h"

static int wait_places(const RunBlame *blame) {
    if (text_is(blame->unit, "tick"))
        return 0;
    double largest = blame->senders.items[0].wait;
    return time_places(largest) + (largest < 1);
}

static void add_finding(Buffer *out, const RunBlame *blame) {
    const SenderBlame *first = blame->senders.items;
    if (blame_stands_out(blame))
        say(out, "rank %d keeps others waiting most. It causes", first->src);
    else
        say(out, "no sender stands out. Rank %d causes the most, but only", first->src);
    say(out, " %.0f%% of the %s that receivers waited for %zu sender%s.\n\n", first->pct,
        IN_UNIT(blame->wait, blame->unit), blame->timed_senders, plural(blame->timed_senders));
}

static void add_largest(Table *table, LargestWait largest, int places) {
    print_index(table_cell(table), largest.index);
    table_number(table, largest.wait, places);
}

static void add_sender(Table *table, const SenderBlame *sender, int places) {
    print_index(table_cell(table), sender->src);
    table_number(table, sender->wait, places);
    table_number(table, sender->pct, 1);
    add_largest(table, sender->worst_step, places);
    print_count(table_cell(table), sender->receivers);
    add_largest(table, sender->worst_receiver, places);
}

static void add_closing(Buffer *out, const RunBlame *blame) {
    say(out,
        "\n%" PRIu64 " of %" PRIu64 " messages were sent after their receive was posted. "
        "That counts as a wait, shared among the senders still missing, even if the receiver "
        "had other work.\n",
        blame->late, blame->timed);
    const SenderBlame *first = blame->senders.items;
    if (blame_stands_out(blame))
        say(out,
            "Next: see what rank %d does before it sends; it may have more work, or be waiting "
            "itself.\n",
            first->src);
    else
        say(out,
            "Next: give the messages to statsum --metric lateness, to see which kinds are late.\n");
}

Table blame_table(const RunBlame *blame) {
    Table table = {0};
    say_run(&table.opening, blame->run);
    if (blame->senders.count == 0) {
        say(&table.opening, "no rank waited for a sender: every message was sent by the time its "
                            "receive was posted.\n");
        return table;
    }
    table_columns(&table,
                  "sender|wait caused|%|worst step|wait in it|receivers|most delayed|its wait");
    for (size_t i = 0; i < blame->senders.count; i++)
        add_sender(&table, &blame->senders.items[i], wait_places(blame));
    add_finding(&table.opening, blame);
    add_closing(&table.closing, blame);
    return table;
}
