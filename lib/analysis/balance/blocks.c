#include "analysis/balance/outliers.h"

/* Each block has this part of the ranks, and a large region this part of the work. */
static const double least_block = 0.25, large_region = 0.05;

/* The blocks' work differs by this factor, and each large region's factor is so near to that. */
static const double least_factor = 1.05, factor_tolerance = 0.05;

RobustSpread block_spread(const RoleRegions *regions, const RoleRegion *region, const bool flags[],
                          bool wanted, double room[]) {
    size_t count = 0;
    for (size_t i = 0; i < regions->role->count; i++)
        if (flags[i] == wanted)
            room[count++] = rank_seconds(regions->run, &regions->role->ranks[i], region->region);
    return robust_spread(room, count);
}

COMPARISON(compare_seconds, double) {
    return ORDER(*a, *b);
}

/* The least work above the widest gap that leaves two large groups, or infinity. */
static double work_above_gap(const Role *role, double room[]) {
    for (size_t i = 0; i < role->count; i++)
        room[i] = role->ranks[i].work;
    qsort(room, role->count, sizeof *room, compare_seconds);
    size_t least = (size_t)ceil(least_block * (double)role->count);
    double factor = least_factor;
    double above = INFINITY;
    for (size_t i = least; i + least <= role->count; i++) {
        if (quotient(room[i], room[i - 1]) > factor) {
            factor = room[i] / room[i - 1];
            above = room[i];
        }
    }
    return above;
}

static bool has_one_factor(const RoleRegions *regions, const bool is_slow[], double room[]) {
    double low = INFINITY;
    double high = 0;
    for (size_t i = 0; i < regions->list.count; i++) {
        const RoleRegion *region = &regions->list.items[i];
        if (region->is_comm || region->mean < large_region * regions->role->work_mean)
            continue;
        double slow = block_spread(regions, region, is_slow, true, room).median;
        double factor = slow / block_spread(regions, region, is_slow, false, room).median;
        low = fmin(low, factor);
        high = fmax(high, factor);
    }
    return low >= least_factor && high <= low * (1 + 2 * factor_tolerance);
}

bool *find_slow_block(const RoleRegions *regions) {
    const Role *role = regions->role;
    bool *is_slow = memory_allocate(role->count, sizeof *is_slow);
    double *room = memory_allocate(role->count, sizeof *room);
    double above = work_above_gap(role, room);
    size_t edges = 0;
    for (size_t i = 0; i < role->count; i++) {
        is_slow[i] = role->ranks[i].work >= above;
        edges += i && is_slow[i] != is_slow[i - 1];
    }
    if (edges && (edges > 2 || !has_one_factor(regions, is_slow, room)))
        memset(is_slow, 0, role->count * sizeof *is_slow);
    free(room);
    return is_slow;
}
