#include "base/print.h"
#include "render/tables/tables.h"
#include "render/write/wording.h"

enum { LABEL_ROOM = 76 };

void say_users(Buffer *out, const Layout *layout, const RankRange *range) {
    size_t count = 0;
    for (uint64_t users = range->users; users; users &= users - 1)
        count++;
    for (size_t i = 0, said = 0; i < layout->components.count; i++)
        if (range->users >> i & 1)
            say(out, "%s%s%s", list_separator(said++, count),
                NAME(layout->components.items[i].name),
                range->waiters >> i & 1 ? " (its other ranks)" : "");
    say(out, "%s", count ? "" : "none");
}

/* Components */

static void add_busiest(Buffer *out, const Layout *layout, const char *verdict) {
    const Component *busiest = &layout->components.items[0];
    say(out, "%s %s: it is busy for %s of the time loop's %s (%.0f%%).\n", NAME(busiest->name),
        verdict, SECONDS(busiest->busy_s), SECONDS(layout->loop.busy_s), busiest->busy_pct);
}

static void add_verdict(Buffer *out, const Layout *layout) {
    if (layout->limit != LIMIT_RANGE) {
        add_busiest(out, layout, "limits the run");
        if (layout->limit == LIMIT_UNSURE)
            say(out, "Caution: some components share ranks, and those may together take longer.\n");
        return;
    }
    const RankRange *range = &layout->ranges.items[layout->busiest_range];
    say_users(out, layout, range);
    say(out, " limit the run: they take turns on %s, for %s in all.\n", SPAN("rank", range->span),
        SECONDS(range->busy_s));
    add_busiest(out, layout, "is the busiest component");
}

void say_throughput(Buffer *out, const Layout *layout) {
    double years = layout->loop.years_per_day;
    say(out, "makes %.*f simulated years a day", places_of_four_digits(years), years);
    if (is_known(layout->cost))
        say(out, ", at %.*f core hours a year", places_of_four_digits(layout->cost), layout->cost);
}

static void add_throughput(Buffer *out, const Layout *layout) {
    if (!is_known(layout->loop.years_per_day))
        return;
    say(out, "The run ");
    say_throughput(out, layout);
    if (is_known(layout->cost) && is_known(layout->cores))
        say(out, " on %.0f cores", layout->cores);
    say(out, ".\n");
}

static void add_component(Table *table, const Component *component, int places) {
    name_display(table_cell(table), component->name);
    print_index(table_cell(table), component->span.first);
    table_number(table, component->ranks, 0);
    table_number(table, component->threads, 0);
    table_number(table, component->busy_s, places);
    say(table_cell(table), "%.1f%%", component->busy_pct);
    table_number(table, component->years_per_day, component->years_per_day < 1 ? 3 : 2);
}

static void add_components_closing(Buffer *out, const Layout *layout) {
    for (size_t i = 0; i < layout->components.count; i++) {
        const Component *component = &layout->components.items[i];
        if (component->busy_ranks < component->ranks)
            say(out, "The time of %s is that of %.0f of its ranks, since the others mostly wait.\n",
                NAME(component->name), component->busy_ranks);
    }
    if (!is_known(layout->days))
        say(out, "--days N adds the simulated years a day, and the cost.\n");
    if (layout->lacks_threads)
        say(out, "The run has threads, but its report does not say how many, so the cost is not "
                 "known.\n");
    if (layout->lacks_ranks)
        say(out, "Only some ranks' reports were read, so nothing is known of the other ranks.\n");
    else if (layout->components.items[0].span.first == NO_INDEX)
        say(out,
            "The input has no first ranks, so it does not show which components share ranks.\n");
    else if (layout->ranges.count == 0)
        say(out, "Some components' ranks have gaps, so which of them share ranks is not shown.\n");
}

Table components_table(const Layout *layout) {
    Table table = {0};
    table_columns(&table, "<name|first rank|ranks|threads|busy s|of loop|years a day");
    int places = layout->loop.busy_s < 1000 ? places_of_four_digits(layout->loop.busy_s) : 1;
    add_component(&table, &layout->loop, places);
    for (size_t i = 0; i < layout->components.count; i++)
        add_component(&table, &layout->components.items[i], places);
    add_verdict(&table.opening, layout);
    add_throughput(&table.opening, layout);
    label_display(&table.opening, layout->run, (SharedEnds){0, 0}, LABEL_ROOM);
    say_run_size(&table.opening, TEXT(""), layout->loop.ranks, UNKNOWN);
    say(&table.opening, "%s\n", layout->lacks_ranks ? " read" : "");
    add_components_closing(&table.closing, layout);
    return table;
}

/* Ranges */

static void add_ranges_finding(Buffer *out, const Layout *layout) {
    const RankRange *busiest = &layout->ranges.items[layout->busiest_range];
    const RankRange *idlest = &layout->ranges.items[layout->idlest_range];
    say(out, "%s %.0f%% of the loop, on %s",
        idlest == busiest ? "Idle time is" : "Idle time ranges from", idlest->idle_pct,
        SPAN("rank", idlest->span));
    if (idlest != busiest)
        say(out, ", to %.0f%%, on %s", busiest->idle_pct, SPAN("rank", busiest->span));
    say(out, ".\n");
}

Table ranges_table(const Layout *layout) {
    Table table = {0};
    table_columns(&table, "ranks|idle|<components");
    for (size_t i = 0; i < layout->ranges.count; i++) {
        const RankRange *range = &layout->ranges.items[i];
        say(table_cell(&table), "%s", SPAN("", range->span));
        Buffer *cell = table_cell(&table);
        if (is_known(range->idle_pct))
            say(cell, "%.1f%%", range->idle_pct);
        say_users(table_cell(&table), layout, range);
    }
    add_ranges_finding(&table.opening, layout);
    say(&table.closing,
        "Components that share ranks run in turn. Idle time includes the exchange of fields.\n");
    return table;
}
