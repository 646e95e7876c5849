/* Which components take turns, and so which chain of them limits a run. */
#include "analysis/coupled/run.h"
#include "base/print.h"

static const double exchange = 1.05, nearly_as_long = 0.95;

/* The model explains the loop if it has between these parts of its time. */
static const double least_explained = 0.85, most_explained = 1.1;

#define BIT(index) (UINT64_C(1) << (index))

static size_t index_of(const Layout *layout, const char *name) {
    for (size_t i = 0; i < layout->components.count; i++)
        if (text_is(layout->components.items[i].name, name))
            return i;
    return NOT_FOUND;
}

/* First ranks */

static RankBounds witnesses_of(const Layout *layout, size_t component) {
    RankBounds ranks = layout->components.items[component].main.witnesses;
    Index size = layout->members > 1 ? (Index)fmin(layout->loop.ranks, INT32_MAX) : INT32_MAX;
    return (RankBounds){ranks.first % size, ranks.last % size};
}

/* A summary names only the ranks of a component's extremes. Components with ranks of their own lie
 * at the top, and the others start at 0 or where another ends. */
static void infer_first_ranks(Layout *layout, const size_t order[], size_t count) {
    size_t atm = index_of(layout, "ATM");
    double top = layout->loop.ranks;
    uint64_t at_top = 0;
    for (size_t i = count; i-- > 0;) {
        Lane *lane = &layout->lanes[order[i]];
        RankBounds seen = witnesses_of(layout, order[i]);
        if (seen.first >= top - lane->ranks && seen.last < top &&
            top - lane->ranks >= (atm == NOT_FOUND ? 1 : layout->lanes[atm].ranks)) {
            lane->first = top -= lane->ranks;
            at_top |= BIT(i);
        }
    }
    for (size_t i = 0; i < count; i++) {
        Lane *lane = &layout->lanes[order[i]];
        RankBounds seen = witnesses_of(layout, order[i]);
        double low = seen.last - lane->ranks + 1;
        double high = fmax(0, fmin(seen.first, top - lane->ranks));
        double first = low <= 0 ? 0 : UNKNOWN;
        for (size_t k = 0; k < i && low > 0; k++) {
            double end = layout->lanes[order[k]].first + layout->lanes[order[k]].ranks;
            first = !(at_top & BIT(k)) && end >= low && end <= high ? fmax(first, end) : first;
        }
        if (!(at_top & BIT(i)))
            lane->first = is_known(first) ? first : high;
    }
}

/* Returns whether every component has a place. GPTL's coupler lies on the atmosphere's ranks. */
static bool place_components(Layout *layout) {
    size_t order[RANGE_USERS_MAX];
    size_t count = 0;
    size_t atm = index_of(layout, "ATM");
    size_t follower = NOT_FOUND;
    for (size_t i = 0; i < layout->components.count; i++) {
        const Component *component = &layout->components.items[i];
        bool is_stated = component->span.first != NO_INDEX;
        layout->lanes[i] = (Lane){NOT_FOUND, NOT_FOUND, component->span.first, component->ranks, 1};
        if (!is_stated && atm != NOT_FOUND && text_is(component->name, "CPL")) {
            follower = i;
        } else if (is_stated
                       ? !is_unbroken(component->span, component->ranks)
                       : component->main.witnesses.first == NO_INDEX || !(component->ranks >= 1)) {
            return false;
        } else if (!is_stated) {
            size_t place = count++;
            for (; place &&
                   witnesses_of(layout, order[place - 1]).first > witnesses_of(layout, i).first;
                 place--)
                order[place] = order[place - 1];
            order[place] = i;
        }
    }
    infer_first_ranks(layout, order, count);
    if (follower != NOT_FOUND)
        layout->lanes[follower] = layout->lanes[atm];
    return true;
}

/* Lanes */

/* For each component, those with which it takes turns. CIME's coupler runs the atmosphere after
 * land and ice, wherever they lie. */
static void find_turns(const Layout *layout, uint64_t turns[]) {
    const Lane *lanes = layout->lanes;
    size_t atm = index_of(layout, "ATM");
    bool atm_waits = atm != NOT_FOUND && index_of(layout, "CPL") != NOT_FOUND &&
                     !layout->components.items[atm].main.is_data;
    for (size_t i = 0; i < layout->components.count; i++) {
        for (size_t k = 0; k < layout->components.count; k++) {
            bool overlap = lanes[i].first < lanes[k].first + lanes[k].ranks &&
                           lanes[k].first < lanes[i].first + lanes[i].ranks;
            if (i != k &&
                (overlap || (atm_waits && i == atm &&
                             text_is_among(layout->components.items[k].name, TEXT("LND ICE"))))) {
                turns[i] |= BIT(k);
                turns[k] |= BIT(i);
            }
        }
    }
}

/* Makes lanes of the components, and returns the first. */
static size_t split(Layout *layout, const uint64_t turns[], uint64_t components, bool has_others) {
    Lane *lanes = layout->lanes;
    if (!components)
        return NOT_FOUND;
    size_t lowest = scan_first(components);
    for (uint64_t rest = components; rest; rest &= rest - 1)
        lowest = lanes[scan_first(rest)].first < lanes[lowest].first ? scan_first(rest) : lowest;
    uint64_t members = BIT(lowest);
    for (uint64_t before = 0; before != members;)
        for (uint64_t rest = before = members; rest; rest &= rest - 1)
            members |= turns[scan_first(rest)] & components;

    size_t head = scan_first(members);
    bool has_coupler = false;
    for (uint64_t rest = members; rest; rest &= rest - 1) {
        size_t i = scan_first(rest);
        int order = ORDER(count_bits(turns[i] & members), count_bits(turns[head] & members));
        head = THEN(order, ORDER(lanes[i].ranks, lanes[head].ranks)) > 0 ? i : head;
        has_coupler |= text_is_among(layout->components.items[i].name, TEXT("CPL MED"));
    }
    bool is_top = has_others || count_bits(components) == layout->components.count;
    lanes[head].factor =
        is_top && (has_others || members != components) && !has_coupler ? exchange : 1;
    lanes[head].first_sub = split(layout, turns, members & ~BIT(head), false);
    lanes[head].next = split(layout, turns, components & ~members, is_top);
    return head;
}

double lane_time(const Layout *layout, size_t lane, const double seconds[]) {
    return layout->lanes[lane].factor *
           (seconds[lane] + lanes_time(layout, layout->lanes[lane].first_sub, seconds));
}

double lanes_time(const Layout *layout, size_t lane, const double seconds[]) {
    double longest = 0;
    for (; lane != NOT_FOUND; lane = layout->lanes[lane].next)
        longest = fmax(longest, lane_time(layout, lane, seconds));
    return longest;
}

/* That of the longest of a lane and those after it. */
static uint64_t chain_of(const Layout *layout, size_t lane, const double seconds[]) {
    double longest = lanes_time(layout, lane, seconds);
    while (lane != NOT_FOUND && lane_time(layout, lane, seconds) < longest)
        lane = layout->lanes[lane].next;
    return lane == NOT_FOUND ? 0
                             : BIT(lane) | chain_of(layout, layout->lanes[lane].first_sub, seconds);
}

static void get_seconds(const Layout *layout, double seconds[]) {
    for (size_t i = 0; i < layout->components.count; i++)
        seconds[i] = layout->components.items[i].busy_s;
}

void find_lanes(Layout *layout) {
    size_t count = layout->components.count;
    if (count >= RANGE_USERS_MAX || layout->lacks_ranks || !(layout->loop.ranks >= 1) ||
        !place_components(layout))
        return;
    uint64_t turns[RANGE_USERS_MAX] = {0};
    double seconds[RANGE_USERS_MAX] = {0};
    find_turns(layout, turns);
    get_seconds(layout, seconds);
    layout->first_lane = split(layout, turns, BIT(count) - 1, false);
    layout->model_s = lanes_time(layout, layout->first_lane, seconds);
    layout->chain = chain_of(layout, layout->first_lane, seconds);
    for (size_t lane = layout->first_lane; lane != NOT_FOUND; lane = layout->lanes[lane].next)
        if (!(layout->chain & BIT(lane)) &&
            lane_time(layout, lane, seconds) >= nearly_as_long * layout->model_s)
            layout->near_chains |=
                BIT(lane) | chain_of(layout, layout->lanes[lane].first_sub, seconds);
    double explained = as_printed(layout->model_s / layout->loop.busy_s);
    layout->limit = explained < least_explained ? LIMIT_WAITING : LIMIT_CHAIN;
    layout->limit = explained > most_explained ? LIMIT_OVERLAP : layout->limit;
}

const Component *most_uneven_component(const Layout *layout, double *gain_s) {
    const Component *found = NULL;
    double seconds[RANGE_USERS_MAX] = {0};
    *gain_s = 0;
    for (uint64_t rest = layout->limit == LIMIT_CHAIN ? layout->chain : 0; rest; rest &= rest - 1) {
        const Component *component = &layout->components.items[scan_first(rest)];
        get_seconds(layout, seconds);
        if (component->busy_s == component->main.max)
            seconds[scan_first(rest)] = fmin(component->busy_s, component->main.mean);
        double gain = layout->loop.busy_s *
                      (1 - lanes_time(layout, layout->first_lane, seconds) / layout->model_s);
        found = gain > *gain_s ? component : found;
        *gain_s = fmax(*gain_s, gain);
    }
    return found;
}
