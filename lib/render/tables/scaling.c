#include "render/tables/tables.h"
#include "render/write/wording.h"

enum { SIZES_ABREAST = 5, SIZES_ABREAST_IN_WIDTH = 4 };

static void add_percent(Buffer *out, double share) {
    if (is_known(share))
        say(out, "%.0f%%", 100 * share);
}

/* "From 16 to 64 ranks, NAME" */
static void add_subject(Buffer *out, const ScaledRegion *region) {
    const ScalePoint *largest = &region->points[region->largest];
    if (is_known(region->points[0].ranks + largest->ranks))
        say(out, "From %.0f to %.0f ranks, ", region->points[0].ranks, largest->ranks);
    else
        say(out, "From the smallest run to the largest, ");
    say(out, "%s", NAME(region->path));
}

static void add_left_out(Buffer *out, const Scaling *scaling) {
    if (scaling->regions.count < scaling->all_regions)
        say(out, "These are %zu of %zu regions.\n", scaling->regions.count, scaling->all_regions);
}

/* The sizes side by side */

/* The point is NULL where no run of that size has the region. */
static void add_point(Table *table, const Scaling *scaling, const ScaledRegion *region,
                      const ScalePoint *point, int places) {
    table_number(table, point ? point->value : UNKNOWN, places);
    Buffer *cell = table_cell(table);
    if (point && is_known(point->ranks) && point->ranks != scaling->runs.items[point->run].ranks)
        say(cell, "on %.0f", point->ranks);
    cell = table_cell(table);
    if (point && point != region->points)
        add_percent(cell, point_efficiency(region, point, scaling->weak));
}

static void add_region(Table *table, const Scaling *scaling, const ScaledRegion *region,
                       size_t first, size_t end, int places) {
    const ScalePoint *points[SIZES_ABREAST] = {0};
    /* Usually the region has a point in every column, and there is no need to search. */
    bool is_complete = region->count == scaling->columns.count && !scaling->has_repeats;
    for (size_t i = is_complete ? first : 0; i < (is_complete ? end : region->count); i++)
        if (region->points[i].column >= first && region->points[i].column < end)
            points[region->points[i].column - first] = &region->points[i];
    for (size_t column = first; column < end; column++)
        add_point(table, scaling, region, points[column - first], places);
    table_region(table, region->path);
}

static void add_speedup_finding(Buffer *out, const Scaling *scaling) {
    for (size_t i = 0; i < scaling->regions.count; i++) {
        const ScaledRegion *region = &scaling->regions.items[i];
        const ScalePoint *largest = &region->points[region->largest];
        double efficiency = point_efficiency(region, largest, scaling->weak);
        if (region->largest == 0 || !is_known(efficiency))
            continue;
        add_subject(out, region);
        say(out, " has a speedup of %.2f, which is an efficiency of ",
            point_speedup(region, largest));
        add_percent(out, efficiency);
        say(out, ".\n");
        return;
    }
}

static size_t sizes_abreast(const Scaling *scaling) {
    return scaling->has_repeats ? SIZES_ABREAST_IN_WIDTH : SIZES_ABREAST;
}

size_t scaling_table_count(const Scaling *scaling) {
    return (scaling->columns.count + sizes_abreast(scaling) - 1) / sizes_abreast(scaling);
}

static void add_abreast_closing(Buffer *out, const Scaling *scaling) {
    add_left_out(out, scaling);
    if (scaling->has_repeats)
        say(out, "Of the %zu runs, a region's fastest on each number of ranks counts.\n",
            scaling->runs.count);
    say_measure(out, scaling->measure);
    say(out, "; eff is the efficiency of %s scaling from ", scaling->weak ? "weak" : "strong");
    if (scaling->has_repeats)
        say(out, "the fewest ranks");
    else
        name_display(out, scaling->runs.items[0].label);
    say(out, "\n");
}

Table scaling_table(const Scaling *scaling, size_t index) {
    size_t first = index * sizes_abreast(scaling);
    size_t end = first + sizes_abreast(scaling);
    end = SMALLER(end, scaling->columns.count);
    Table table = {.keeps_width = !scaling->has_repeats};
    if (scaling->has_repeats && index == 0)
        add_speedup_finding(&table.opening, scaling);
    for (size_t column = first; column < end; column++) {
        RunFacts run = scaling->runs.items[scaling->columns.items[column]];
        say(table_column(&table, "", ALIGN_RIGHT), "%s", COUNTED(run.ranks, "rank"));
        table_columns(&table, "+|eff");
        if (!scaling->has_repeats) {
            say_run_facts(&table.opening, run);
            say(&table.opening, "\n");
        }
    }
    table_column(&table, "name", ALIGN_LEFT);
    int places = scaling->has_repeats
                     ? places_of_four_digits(scaling->largest_value)
                     : places_for(scaling->largest_value, is_timer_time(scaling->measure.metric));
    for (size_t i = 0; i < scaling->regions.count; i++)
        add_region(&table, scaling, &scaling->regions.items[i], first, end, places);
    if (end == scaling->columns.count)
        add_abreast_closing(&table.closing, scaling);
    return table;
}

/* Losses and predictions */

static void add_most_lost(Buffer *out, const Scaling *scaling) {
    if (scaling->most_lost == NOT_FOUND) {
        say(out, "No region here is known to take longer than perfect scaling would give.");
        return;
    }
    const ScaledRegion *region = &scaling->regions.items[scaling->most_lost];
    const ScalePoint *largest = &region->points[region->largest];
    add_subject(out, region);
    say(out, " loses the most%s against perfect scaling: %s of its %s.",
        scaling->regions.count < scaling->all_regions && !scaling->is_by_loss ? " of these regions"
                                                                              : "",
        VALUE(scaling->measure, point_lost(region, largest)),
        VALUE(scaling->measure, largest->value));
}

static void add_prediction(Buffer *out, const Scaling *scaling) {
    for (size_t i = 0; i < scaling->regions.count; i++) {
        const ScaledRegion *region = &scaling->regions.items[i];
        double predicted = amdahl_time(region->fit, scaling->predicted_ranks);
        if (!is_known(predicted))
            continue;
        say(out, "On %s, %s is predicted to take %s", COUNTED(scaling->predicted_ranks, "rank"),
            NAME(region->path), VALUE(scaling->measure, predicted));
        if (is_known(region->holdout_pct)) {
            say(out, "; the hold-out error is ");
            say_change(out, region->holdout_pct);
        } else {
            say(out, "; it takes a fourth size to test that by a hold-out");
        }
        say(out, ".\n");
        return;
    }
}

static void add_loss(Table *table, const Scaling *scaling, const ScaledRegion *region, int places) {
    const ScalePoint *largest = &region->points[region->largest];
    const ScalePoint *ends[] = {region->points, largest};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        table_number(table, ends[i]->value, places);
        Buffer *cell = table_cell(table);
        if (is_known(ends[i]->ranks))
            say(cell, "on %.0f", ends[i]->ranks);
    }
    add_percent(table_cell(table), point_efficiency(region, largest, false));
    table_number(table, point_lost(region, largest), places);
    bool predicts = is_known(scaling->predicted_ranks);
    table_number(table,
                 amdahl_time(region->fit, predicts ? scaling->predicted_ranks : largest->ranks),
                 places);
    Buffer *cell = table_cell(table);
    say_change(cell, region->holdout_pct);
    if (is_known(region->fit.serial) && !is_known(region->holdout_pct))
        say(cell, "untested");
    table_region(table, region->path);
}

Table loss_table(const Scaling *scaling) {
    Table table = {0};
    table_optional_column(&table, "smallest", 1);
    table_columns(&table, "+|largest|+|eff|lost");
    table_column(&table, is_known(scaling->predicted_ranks) ? "predicted" : "fit", ALIGN_RIGHT);
    table_columns(&table, "hold-out|<name");
    for (size_t i = 0; i < scaling->regions.count; i++)
        add_loss(&table, scaling, &scaling->regions.items[i],
                 places_of_four_digits(scaling->largest_value));
    add_most_lost(&table.opening, scaling);
    say(&table.opening, "\n");
    add_prediction(&table.opening, scaling);
    add_left_out(&table.closing, scaling);
    say(&table.closing, "Times are the ");
    say_measure(&table.closing, scaling->measure);
    say(&table.closing, "%s",
        scaling->has_repeats ? ", from the fastest run of each size.\n" : ".\n");
    if (scaling->has_fit)
        say(&table.closing, "The fit is a + b / ranks. Hold-out is its error at the largest size, "
                            "when made without that size.\n");
    return table;
}
