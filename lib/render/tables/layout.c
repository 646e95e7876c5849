#include "base/print.h"
#include "render/tables/tables.h"
#include "render/write/wording.h"

enum { LABEL_ROOM = 76 };

/* "ATM, LND and CPL". Returns their number. */
static size_t say_names(Buffer *out, const Layout *layout, uint64_t users, uint64_t waiters) {
    size_t count = count_bits(users);
    for (size_t said = 0; users; users &= users - 1)
        say(out, "%s%s%s", list_separator(said++, count),
            NAME(layout->components.items[scan_first(users)].name),
            waiters >> scan_first(users) & 1 ? " (its other ranks)" : "");
    say(out, "%s", count ? "" : "none");
    return count;
}

/* Components */

void say_limit(Buffer *claim, Buffer *detail, const Layout *layout) {
    const Component *busiest = &layout->components.items[0];
    bool is_modelled = layout->limit != LIMIT_UNMODELLED;

    if (layout->limit == LIMIT_CHAIN)
        say(claim, " limit%s the run.", say_names(claim, layout, layout->chain, 0) == 1 ? "s" : "");
    else if (layout->limit == LIMIT_WAITING)
        say(claim, "Waiting between the components limits the run.");
    else if (layout->limit == LIMIT_OVERLAP)
        say(claim, "The components' times include waiting for each other, so they do not show what "
                   "limits the run.");
    else
        say(claim, "%s is the busiest component.", NAME(busiest->name));

    buffer_repeat(detail, ' ', detail == claim);
    if (layout->limit == LIMIT_CHAIN || !is_modelled) {
        say(detail, "%s busy for",
            count_bits(layout->chain) > 1 ? "They take turns, and are" : "It is");
    } else {
        say(detail, "The longest chain, ");
        say_names(detail, layout, layout->chain, 0);
        say(detail, ", is busy for");
    }
    double seconds = is_modelled ? 0 : busiest->busy_s;
    for (uint64_t rest = layout->chain; is_modelled && rest; rest &= rest - 1)
        seconds += layout->components.items[scan_first(rest)].busy_s;
    say(detail, " %s of the time loop's %s (%.0f%%)", SECONDS(seconds),
        SECONDS(layout->loop.busy_s), 100 * seconds / layout->loop.busy_s);
    if (seconds > 1.005 * layout->loop.busy_s && count_bits(layout->chain) > 1)
        say(detail, ", each on its own slowest rank");
    if (is_modelled && layout->model_s > 1.001 * seconds)
        say(detail, "; with 5%% for the exchange, the model has %s (%.0f%%)",
            SECONDS(layout->model_s), 100 * layout->model_s / layout->loop.busy_s);
    say(detail, ".");
    if (layout->limit == LIMIT_CHAIN && layout->near_chains) {
        say(detail, " Beside that, ");
        say(detail, " take%s nearly as long.",
            say_names(detail, layout, layout->near_chains, 0) == 1 ? "s" : "");
    }
    if (layout->members > 1)
        say(detail, " This is the slowest of %zu members, which run side by side on %.0f ranks.",
            layout->members, (double)layout->members * layout->loop.ranks);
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
    table_number(table, component_ranks(component), 0);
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
        say(out, "The input has no first ranks, so %s.\n",
            layout->limit == LIMIT_UNMODELLED
                ? "it does not show which components share ranks"
                : "which components share ranks is inferred from the ranks of their extremes");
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
    say_limit(&table.opening, &table.opening, layout);
    say(&table.opening, "\n");
    add_throughput(&table.opening, layout);
    label_display(&table.opening, layout->run, (SharedEnds){0, 0}, LABEL_ROOM);
    say_run_size(&table.opening, TEXT(""), layout->loop.ranks, UNKNOWN);
    say(&table.opening, "%s\n", layout->lacks_ranks ? " read" : "");
    add_components_closing(&table.closing, layout);
    return table;
}

/* Ranges */

static void add_ranges_finding(Buffer *out, const Layout *layout) {
    const RankRange *busiest = layout->ranges.items;
    const RankRange *idlest = busiest;
    for (const RankRange *range = busiest; range <= &ARRAY_LAST(layout->ranges); range++) {
        busiest = falling_order(range->busy_s, busiest->busy_s) < 0 ? range : busiest;
        idlest = falling_order(range->idle_pct, idlest->idle_pct) < 0 ? range : idlest;
    }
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
        say_names(table_cell(&table), layout, range->users, range->waiters);
    }
    add_ranges_finding(&table.opening, layout);
    say(&table.closing,
        "Components that share ranks run in turn. Idle time includes the exchange of fields.\n");
    return table;
}

/* The proposal */

void say_proposal(Buffer *out, const Layout *present, const Proposal *proposal) {
    static const char *const failures[] = {
        [NO_MODEL] = "No layout is proposed, as that needs components on unbroken ranks whose "
                     "times explain the loop.",
        [NO_BETTER] = "No better layout found: on these ranks, none is estimated to gain 5%.",
        [TOO_FEW_RANKS] = "The total is too small to judge: some components would have under half "
                          "of the ranks on which they were measured.",
        [TOO_MANY_BLOCKS] = "The limit is a million blocks; give a larger --block."};
    const Layout *layout = &proposal->layout;
    if (proposal->outcome != PROPOSED) {
        say(out, "%s", failures[proposal->outcome]);
        return;
    }
    say(out,
        "With another layout on %.0f ranks, the time loop is estimated to take %s in place of %s.",
        layout->loop.ranks, SECONDS(layout->loop.busy_s), SECONDS(present->loop.busy_s));
    if (!is_known(layout->loop.years_per_day))
        return;
    say(out, " The run then ");
    say_throughput(out, layout);
    say(out, ".");
}

/* A name that is not all capitals is no setting's, and might not be safe in a command. */
static void add_settings(Buffer *out, const Layout *layout) {
    say(out, "%s\n",
        layout->is_of_cime ? "The settings, after which run ./case.setup --reset and ./case.build:"
                           : "The settings in ufs.configure. ATM's layout and write tasks, ICE's "
                             "nprocs and the job's tasks must change with them:");
    for (const Component *own = layout->components.items; own <= &ARRAY_LAST(layout->components);
         own++) {
        Text name = layout->is_of_cime && text_is(own->name, "MED") ? TEXT("CPL") : own->name;
        if (is_capitals(name) && layout->is_of_cime)
            say(out, "  ./xmlchange NTASKS_%.*s=%.0f,ROOTPE_%.*s=%d\n", SHOWN(name),
                component_ranks(own), SHOWN(name), own->span.first);
        else if (is_capitals(name))
            say(out, "  %.*s_petlist_bounds: %d %d\n", SHOWN(name), own->span.first,
                own->span.last);
    }
}

Table proposal_table(const Layout *present, const Proposal *proposal) {
    Table table = {0};
    const Layout *layout = &proposal->layout;
    table_columns(&table, "<name|first rank|ranks|busy s|new first rank|new ranks|new busy s");
    for (size_t i = 0; i <= present->components.count; i++) {
        const Component *now = i ? &present->components.items[i - 1] : &present->loop;
        name_display(table_cell(&table), now->name);
        table_number(&table,
                     i && present->limit != LIMIT_UNMODELLED ? present->lanes[i - 1].first
                                                             : index_as_real(now->span.first),
                     0);
        table_number(&table, component_ranks(now), 0);
        table_number(&table, now->busy_s, time_places(present->loop.busy_s));
        const Component *then =
            i && layout->components.count ? &layout->components.items[i - 1] : &layout->loop;
        double shown = proposal->outcome == PROPOSED ? 1 : UNKNOWN;
        table_number(&table, shown * then->span.first, 0);
        table_number(&table, shown * component_ranks(then), 0);
        table_number(&table, shown * then->busy_s, time_places(present->loop.busy_s));
    }
    say_limit(&table.opening, &table.opening, present);
    say(&table.opening, "\n");
    say_proposal(&table.opening, present, proposal);
    say(&table.opening, "\n");
    if (present->limit != LIMIT_UNMODELLED && present->components.items[0].span.first == NO_INDEX)
        say(&table.closing,
            "The present first ranks are inferred from the ranks of the extremes; check them.\n");
    if (proposal->outcome == PROPOSED) {
        add_settings(&table.closing, layout);
        say(&table.closing, "%s\n", PROPOSAL_CAUTION);
    }
    return table;
}
