/* Shares ranks among the lanes of a coupled run, a block at a time, by a model of each component.
 */
#include "analysis/coupled/coupled.h"

/* This part of a component's time is taken not to scale. A proposal must gain the second part. */
static const double serial_part = 0.2, least_gain = 0.05;

typedef struct {
    double ranks, seconds;
} Timing;

typedef struct {
    ARRAY(Timing) timings; /* by rising ranks */
    double most;           /* ranks that its head can use */
    double width, full;    /* in blocks */
} Share;

typedef struct {
    const Layout *present;
    double block;
    Share shares[RANGE_USERS_MAX];
    double seconds[RANGE_USERS_MAX];
} Search;

COMPARISON(compare_timings, Timing) {
    return THEN(ORDER(a->ranks, b->ranks), ORDER(a->seconds, b->seconds));
}

static void gather_timings(Share *share, Text name, const Layout layouts[], size_t count) {
    ARRAY_RESERVE(share->timings, count);
    for (const Layout *layout = layouts; layout < layouts + count; layout++) {
        double length = quotient(layouts[count - 1].days, layout->days);
        for (size_t i = 0; layout->limit != LIMIT_UNMODELLED && i < layout->components.count; i++)
            if (text_equal(layout->components.items[i].name, name))
                ARRAY_PUSH(share->timings,
                           (Timing){layout->lanes[i].ranks, layout->components.items[i].busy_s *
                                                                (length > 0 ? length : 1)});
    }
    ARRAY_SORT(share->timings, compare_timings);
    Timing *timings = share->timings.items;
    size_t kept = 1;
    for (size_t i = 1; i < share->timings.count; i++) {
        timings[i].seconds = fmin(timings[i].seconds, timings[kept - 1].seconds);
        if (timings[i].ranks > timings[kept - 1].ranks)
            timings[kept++] = timings[i];
    }
    share->timings.count = kept;
}

static double time_at(const Share *share, double ranks) {
    const Timing *below = share->timings.items;
    while (below < &ARRAY_LAST(share->timings) && below[1].ranks <= ranks)
        below++;
    if (below == &ARRAY_LAST(share->timings) || ranks < below->ranks)
        return below->seconds * (serial_part + (1 - serial_part) * below->ranks / ranks);
    double part = (1 / below->ranks - 1 / ranks) / (1 / below->ranks - 1 / below[1].ranks);
    return below->seconds + part * (below[1].seconds - below->seconds);
}

static double ranks_of(const Search *search, size_t lane) {
    return fmin(search->shares[lane].width * search->block, search->shares[lane].most);
}

/* Of a lane and those after it. */
static double sum_widths(const Search *search, size_t lane, bool when_full) {
    double sum = 0;
    for (; lane != NOT_FOUND; lane = search->present->lanes[lane].next)
        sum += when_full ? search->shares[lane].full : search->shares[lane].width;
    return sum;
}

static void set_width(Search *search, size_t lane, double width);

static void fill(Search *search, size_t first, double width) {
    while (sum_widths(search, first, false) < width) {
        size_t longest = NOT_FOUND;
        double most = -1;
        for (size_t lane = first; lane != NOT_FOUND; lane = search->present->lanes[lane].next) {
            double seconds = lane_time(search->present, lane, search->seconds);
            if (search->shares[lane].width < search->shares[lane].full && seconds > most) {
                longest = lane;
                most = seconds;
            }
        }
        if (longest == NOT_FOUND)
            return;
        set_width(search, longest, search->shares[longest].width + 1);
    }
}

static void set_width(Search *search, size_t lane, double width) {
    search->shares[lane].width = width;
    search->seconds[lane] = time_at(&search->shares[lane], ranks_of(search, lane));
    fill(search, search->present->lanes[lane].first_sub, width);
}

/* The model is not trusted below half of the fewest ranks that were measured. */
static void start_lanes(Search *search, size_t lane) {
    for (; lane != NOT_FOUND; lane = search->present->lanes[lane].next) {
        Share *share = &search->shares[lane];
        size_t sub = search->present->lanes[lane].first_sub;
        start_lanes(search, sub);
        share->full = fmax(ceil(share->most / search->block), sum_widths(search, sub, true));
        double least = fmax(1, floor(share->timings.items[0].ranks / (2 * search->block)));
        set_width(search, lane, fmax(least, sum_widths(search, sub, false)));
    }
}

static void place_lanes(Layout *layout, const Search *search, size_t lane, double first) {
    for (; lane != NOT_FOUND; lane = layout->lanes[lane].next) {
        Component *component = &layout->components.items[lane];
        component->ranks = component->busy_ranks = ranks_of(search, lane);
        component->span = (RankBounds){(Index)first, (Index)(first + component->ranks - 1)};
        component->busy_s = search->seconds[lane];
        place_lanes(layout, search, layout->lanes[lane].first_sub, first);
        first += search->shares[lane].width * search->block;
    }
}

static Outcome search_layout(Layout *layout, Search *search, double blocks) {
    const Layout *present = search->present;
    double present_s = lanes_time(present, present->first_lane, search->seconds);
    double present_blocks = ceil(present->loop.ranks / search->block);
    for (size_t i = 0; i < present->components.count; i++)
        if (fmax(blocks, search->shares[i].timings.items[0].ranks / search->block) > BLOCKS_MAX ||
            blocks * search->block > INT32_MAX)
            return TOO_MANY_BLOCKS;
    start_lanes(search, present->first_lane);
    if (sum_widths(search, present->first_lane, false) > blocks)
        return TOO_FEW_RANKS;
    fill(search, present->first_lane, blocks);
    double part = lanes_time(present, present->first_lane, search->seconds) / present_s;
    if (blocks == present_blocks && part > 1 - least_gain)
        return NO_BETTER;

    for (size_t i = 0; i < present->components.count; i++)
        ARRAY_PUSH(layout->components, present->components.items[i]);
    place_lanes(layout, search, present->first_lane, 0);
    layout->loop.ranks = sum_widths(search, present->first_lane, false) * search->block;
    layout->loop.span = (RankBounds){0, (Index)layout->loop.ranks - 1};
    layout->loop.busy_s *= part;
    layout->cores *= layout->loop.ranks / present->loop.ranks;
    layout->cost *= part * layout->loop.ranks / present->loop.ranks;
    set_rates(layout);
    return PROPOSED;
}

Proposal propose_layout(const Layout layouts[], size_t count, size_t ranks, size_t block) {
    const Layout *present = &layouts[count - 1];
    Proposal proposal = {NO_MODEL, *present};
    proposal.layout.run = TEXT("(proposed)");
    memset(&proposal.layout.components, 0, sizeof present->components);
    memset(&proposal.layout.ranges, 0, sizeof present->ranges);
    if (present->limit != LIMIT_CHAIN)
        return proposal;
    Search search = {present, .block = (double)block};
    for (size_t i = 0; i < present->components.count; i++) {
        Share *share = &search.shares[i];
        gather_timings(share, present->components.items[i].name, layouts, count);
        share->most = present->components.items[i].busy_pct < 1
                          ? present->lanes[i].ranks
                          : 2 * ARRAY_LAST(share->timings).ranks;
        search.seconds[i] = time_at(share, present->lanes[i].ranks);
    }
    proposal.outcome =
        search_layout(&proposal.layout, &search,
                      ceil((ranks ? (double)ranks : present->loop.ranks) / search.block));
    for (size_t i = 0; i < present->components.count; i++)
        ARRAY_FREE(search.shares[i].timings);
    return proposal;
}
