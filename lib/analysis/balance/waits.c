/* Tells waiting from transfer, and so bounds what balance can gain. rankbalance(1) gives the rules.
 */
#include "analysis/balance/run.h"

/* A wait under the name of work has this part of the span, and these extremes against its mean. */
static const double wait_share = 0.05, wait_low = 0.15, wait_high = 1.5, wait_correlation = -0.9;

/* Waiting of this part of the span is more than the totals of the work explain. */
static const double unexplained_share = 0.1;

/* The mean rank's calls, by place in the list. The caller frees them. */
static double *mean_calls(const RoleRegions *regions) {
    const Role *role = regions->role;
    double *calls = memory_allocate(regions->list.count, sizeof *calls);
    for (size_t i = 0; i < role->count; i++)
        for (RowWalk walk = rank_walk(regions->run, &role->ranks[i]); row_next(&walk);)
            calls[role_place(regions, walk.region)] += cell_calls(walk.cell) / (double)role->count;
    return calls;
}

/* Returns how much longer than the mean the busiest rank works outside the region, or unknown
 * unless the region is long just where that other work is short. */
static double excess_beside_wait(const RoleRegions *regions, const RoleRegion *region) {
    const Role *role = regions->role;
    if (region->is_comm || region->mean < wait_share * role->span ||
        !(region->times.min.value < wait_low * region->mean) ||
        region->times.max.value >= wait_high * region->mean)
        return UNKNOWN;
    Moments rest = {0};
    double products = 0;
    for (size_t i = 0; i < role->count; i++) {
        double seconds = rank_seconds(regions->run, &role->ranks[i], region->region);
        moments_add(&rest, (Sample){role->ranks[i].work - seconds, NO_INDEX, NO_INDEX});
        products += (seconds - region->mean) * (role->ranks[i].work - seconds);
    }
    double correlation =
        quotient(products / (double)(role->count - 1), region->stdev * moments_stdev(&rest));
    return correlation <= wait_correlation ? rest.max.value - moments_mean(&rest) : UNKNOWN;
}

static void find_moving(GainRange *range, const RoleRegions *regions, const double calls[]) {
    double unexplained = range->waiting - range->most;
    double most_varied = 0;
    if (!calls || !(unexplained > unexplained_share * regions->role->span))
        return;
    for (size_t i = 0; i < regions->list.count; i++) {
        const RoleRegion *region = &regions->list.items[i];
        CallRange call = regions->run->call_ranges.items[region->region];
        double varied = region->mean - calls[i] * call.shortest;
        if (!region->is_comm && calls[i] * call.longest - region->mean >= unexplained / 2 &&
            varied > most_varied) {
            most_varied = varied;
            range->moving = region->path;
        }
    }
    if (range->moving.len)
        range->most = range->waiting;
}

GainRange role_gain_range(const RoleRegions *regions) {
    const RunMatrix *run = regions->run;
    const Role *role = regions->role;
    GainRange range = {.least = fmax(0, role->busiest->work - role->work_mean),
                       .transfer = UNKNOWN,
                       .hidden_wait = TEXT(""),
                       .moving = TEXT("")};
    double *calls = run->call_ranges.count ? mean_calls(regions) : NULL;
    double excesses = 0;
    const RoleRegion *wait = NULL;
    double beside_wait = 0;
    for (size_t i = 0; i < regions->list.count; i++) {
        const RoleRegion *region = &regions->list.items[i];
        double transfer =
            calls ? calls[i] * run->call_ranges.items[region->region].shortest : UNKNOWN;
        if (!region->is_comm)
            excesses += region_excess(region);
        else if (is_known(transfer))
            range.transfer = fmax(0, range.transfer) + fmin(transfer, region->mean);
        double beside = excess_beside_wait(regions, region);
        if (beside > beside_wait) {
            beside_wait = beside;
            wait = region;
        }
    }
    range.waiting = role->comm_mean - fmax(0, range.transfer);
    if (wait) {
        range.hidden_wait = wait->path;
        range.waiting += wait->mean;
        excesses -= region_excess(wait);
    }
    range.most = fmax(fmax(range.least, beside_wait), fmin(range.waiting, excesses));
    if (is_known(range.transfer) && role->count > 1)
        find_moving(&range, regions, calls);
    free(calls);
    return range;
}
