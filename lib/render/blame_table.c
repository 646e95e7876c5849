#include "render/blame_table.h"

#include "render/rank_phrases.h"
#include "stream/name.h"

#include <inttypes.h>

static int wait_places(const RunBlame *blame) {
    if (text_is(blame->unit, "tick"))
        return 0;
    double largest = blame->senders.items[0].wait;
    return time_places(largest) + (largest < 1);
}

static void add_wait(Buffer *out, const RunBlame *blame, double wait) {
    print_fixed(out, wait, wait_places(blame));
    if (blame->unit.len)
        buffer_add_byte(out, ' ');
    name_display(out, text_is(blame->unit, "tick") ? TEXT("ticks") : blame->unit);
}

static void add_finding(Buffer *out, const RunBlame *blame) {
    const SenderBlame *first = blame->senders.items;
    if (blame_stands_out(blame))
        buffer_format(out, "rank %d keeps others waiting most. It causes", first->src);
    else
        buffer_format(out, "no sender stands out. Rank %d causes the most, but only", first->src);
    buffer_format(out, " %.0f%% of the ", first->pct);
    add_wait(out, blame, blame->wait);
    buffer_format(out, " that receivers waited for %zu sender%s.\n\n", blame->timed_senders,
                  plural(blame->timed_senders));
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
    buffer_format(
        out,
        "\n%" PRIu64 " of %" PRIu64 " messages were sent after their receive was posted. "
        "That counts as a wait, shared among the senders still missing, even if the receiver "
        "had other work.\n",
        blame->late, blame->timed);
    const SenderBlame *first = blame->senders.items;
    if (blame_stands_out(blame))
        buffer_format(out,
                      "Next: see what rank %d does before it sends; it may have more work, or be "
                      "waiting itself.\n",
                      first->src);
    else
        buffer_add(out, TEXT("Next: give the messages to statsum --metric lateness, to see which "
                             "kinds are late.\n"));
}

Table blame_table(const RunBlame *blame) {
    static const char *const headings[] = {"sender",       "wait caused", "%",
                                           "worst step",   "wait in it",  "receivers",
                                           "most delayed", "its wait"};
    Table table = {0};
    phrase_run(&table.opening, blame->run);
    if (blame->senders.count == 0) {
        buffer_add(&table.opening, TEXT("no rank waited for a sender: every message was sent by "
                                        "the time its receive was posted.\n"));
        return table;
    }
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        table_column(&table, headings[i], ALIGN_RIGHT);
    for (size_t i = 0; i < blame->senders.count; i++)
        add_sender(&table, &blame->senders.items[i], wait_places(blame));
    add_finding(&table.opening, blame);
    add_closing(&table.closing, blame);
    return table;
}
