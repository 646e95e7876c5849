#include "analysis/compare/scale.h"

typedef struct {
    double value; /* in the smallest run */
    Text path;
    size_t region;
} Ordered;

static int compare_runs(const void *left, const void *right) {
    const RunFacts *a = &((const ComparedRun *)left)->facts;
    const RunFacts *b = &((const ComparedRun *)right)->facts;
    return a->ranks != b->ranks ? ORDER(a->ranks, b->ranks) : text_compare(a->label, b->label);
}

static int compare_regions(const void *left, const void *right) {
    const Ordered *a = left;
    const Ordered *b = right;
    int order = falling_order(a->value, b->value);
    return order ? order : text_compare(a->path, b->path);
}

static void sort_runs(Compared *compared) {
    const ComparedRun *runs = compared->runs.items;
    for (size_t i = 0; i < compared->runs.count; i++)
        if (!is_known(runs[i].facts.ranks))
            diag_fail(
                (Place){runs[i].file, runs[i].regions.items[0].line},
                "the size of run '%.*s' is not known; fill in run_ranks and ranks, or use statdiff",
                SHOWN(runs[i].facts.label));
    ARRAY_SORT(compared->runs, compare_runs);
    for (size_t i = 1; i < compared->runs.count; i++)
        if (runs[i].facts.ranks == runs[i - 1].facts.ranks)
            diag_fail((Place){runs[i].file, runs[i].regions.items[0].line},
                      "runs '%.*s' and '%.*s' both have %.0f ranks; compare runs of one size with "
                      "statdiff",
                      SHOWN(runs[i - 1].facts.label), SHOWN(runs[i].facts.label),
                      runs[i].facts.ranks);
}

/* Where each region's points start, with the largest regions first. Returns the number of points.
 */
static size_t place_regions(const Compared *compared, const Measured *const in_base[],
                            size_t starts[]) {
    size_t count = compared->paths.keys.count;
    Ordered *ordered = memory_allocate(count, sizeof *ordered);
    for (size_t i = 0; i < count; i++)
        ordered[i] =
            (Ordered){in_base[i] ? in_base[i]->value : UNKNOWN, compared->paths.keys.items[i], i};
    qsort(ordered, count, sizeof *ordered, compare_regions);
    for (size_t run = 0; run < compared->runs.count; run++)
        for (size_t i = 0; i < compared->runs.items[run].regions.count; i++)
            starts[compared->runs.items[run].regions.items[i].region]++;
    size_t points = 0;
    for (size_t i = 0; i < count; i++) {
        size_t size = starts[ordered[i].region];
        starts[ordered[i].region] = points;
        points += size;
    }
    free(ordered);
    return points;
}

static ScalePoint point_of(const Measured *region, const Measured *base, bool weak) {
    ScalePoint point = {.ranks = region->ranks, .value = region->value};
    point.speedup = base ? quotient(base->value, region->value) : UNKNOWN;
    point.efficiency =
        weak || !base ? point.speedup : quotient(point.speedup * base->ranks, region->ranks);
    return point;
}

Scaling scale_runs(Compared *compared, bool weak) {
    sort_runs(compared);
    size_t regions = compared->paths.keys.count;
    const Measured **in_base = memory_allocate(regions, sizeof(const Measured *));
    const ComparedRun *base = &compared->runs.items[0];
    for (size_t i = 0; i < base->regions.count; i++)
        in_base[base->regions.items[i].region] = &base->regions.items[i];

    Scaling scaling = {.measure = compared->measure, .weak = weak};
    size_t *next = memory_allocate(regions, sizeof *next);
    size_t points = place_regions(compared, in_base, next);
    ARRAY_RESERVE(scaling.points, points);
    scaling.points.count = points;
    for (size_t run = 0; run < compared->runs.count; run++) {
        ARRAY_PUSH(scaling.runs, compared->runs.items[run].facts);
        for (size_t i = 0; i < compared->runs.items[run].regions.count; i++) {
            const Measured *region = &compared->runs.items[run].regions.items[i];
            ScalePoint point = point_of(region, in_base[region->region], weak);
            point.run = run;
            point.path = compared->paths.keys.items[region->region];
            scaling.points.items[next[region->region]++] = point;
        }
    }
    free(in_base);
    free(next);
    return scaling;
}
