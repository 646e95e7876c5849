#include "analysis/compare/runs.h"

ByRegion by_region_of(const Compared *compared) {
    const ComparedRun *runs = compared->runs.items;
    size_t regions = compared->paths.keys.count;
    size_t *starts = memory_allocate(regions + 1, sizeof *starts);
    for (size_t run = 0; run < compared->runs.count; run++)
        for (size_t row = 0; row < runs[run].regions.count; row++)
            starts[runs[run].regions.items[row].region]++;
    for (size_t region = 0; region < regions; region++)
        starts[region + 1] += starts[region];
    /* Each entry is now its region's end. Filling backwards moves it to the start. */
    Occurrence *occurrences = memory_allocate(starts[regions], sizeof *occurrences);
    for (size_t run = compared->runs.count; run-- > 0;)
        for (size_t row = 0; row < runs[run].regions.count; row++)
            occurrences[--starts[runs[run].regions.items[row].region]] =
                (Occurrence){(uint32_t)run, (uint32_t)row};
    return (ByRegion){compared, starts, occurrences};
}

const Measured *by_region_find(const ByRegion *index, size_t region, size_t run) {
    size_t low = index->starts[region];
    size_t high = index->starts[region + 1];
    if (high - low == index->compared->runs.count)
        return by_region_at(index, index->occurrences[low + run]);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (index->occurrences[middle].run == run)
            return by_region_at(index, index->occurrences[middle]);
        if (index->occurrences[middle].run < run)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

void by_region_free(ByRegion *index) {
    free(index->starts);
    free(index->occurrences);
}
