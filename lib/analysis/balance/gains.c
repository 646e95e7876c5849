#include "analysis/balance/gains.h"

#include "stream/record.h"

enum { SUSPECTS = 30, FEWEST_CORRELATED = 8 };

/* A wait is for work that is so opposed to it, and has this part of its spread. */
static const double strong_correlation = -0.7, least_spread = 1.0 / 3;

/* Below this share of the imbalance, a region's gain is too small to be called its cause. */
static const double leading_share = 0.25;

/* An imbalance of no more than this is not worth a search for its cause. */
static const double even_share_of_span = 0.005;

/* Gains */

COMPARISON(compare_work, const RankTimes *) {
    return falling_order((*a)->work, (*b)->work);
}

/* What the ranks do outside one region. */
typedef struct {
    double most_other_work; /* of the ranks that have the region */
    size_t first_lacking;   /* the place of the busiest rank that has not */
} Remainder;

/* With a region level, the largest work is its mean plus the most that a rank does outside it. */
static void set_gains(RegionBalance rows[], const RoleRegions *regions, double waiting) {
    const Role *role = regions->role;
    const RankTimes **by_work = memory_allocate(role->count, sizeof *by_work);
    Remainder *remainders = memory_allocate(regions->list.count, sizeof *remainders);
    for (size_t i = 0; i < role->count; i++)
        by_work[i] = &role->ranks[i];
    qsort(by_work, role->count, sizeof *by_work, compare_work);
    for (size_t i = 0; i < role->count; i++) {
        for (RowWalk walk = rank_walk(regions->run, by_work[i]); row_next(&walk);) {
            Remainder *remainder = &remainders[role_place(regions, walk.region)];
            double other_work = by_work[i]->work - walk_seconds(&walk);
            remainder->most_other_work = LARGER(remainder->most_other_work, other_work);
            remainder->first_lacking += remainder->first_lacking == i;
        }
    }
    for (size_t i = 0; i < regions->list.count; i++) {
        double other_work = remainders[i].most_other_work;
        if (remainders[i].first_lacking < role->count)
            other_work = fmax(other_work, by_work[remainders[i].first_lacking]->work);
        if (rows[i].is_comm)
            continue;
        rows[i].gain = as_printed(role->busiest->work - other_work - rows[i].mean);
        rows[i].gain_max =
            fmax(rows[i].gain, as_printed(fmin(region_excess(&regions->list.items[i]), waiting)));
    }
    free(remainders);
    free(by_work);
}

/* Correlations */

/* Sums over ranks of a wait's time by each suspect's standard score. The scores sum to 0, so the
 * wait's mean need not be taken off, and the ranks that lack it add nothing. */
typedef struct {
    double by_suspect[SUSPECTS];
} Products;

static void add_products(Products products[], const RoleRegions *regions, size_t place,
                         const RoleRegion *const suspects[], size_t count) {
    double scores[SUSPECTS] = {0};
    for (size_t i = 0; i < count; i++)
        scores[i] = standard_score(regions, place, suspects[i]);
    for (RowWalk walk = rank_walk(regions->run, &regions->role->ranks[place]); row_next(&walk);) {
        if (!regions->run->is_comm[walk.region])
            continue;
        double *sums = products[role_place(regions, walk.region)].by_suspect;
        double seconds = walk_seconds(&walk);
        for (size_t i = 0; i < SUSPECTS; i++)
            sums[i] += seconds * scores[i];
    }
}

static void set_against(RegionBalance rows[], const RoleRegions *regions) {
    const Role *role = regions->role;
    const RoleRegion *suspects[SUSPECTS];
    size_t count = most_uneven_work(regions, suspects, SUSPECTS);
    Products *products = memory_allocate(regions->list.count, sizeof *products);
    for (size_t i = 0; i < role->count; i++)
        add_products(products, regions, i, suspects, count);
    for (size_t place = 0; place < regions->list.count; place++) {
        RegionBalance *row = &rows[place];
        for (size_t i = 0; row->is_comm && row->stdev > 0 && i < count; i++) {
            double r = products[place].by_suspect[i] /
                       (regions->list.items[place].stdev * (double)(role->count - 1));
            r = as_printed(fmax(r, -1));
            if (suspects[i]->stdev >= least_spread * row->stdev &&
                (row->against.len ? r < row->against_r : r <= strong_correlation)) {
                row->against = suspects[i]->path;
                row->against_r = r;
            }
        }
    }
    free(products);
}

/* Order */

COMPARISON(compare_names, RegionBalance) {
    return THEN(text_compare(path_name(a->path), path_name(b->path)),
                text_compare(a->path, b->path));
}

COMPARISON(compare_means, RegionBalance) {
    return THEN(falling_order(a->mean, b->mean), compare_names(a, b));
}

COMPARISON(compare_stdevs, RegionBalance) {
    return THEN(falling_order(a->stdev, b->stdev), compare_means(a, b));
}

COMPARISON(compare_gains, RegionBalance) {
    return THEN(falling_order(a->gain, b->gain), compare_means(a, b));
}

/* By the middle of their ranges. */
static int compare_prospects(const RegionBalance *a, const RegionBalance *b) {
    return THEN(falling_order(fmax(0, a->gain) + a->gain_max, fmax(0, b->gain) + b->gain_max),
                compare_gains(a, b));
}

RegionBalances region_balances(const RoleRegions *regions, RegionOrder order, size_t top) {
    static int (*const comparisons[])(const void *,
                                      const void *) = {[ORDER_BY_MEAN] = compare_means,
                                                       [ORDER_BY_STDEV] = compare_stdevs,
                                                       [ORDER_BY_GAIN] = compare_gains,
                                                       [ORDER_BY_NAME] = compare_names};
    const Role *role = regions->role;
    RegionBalances result = {
        .role = regions->role_number, .ranks = role->count, .gain = role_gain_range(regions)};
    ARRAY_RESERVE(result.rows, regions->list.count + 1);
    for (size_t i = 0; i < regions->list.count; i++) {
        const RoleRegion *region = &regions->list.items[i];
        ARRAY_PUSH(result.rows, (RegionBalance){.path = region->path,
                                                .is_comm = region->is_comm,
                                                .mean = as_printed(region->mean),
                                                .stdev = as_printed(region->stdev),
                                                .gain = UNKNOWN,
                                                .gain_max = UNKNOWN,
                                                .against = TEXT(""),
                                                .against_r = UNKNOWN});
    }
    if (regions->run->ranks.count > 1)
        set_gains(result.rows.items, regions, result.gain.waiting);
    if (role->count >= FEWEST_CORRELATED)
        set_against(result.rows.items, regions);
    for (size_t i = 0; i < result.rows.count; i++) {
        const RegionBalance *row = &result.rows.items[i];
        if (may_gain(&result, row) &&
            (!result.best.path.len || compare_prospects(row, &result.best) < 0))
            result.best = *row;
    }
    result.best_leads = result.best.gain_max >= leading_share * result.gain.most;
    result.is_even = result.gain.most <= even_share_of_span * role->span;
    ARRAY_SORT(result.rows, comparisons[order]);
    if (top && result.rows.count > top)
        result.rows.count = top;
    return result;
}

void region_balances_write(Output *out, Text run, const RegionBalances *regions) {
    for (size_t i = 0; i < regions->rows.count; i++) {
        const RegionBalance *row = &regions->rows.items[i];
        RECORD(out, WORDS(run), WHOLE(regions->role),
               WORDS(row->is_comm ? TEXT("comm") : TEXT("work")), REAL(row->mean), REAL(row->stdev),
               REAL(row->gain), WORDS(row->against), REAL(row->against_r), REGION(row->path),
               REAL(row->gain_max));
    }
}
