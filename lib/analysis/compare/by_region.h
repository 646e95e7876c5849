/* For each region, the runs that have it. */
#ifndef ANALYSIS_COMPARE_BY_REGION_H
#define ANALYSIS_COMPARE_BY_REGION_H

#include "analysis/compare/runs.h"

typedef struct {
    uint32_t run;
    uint32_t row; /* among the regions of that run */
} Occurrence;

typedef struct {
    const Compared *compared;
    size_t *starts;          /* by region, and one more: its first occurrence */
    Occurrence *occurrences; /* those of a region together, in the order of the runs */
} ByRegion;

ByRegion by_region_of(const Compared *compared);

static inline const Measured *by_region_at(const ByRegion *index, Occurrence occurrence) {
    return &index->compared->runs.items[occurrence.run].regions.items[occurrence.row];
}

/* The region in that run, or NULL. */
const Measured *by_region_find(const ByRegion *index, size_t region, size_t run);

void by_region_free(ByRegion *index);

#endif
