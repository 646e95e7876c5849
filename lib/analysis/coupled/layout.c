#include "analysis/coupled/coupled.h"
#include "stream/record.h"

enum { SECONDS_AN_HOUR = 3600 };

/* Components */

COMPARISON(compare_components, Component) {
    return THEN(falling_order(a->busy_s, b->busy_s), text_compare(a->name, b->name));
}

static void keep_busy_components(Layout *layout, Remarks *remarks) {
    ARRAY_SORT(layout->components, compare_components);
    while (layout->components.count && !(ARRAY_LAST(layout->components).busy_s > 0)) {
        if (!is_known(ARRAY_LAST(layout->components).busy_s))
            add_note(remarks, NOWHERE,
                     "run '%.*s' gives no time for component '%.*s', which is left out",
                     LABEL_SHOWN(layout->run), SHOWN(ARRAY_LAST(layout->components).name));
        layout->components.count--;
    }
}

void set_rates(Layout *layout) {
    for (size_t i = 0; i <= layout->components.count; i++) {
        Component *component = i ? &layout->components.items[i - 1] : &layout->loop;
        component->busy_pct = 100 * component->busy_s / layout->loop.busy_s;
        component->years_per_day = layout->days / DAYS_A_YEAR * SECONDS_A_DAY / component->busy_s;
    }
}

/* Cost */

/* The loop's own count of threads, or else the one that all components have. Where no count is
 * stated, each rank is one core. */
static double threads_of_run(const Layout *layout) {
    if (is_known(layout->loop.threads))
        return layout->loop.threads;
    double threads = fmax(1, layout->components.items[0].threads);
    for (size_t i = 1; i < layout->components.count; i++)
        if (fmax(1, layout->components.items[i].threads) != threads)
            return UNKNOWN;
    return threads;
}

/* A coupler's timers are outside the threaded regions, so they do not show a component's threads.
 */
static void forget_threads(Layout *layout, const CoupledRun *run) {
    layout->loop.threads = run->run_threads;
    for (size_t i = 0; i < layout->components.count; i++)
        layout->components.items[i].threads = run->run_threads;
    layout->lacks_threads = !is_known(run->run_threads);
}

static void set_cost(Layout *layout, const CoupledRun *run, Remarks *remarks) {
    const Component *loop = &layout->loop;
    layout->cost = run->cost;
    if (is_known(layout->cost))
        return;
    if (layout->lacks_ranks) {
        add_note(
            remarks, run->place,
            "run '%.*s' lacks some of its ranks, so the numbers of ranks are too small and the "
            "cost is not known; convert all ranks' reports, or the run's summary",
            LABEL_SHOWN(run->label));
        return;
    }
    layout->cores = layout->lacks_threads
                        ? UNKNOWN
                        : (double)layout->members * loop->ranks * threads_of_run(layout);
    layout->cost = layout->cores * loop->busy_s / SECONDS_AN_HOUR * DAYS_A_YEAR / layout->days;
}

/* Ranges of ranks */

static bool span_holds(RankBounds span, int64_t rank) {
    return span.first <= rank && rank <= span.last;
}

/* The first rank after `rank` at which the span begins or is over, or else `end`. */
static int64_t next_edge(RankBounds span, int64_t rank, int64_t end) {
    int64_t edge = span.first > rank ? span.first : (int64_t)span.last + 1;
    return edge > rank && edge < end ? edge : end;
}

/* Components that share ranks run in turn, so their times add up. */
static RankRange range_from(const Layout *layout, int64_t first, int64_t end) {
    RankRange range = {0};
    for (size_t i = 0; i < layout->components.count; i++) {
        const Component *component = &layout->components.items[i];
        end = next_edge(component->busy_span, first, next_edge(component->span, first, end));
        if (span_holds(component->span, first))
            range.users |= UINT64_C(1) << i;
        if (span_holds(component->busy_span, first))
            range.busy_s += component->busy_s;
        else if (span_holds(component->span, first))
            range.waiters |= UINT64_C(1) << i;
    }
    range.span = (RankBounds){(Index)first, (Index)(end - 1)};
    range.busy_s = range.waiters ? UNKNOWN : range.busy_s;
    /* Each component's time may be that of another rank, so the sum can exceed the loop's. */
    range.idle_pct =
        range.waiters ? UNKNOWN : fmax(0, 100 - 100 * range.busy_s / layout->loop.busy_s);
    return range;
}

static void find_ranges(Layout *layout) {
    RankBounds all = layout->loop.span;
    for (size_t i = 0; i < layout->components.count; i++) {
        const Component *component = &layout->components.items[i];
        if (i == RANGE_USERS_MAX || !is_unbroken(component->span, component->ranks) ||
            !is_unbroken(component->busy_span, component->busy_ranks))
            return;
        all = span_union(all, component->span);
    }
    for (int64_t rank = all.first; rank <= all.last;
         rank = (int64_t)ARRAY_LAST(layout->ranges).span.last + 1)
        ARRAY_PUSH(layout->ranges, range_from(layout, rank, (int64_t)all.last + 1));
}

/* The digest's loop is on all ranks, and has no first rank of its own. */
static void complete_digest(Layout *layout, const CoupledRun *run, Remarks *remarks) {
    if (layout->components.items[0].span.first == NO_INDEX || !is_known(run->days))
        add_note(remarks, run->place,
                 "the stream lacks the digest's columns days, root_pe and cost; for "
                 "years a day, first ranks and cost, convert it again, with its header");
    if (layout->components.items[0].span.first != NO_INDEX && layout->loop.ranks >= 1 &&
        layout->loop.ranks < INT32_MAX)
        layout->loop.span = (RankBounds){0, (Index)layout->loop.ranks - 1};
}

static bool check_found(const Layout *layout, const CoupledRun *run, CoupledReport report,
                        Remarks *remarks) {
    if (report == REPORT_NONE)
        return refuse(remarks, run->place,
                      "run '%.*s' has no time loop of a coupled model: expected %s; give such a "
                      "report whole and with its paths, not through statsum or treegrep",
                      LABEL_SHOWN(run->label), coupled_loops);
    if (!(layout->loop.busy_s > 0))
        return refuse(
            remarks, run->place,
            "run '%.*s' gives no time for its loop on the slowest rank; check that the run "
            "ended, and give its report as the converter writes it",
            LABEL_SHOWN(run->label));
    if (layout->components.count == 0)
        return refuse(remarks, run->place,
                      "run '%.*s' has a time loop, but no component that took time in it; give the "
                      "whole report, without selecting regions",
                      LABEL_SHOWN(run->label));
    return true;
}

bool layout_of_run(Layout *layout, const Coupled *coupled, size_t index, double days,
                   Remarks *remarks) {
    const CoupledRun *run = &coupled->runs.items[index];
    if (!run->is_inclusive)
        return refuse(remarks, run->place,
                      "run '%.*s' has no summaries of incl_s, which a layout needs; give the "
                      "report of a coupled model as the converter writes it, or through treemerge",
                      LABEL_SHOWN(run->label));
    if (fabs(days - run->days) > 0.001 * run->days)
        return refuse_option(
            remarks,
            "--days %g contradicts run '%.*s', whose report states %g days; leave the option out",
            days, LABEL_SHOWN(run->label), run->days);
    if (run->days > 0)
        days = run->days;
    *layout = (Layout){.run = run->label, .days = days, .cores = UNKNOWN, .members = 1};
    CoupledReport report = components_find(layout, &coupled->paths, run);
    keep_busy_components(layout, remarks);
    if (!check_found(layout, run, report, remarks)) {
        layout_free(layout);
        return false;
    }
    if (report == REPORT_DIGEST)
        complete_digest(layout, run, remarks);
    else if (run->has_threads)
        forget_threads(layout, run);
    RankBounds span = layout->loop.span;
    layout->lacks_ranks = is_known(run->read_ranks) ||
                          (span.first != NO_INDEX && ((span.first > 0 && layout->members == 1) ||
                                                      !is_unbroken(span, layout->loop.ranks)));
    set_rates(layout);
    set_cost(layout, run, remarks);
    if (!layout->lacks_ranks)
        find_ranges(layout);
    find_lanes(layout);
    return true;
}

static void write_component(Output *out, const Layout *layout, const Component *component) {
    RECORD(out, WORDS(layout->run), WORDS(component->name), INDEX(component->span.first),
           WHOLE(component_ranks(component)), WHOLE(component->threads), REAL(component->busy_s),
           REAL(component->busy_pct), REAL(component->years_per_day), REAL(layout->loop.busy_s),
           REAL(layout->cost));
}

void layout_write(Output *out, const Layout *layout) {
    write_component(out, layout, &layout->loop);
    for (size_t i = 0; i < layout->components.count; i++)
        write_component(out, layout, &layout->components.items[i]);
}

void layout_free(Layout *layout) {
    ARRAY_FREE(layout->components);
    ARRAY_FREE(layout->ranges);
}
