/* The statistics of each region over the ranks of one role. A rank that lacks a region has 0. */
#ifndef ANALYSIS_BALANCE_REGIONS_H
#define ANALYSIS_BALANCE_REGIONS_H

#include "analysis/balance/run.h"
#include "analysis/statistics/moments.h"

typedef struct {
    uint32_t region;
    bool is_comm;
    Text path;
    size_t ranks; /* that have it */
    Moments times;
    double mean, stdev;
} RoleRegion;

/* It holds one role at a time, so that a run with many roles needs no more memory or time than
 * their regions do. Start with all zeros. */
typedef struct {
    const RunMatrix *run;
    const Role *role;
    size_t role_number;
    ARRAY(RoleRegion) list; /* those that a rank of the role has */
    ARRAY(uint32_t) places; /* by region: its place in the list + 1, or 0 */
} RoleRegions;

void role_regions_load(RoleRegions *regions, const RunMatrix *run, size_t role);
void role_regions_free(RoleRegions *regions);

/* The place in the list of a region that the role has. */
static inline size_t role_place(const RoleRegions *regions, uint32_t region) {
    return regions->places.items[region] - 1;
}

/* How many stdevs the role's rank at this place is above the mean of a region that varies. */
static inline double standard_score(const RoleRegions *regions, size_t place,
                                    const RoleRegion *region) {
    double seconds = rank_seconds(regions->run, &regions->role->ranks[place], region->region);
    return (seconds - region->mean) / region->stdev;
}

/* Finds at most `wanted` work regions that vary, by falling stdev, and returns their number. */
size_t most_uneven_work(const RoleRegions *regions, const RoleRegion *found[], size_t wanted);

/* Of the regions whose flag equals `value`, the one of largest mean, or NULL. */
const RoleRegion *largest_region(const RoleRegions *regions, const bool flags[], bool value);

#endif
