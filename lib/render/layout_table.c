#include "render/layout_table.h"

#include "render/run_phrases.h"
#include "stream/name.h"

enum { LABEL_ROOM = 76 };

static void add_seconds(Buffer *out, double seconds) {
    buffer_format(out, "%.*f s", places_of_four_digits(seconds), seconds);
}

static void add_span(Buffer *out, RankBounds span) {
    print_index(out, span.first);
    if (span.last != span.first)
        buffer_format(out, "-%ld", (long)span.last);
}

void phrase_span(Buffer *out, const char *rank, RankBounds span) {
    buffer_format(out, "%s%s ", rank, span.first == span.last ? "" : "s");
    add_span(out, span);
}

static void add_users(Buffer *out, const Layout *layout, const RankRange *range) {
    const char *separator = "";
    for (size_t i = 0; i < layout->components.count; i++) {
        if (!(range->users >> i & 1))
            continue;
        buffer_add(out, text_of(separator));
        name_display(out, layout->components.items[i].name);
        buffer_add(out, range->waiters >> i & 1 ? TEXT(" (its other ranks)") : TEXT(""));
        separator = ", ";
    }
    buffer_add(out, range->users ? TEXT("") : TEXT("none"));
}

/* Components */

static void add_busiest(Buffer *out, const Layout *layout, const char *verdict) {
    const Component *busiest = &layout->components.items[0];
    name_display(out, busiest->name);
    buffer_format(out, " %s: it is busy for ", verdict);
    add_seconds(out, busiest->busy_s);
    buffer_add(out, TEXT(" of the time loop's "));
    add_seconds(out, layout->loop.busy_s);
    buffer_format(out, " (%.0f%%).\n", busiest->busy_pct);
}

/* Whether the other components could take turns on some ranks, and so outlast the busiest. */
static bool others_may_limit(const Layout *layout) {
    const Component *components = layout->components.items;
    double ranks = 0;
    double busy_s = 0;
    for (size_t i = 1; i < layout->components.count; i++) {
        ranks += components[i].ranks;
        busy_s += components[i].busy_s;
    }
    return ranks + components[0].ranks > layout->loop.ranks && busy_s > components[0].busy_s;
}

static void add_verdict(Buffer *out, const Layout *layout) {
    const RankRange *range =
        layout->ranges.count ? &layout->ranges.items[layout->busiest_range] : NULL;
    if (!range || range->users & 1) {
        add_busiest(out, layout, "limits the run");
        if (!range && others_may_limit(layout))
            buffer_add(out, TEXT("Caution: some components share ranks, and those may together "
                                 "take longer.\n"));
        return;
    }
    add_users(out, layout, range);
    buffer_add(out, TEXT(" limit the run: they take turns on "));
    phrase_span(out, "rank", range->span);
    buffer_add(out, TEXT(", for "));
    add_seconds(out, range->busy_s);
    buffer_add(out, TEXT(" in all.\n"));
    add_busiest(out, layout, "is the busiest component");
}

static void add_throughput(Buffer *out, const Layout *layout) {
    if (!is_known(layout->loop.years_per_day))
        return;
    buffer_format(out, "The run makes %.*f simulated years a day",
                  places_of_four_digits(layout->loop.years_per_day), layout->loop.years_per_day);
    if (is_known(layout->cost))
        buffer_format(out, ", at %.*f core hours a year", places_of_four_digits(layout->cost),
                      layout->cost);
    if (is_known(layout->cost) && is_known(layout->cores))
        buffer_format(out, " on %.0f cores", layout->cores);
    buffer_add(out, TEXT(".\n"));
}

static void add_component(Table *table, const Component *component, int places) {
    name_display(table_cell(table), component->name);
    print_index(table_cell(table), component->span.first);
    table_number(table, component->ranks, 0);
    table_number(table, component->threads, 0);
    table_number(table, component->busy_s, places);
    buffer_format(table_cell(table), "%.1f%%", component->busy_pct);
    table_number(table, component->years_per_day, component->years_per_day < 1 ? 3 : 2);
}

static void add_components_closing(Buffer *out, const Layout *layout) {
    for (size_t i = 0; i < layout->components.count; i++) {
        const Component *component = &layout->components.items[i];
        if (component->busy_ranks < component->ranks) {
            buffer_add(out, TEXT("The time of "));
            name_display(out, component->name);
            buffer_format(out, " is that of %.0f of its ranks, since the others mostly wait.\n",
                          component->busy_ranks);
        }
    }
    if (!is_known(layout->days))
        buffer_add(out, TEXT("--days N adds the simulated years a day, and the cost.\n"));
    if (layout->components.items[0].span.first == NO_INDEX)
        buffer_add(out, TEXT("The input has no first ranks, so it does not show which components "
                             "share ranks.\n"));
    else if (layout->ranges.count == 0)
        buffer_add(
            out,
            TEXT("Some components' ranks have gaps, so which of them share ranks is not shown.\n"));
}

Table components_table(const Layout *layout) {
    static const char *const headings[] = {"first rank", "ranks",   "threads",
                                           "busy s",     "of loop", "years a day"};
    Table table = {0};
    table_column(&table, "name", ALIGN_LEFT);
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        table_column(&table, headings[i], ALIGN_RIGHT);
    int places = layout->loop.busy_s < 1000 ? places_of_four_digits(layout->loop.busy_s) : 1;
    add_component(&table, &layout->loop, places);
    for (size_t i = 0; i < layout->components.count; i++)
        add_component(&table, &layout->components.items[i], places);
    add_verdict(&table.opening, layout);
    add_throughput(&table.opening, layout);
    label_display(&table.opening, layout->run, (SharedEnds){0, 0}, LABEL_ROOM);
    phrase_run_size(&table.opening, TEXT(""), layout->loop.ranks, UNKNOWN);
    buffer_add_byte(&table.opening, '\n');
    add_components_closing(&table.closing, layout);
    return table;
}

/* Ranges */

static void add_ranges_finding(Buffer *out, const Layout *layout) {
    const RankRange *busiest = &layout->ranges.items[layout->busiest_range];
    const RankRange *idlest = layout_idlest_range(layout);
    buffer_format(out, "%s %.0f%% of the loop, on ",
                  idlest == busiest ? "Idle time is" : "Idle time ranges from", idlest->idle_pct);
    phrase_span(out, "rank", idlest->span);
    if (idlest != busiest) {
        buffer_format(out, ", to %.0f%%, on ", busiest->idle_pct);
        phrase_span(out, "rank", busiest->span);
    }
    buffer_add(out, TEXT(".\n"));
}

Table ranges_table(const Layout *layout) {
    Table table = {0};
    table_column(&table, "ranks", ALIGN_RIGHT);
    table_column(&table, "idle", ALIGN_RIGHT);
    table_column(&table, "components", ALIGN_LEFT);
    for (size_t i = 0; i < layout->ranges.count; i++) {
        const RankRange *range = &layout->ranges.items[i];
        add_span(table_cell(&table), range->span);
        Buffer *cell = table_cell(&table);
        if (is_known(range->idle_pct))
            buffer_format(cell, "%.1f%%", range->idle_pct);
        add_users(table_cell(&table), layout, range);
    }
    add_ranges_finding(&table.opening, layout);
    buffer_add(&table.closing, TEXT("Components that share ranks run in turn. Idle time includes "
                                    "the exchange of fields.\n"));
    return table;
}
