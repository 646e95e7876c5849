#include "analysis/compare/scale.h"

#include "stream/record.h"

/* Runs */

COMPARISON(compare_runs, ComparedRun) {
    return THEN(ORDER(a->facts.size, b->facts.size), text_compare(a->facts.label, b->facts.label));
}

static bool sort_runs(Scaling *scaling, Compared *compared, Remarks *remarks) {
    const ComparedRun *runs = compared->runs.items;
    for (size_t i = 0; i < compared->runs.count; i++)
        if (!is_known(runs[i].facts.ranks))
            return refuse(
                remarks, compared_place(&runs[i]),
                "the size of run '%.*s' is not known; fill in run_ranks and ranks, or use statdiff",
                LABEL_SHOWN(runs[i].facts.label));
    ARRAY_SORT(compared->runs, compare_runs);
    for (size_t i = 0; i < compared->runs.count; i++) {
        ARRAY_PUSH(scaling->runs, runs[i].facts);
        scaling->has_repeats |= i > 0 && runs[i].facts.size == runs[i - 1].facts.size;
    }
    return true;
}

/* Points */

/* By size, with the fastest first. */
COMPARISON(compare_points, ScalePoint) {
    int order = ORDER(a->ranks, b->ranks);
    order = order ? order : falling_order(-a->value, -b->value);
    return order ? order : ORDER(a->run, b->run);
}

/* Drops each point that is no faster than a neighbour of the same size. */
static size_t drop_slower_neighbours(ScalePoint points[], size_t count, bool *is_sorted) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || points[i].ranks != points[kept - 1].ranks) {
            *is_sorted &= kept == 0 || points[i].ranks > points[kept - 1].ranks;
            points[kept++] = points[i];
        } else if (compare_points(&points[i], &points[kept - 1]) < 0) {
            points[kept - 1] = points[i];
        }
    }
    return kept;
}

/* Keeps the fastest point of each size, smallest first, and returns their number. The sizes are
 * known. Most regions grow with their runs, and so need no sorting. */
static size_t keep_fastest(ScalePoint points[], size_t count) {
    bool is_sorted = true;
    count = drop_slower_neighbours(points, count, &is_sorted);
    if (is_sorted)
        return count;
    qsort(points, count, sizeof *points, compare_points);
    return drop_slower_neighbours(points, count, &is_sorted);
}

/* Leaves one point for each size. Points without a size count only if the region has no others. */
static size_t reduce_repeats(const Scaling *scaling, ScalePoint points[], size_t count) {
    size_t sized = 0;
    for (size_t i = 0; i < count; i++)
        if (points[i].ranks > 0)
            points[sized++] = points[i];
    if (sized)
        return keep_fastest(points, sized);
    /* Without a count of the region's own ranks, the sizes of the runs tell repeats apart. */
    for (size_t i = 0; i < count; i++)
        points[i].ranks = scaling->runs.items[points[i].run].size;
    count = keep_fastest(points, count);
    for (size_t i = 0; i < count; i++)
        points[i].ranks = UNKNOWN;
    return count;
}

static void gather_regions(Scaling *scaling, const Compared *compared, bool of_loop) {
    ByRegion index = by_region_of(compared);
    size_t regions = compared->paths.keys.count;
    scaling->points = memory_allocate(index.starts[regions], sizeof *scaling->points);
    ScalePoint *points = scaling->points;
    for (size_t region = 0; region < regions; region++) {
        if (of_loop && compared->uses.items[region] >= USE_TOTAL)
            continue;
        const Occurrence *occurrences = &index.occurrences[index.starts[region]];
        size_t count = index.starts[region + 1] - index.starts[region];
        for (size_t i = 0; i < count; i++) {
            const Measured *measured = by_region_at(&index, occurrences[i]);
            points[i] = (ScalePoint){
                occurrences[i].run, 0,
                region_size(&scaling->runs.items[occurrences[i].run], measured), measured->value};
        }
        bool has_base = scaling->runs.items[points[0].run].size == scaling->runs.items[0].size;
        if (scaling->has_repeats)
            count = reduce_repeats(scaling, points, count);
        ARRAY_PUSH(scaling->regions, (ScaledRegion){.path = compared->paths.keys.items[region],
                                                    .points = points,
                                                    .count = count,
                                                    .has_base = has_base,
                                                    .fit = {UNKNOWN, UNKNOWN},
                                                    .holdout_pct = UNKNOWN});
        points += count;
    }
    by_region_free(&index);
}

static void find_largest(ScaledRegion *region) {
    for (size_t i = 1; i < region->count; i++) {
        const ScalePoint *point = &region->points[i];
        const ScalePoint *largest = &region->points[region->largest];
        if (!(point->ranks < largest->ranks))
            region->largest = i;
    }
}

/* `sizes` has room for a point from every run. */
static void fit_region(ScaledRegion *region, ScalePoint sizes[]) {
    size_t count = 0;
    for (size_t i = 0; i < region->count; i++)
        if (region->points[i].ranks > 0 && region->points[i].value > 0)
            sizes[count++] = region->points[i];
    count = keep_fastest(sizes, count);
    if (count == 0)
        return;
    region->fit = fit_amdahl(sizes, count);
    const ScalePoint *last = &sizes[count - 1];
    region->holdout_pct =
        100 * (amdahl_time(fit_amdahl(sizes, count - 1), last->ranks) / last->value - 1);
}

/* Checks */

/* After a refusal: a plain list of the runs' regions is still true, and the refusal becomes a note.
 */
static bool goes_on_as_list(const Scaling *scaling, ScaleOptions options, Place place,
                            Remarks *remarks) {
    if (scaling->has_repeats || options.fit || options.by_loss || options.of_loop)
        return false;
    add_note(remarks, place, "%s", take_refusal(remarks).reason);
    return true;
}

static bool check_alike(Scaling *scaling, const Compared *compared, ScaleOptions options,
                        Remarks *remarks) {
    const ComparedRun *run = &ARRAY_LAST(compared->runs);
    while (run > compared->runs.items && is_mostly_shared(compared, compared->runs.items, run))
        run--;
    if (run == compared->runs.items)
        return true;
    scaling->whole.count = 0;
    for (size_t i = 0; i < scaling->regions.count; i++)
        scaling->regions.items[i].has_base = false;
    refuse(remarks, compared_place(run),
           "runs '%.*s' and '%.*s' have too little in common to be a series; check that they are "
           "whole runs of one program",
           LABEL_SHOWN(compared->runs.items[0].facts.label), LABEL_SHOWN(run->facts.label));
    return goes_on_as_list(scaling, options, compared_place(run), remarks);
}

static bool check_sizes(const Scaling *scaling, const Compared *compared, ScaleOptions options,
                        Remarks *remarks) {
    bool any_scales = false;
    bool any_fit = false;
    for (size_t i = 0; i < scaling->regions.count; i++) {
        any_scales |= scaling->regions.items[i].has_base && scaling->regions.items[i].count > 1;
        any_fit |= is_known(scaling->regions.items[i].fit.serial);
    }
    const RunFacts *first = &scaling->runs.items[0];
    const RunFacts *last = &ARRAY_LAST(scaling->runs);
    Place place = compared_place(&ARRAY_LAST(compared->runs));
    if (!any_scales && last->size == 1)
        return refuse(remarks, place,
                      "every run has the report of one rank; compare runs of one size with "
                      "statdiff, or convert the whole logs, which state their sizes");
    if (!any_scales && first->size == last->size)
        return refuse(remarks, place,
                      "runs '%.*s' and '%.*s' both have %.0f %ss, and no region changes its "
                      "size; compare runs of one size with statdiff",
                      LABEL_SHOWN(first->label), LABEL_SHOWN(last->label), first->size,
                      scaling->unit);
    if (!any_scales) {
        refuse(remarks, place,
               "no region of the smallest run, '%.*s', is in a run of another size; check "
               "that they are of one program, and summarised in one way",
               LABEL_SHOWN(first->label));
        if (!goes_on_as_list(scaling, options, place, remarks))
            return false;
    }
    if (!any_fit && options.predicted_ranks)
        return refuse(remarks, place,
                      "--predict needs a region with times at three sizes or more; add a run of "
                      "another size");
    if (!any_fit && options.fit)
        add_note(remarks, NOWHERE, "no region has times at three sizes, so none has a fit");
    if (scaling->has_repeats)
        add_note(
            remarks, NOWHERE,
            "some runs are of one size; of a region's repeats at one size, the fastest counts");
    return true;
}

/* Order */

static double last_loss(const ScaledRegion *region) {
    return point_lost(region, &region->points[region->largest]);
}

COMPARISON(compare_values, ScaledRegion) {
    return THEN(falling_order(a->has_base ? a->points[0].value : UNKNOWN,
                              b->has_base ? b->points[0].value : UNKNOWN),
                text_compare(a->path, b->path));
}

static int compare_losses(const void *left, const void *right) {
    return THEN(falling_order(last_loss(left), last_loss(right)), compare_values(left, right));
}

static void order_regions(Scaling *scaling, ScaleOptions options) {
    ARRAY_SORT(scaling->regions, options.by_loss ? compare_losses : compare_values);
    scaling->all_regions = scaling->regions.count;
    if (options.top && options.top < scaling->regions.count)
        scaling->regions.count = options.top;
    double most = 0;
    for (size_t i = 0; i < scaling->regions.count; i++) {
        const ScaledRegion *region = &scaling->regions.items[i];
        if (last_loss(region) > most) {
            most = last_loss(region);
            scaling->most_lost = i;
        }
    }
}

/* The whole */

double doubling_gain(const ScalePoint *point) {
    return 100 * (1 - pow(point[1].value / point->value, 1 / log2(point[1].ranks / point->ranks)));
}

static void find_whole(Scaling *scaling, const Compared *compared) {
    ScaledRegion *whole = &scaling->whole;
    ScalePoint *points = whole->points = memory_allocate(scaling->runs.count, sizeof *points);
    for (uint32_t run = 0; run < scaling->runs.count && is_timer_time(scaling->measure.metric);
         run++)
        if (loop_or_run(compared, &scaling->runs.items[run]) > 0)
            points[whole->count++] = (ScalePoint){run, 0, scaling->runs.items[run].size,
                                                  loop_or_run(compared, &scaling->runs.items[run])};
    whole->count = compared->column == SUMMARY_SUM ? 0 : keep_fastest(points, whole->count);
    whole->has_base = whole->count && points[0].ranks == scaling->runs.items[0].size;
    find_largest(whole);
    for (size_t i = 1; i < whole->count; i++) {
        if (as_printed(100 * point_efficiency(whole, &points[i], scaling->weak)) >= EFFICIENT_PCT)
            scaling->efficient = i;
        if (as_printed(doubling_gain(&points[i - 1])) >= GAINING_PCT)
            scaling->gaining = i;
    }
    double lost = whole->count ? last_loss(whole) : 0;
    if (lost > 0 && !scaling->weak)
        scaling->culprit =
            find_culprit(compared, &compared->runs.items[points[0].run],
                         &compared->runs.items[points[whole->largest].run], lost, true);
}

static void put_whole_first(Scaling *scaling) {
    if (scaling->whole.count == 0)
        return;
    ARRAY_PUSH(scaling->regions, scaling->whole);
    memmove(scaling->regions.items + 1, scaling->regions.items,
            (scaling->regions.count - 1) * sizeof scaling->whole);
    scaling->regions.items[0] = scaling->whole;
    scaling->all_regions++;
    scaling->most_lost += scaling->most_lost != NOT_FOUND;
}

/* Columns */

typedef struct {
    size_t first_run; /* of those of this size */
    size_t columns, first_column;
    size_t region, taken; /* the last region with a point of this size, and its number of them */
} RunSize;

/* Each size gets as many columns as any region has points from runs of that size. */
static void assign_columns(Scaling *scaling) {
    size_t runs = scaling->runs.count;
    RunSize *sizes = memory_allocate(runs, sizeof *sizes);
    for (size_t run = 1; run < runs; run++)
        sizes[run].first_run = scaling->runs.items[run].size == scaling->runs.items[run - 1].size
                                   ? sizes[run - 1].first_run
                                   : run;
    for (size_t i = 0; i < scaling->regions.count; i++) {
        ScalePoint *points = scaling->regions.items[i].points;
        for (size_t k = 0; k < scaling->regions.items[i].count; k++) {
            RunSize *size = &sizes[sizes[points[k].run].first_run];
            size->taken = size->region == i ? size->taken : 0;
            size->region = i;
            points[k].column = (uint32_t)size->taken++;
            size->columns = LARGER(size->taken, size->columns);
            scaling->largest_value = fmax(scaling->largest_value, points[k].value);
        }
    }
    for (size_t run = 0; run < runs; run++) {
        sizes[run].first_column = scaling->columns.count;
        for (size_t i = 0; i < sizes[run].columns; i++)
            ARRAY_PUSH(scaling->columns, run);
    }
    for (size_t i = 0; i < scaling->regions.count; i++) {
        ScalePoint *points = scaling->regions.items[i].points;
        for (size_t k = 0; k < scaling->regions.items[i].count; k++)
            points[k].column += (uint32_t)sizes[sizes[points[k].run].first_run].first_column;
    }
    free(sizes);
}

bool scale_runs(Scaling *scaling, Compared *compared, ScaleOptions options, Remarks *remarks) {
    *scaling = (Scaling){
        .measure = compared->measure,
        .weak = options.weak,
        .has_fit = options.fit,
        .is_by_loss = options.by_loss,
        .predicted_ranks = options.predicted_ranks ? (double)options.predicted_ranks : UNKNOWN,
        .most_lost = NOT_FOUND,
        .unit = compared->sizes_are_cores ? "core" : "rank",
        .whole = {TEXT("(loop)"), .fit = {UNKNOWN, UNKNOWN}, .holdout_pct = UNKNOWN},
        .is_of_loop = compared->has_loops};
    if (!sort_runs(scaling, compared, remarks))
        return false;
    gather_regions(scaling, compared, options.of_loop);
    ScalePoint *sizes = memory_allocate(compared->runs.count, sizeof *sizes);
    for (size_t i = 0; i < scaling->regions.count; i++) {
        find_largest(&scaling->regions.items[i]);
        if (options.fit)
            fit_region(&scaling->regions.items[i], sizes);
    }
    find_whole(scaling, compared);
    if (options.fit)
        fit_region(&scaling->whole, sizes);
    free(sizes);
    if (!check_sizes(scaling, compared, options, remarks) ||
        !check_alike(scaling, compared, options, remarks))
        return false;
    order_regions(scaling, options);
    if (options.of_loop)
        put_whole_first(scaling);
    assign_columns(scaling);
    return true;
}

double point_speedup(const ScaledRegion *region, const ScalePoint *point) {
    return region->has_base ? quotient(region->points[0].value, point->value) : UNKNOWN;
}

double point_efficiency(const ScaledRegion *region, const ScalePoint *point, bool weak) {
    double speedup = point_speedup(region, point);
    return weak ? speedup : quotient(speedup * region->points[0].ranks, point->ranks);
}

double point_lost(const ScaledRegion *region, const ScalePoint *point) {
    const ScalePoint *base = &region->points[0];
    return region->has_base ? point->value - base->value * quotient(base->ranks, point->ranks)
                            : UNKNOWN;
}

static void write_point(Output *out, const Scaling *scaling, const ScaledRegion *region, Text name,
                        const RunFacts *run, const ScalePoint *point) {
    FIELDS(out, WORDS(run->label), WORDS(scaling->measure.metric),
           WHOLE(point->ranks * run->ranks / run->size), REAL(point->value),
           REAL(point_speedup(region, point)), REAL(point_efficiency(region, point, scaling->weak)),
           WORDS(name), WORDS(region->path));
    if (scaling->has_fit) {
        FIELDS(out, REAL(point_lost(region, point)), REAL(amdahl_time(region->fit, point->ranks)),
               REAL(region->holdout_pct));
    }
    record_end(out);
}

void scaling_write(Output *out, const Scaling *scaling) {
    record_header(out, KIND_SCALING,
                  scaling->has_fit ? TEXT("\tlost_s\tfit_s\tholdout_pct") : TEXT(""));
    const ScalePoint predicted = {.ranks = scaling->predicted_ranks, .value = UNKNOWN};
    for (size_t i = 0; i < scaling->regions.count; i++) {
        const ScaledRegion *region = &scaling->regions.items[i];
        Text name = path_name(region->path);
        for (const ScalePoint *point = region->points; point < region->points + region->count;
             point++)
            write_point(out, scaling, region, name, &scaling->runs.items[point->run], point);
        if (is_known(amdahl_time(region->fit, predicted.ranks)))
            write_point(out, scaling, region, name, &(RunFacts){TEXT(""), 1, .size = 1},
                        &predicted);
    }
}

void scaling_free(Scaling *scaling) {
    ARRAY_FREE(scaling->runs);
    ARRAY_FREE(scaling->columns);
    ARRAY_FREE(scaling->regions);
    free(scaling->points);
    free(scaling->whole.points);
}
