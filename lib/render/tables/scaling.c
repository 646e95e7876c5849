#include "render/tables/tables.h"
#include "render/write/wording.h"

enum { SIZES_ABREAST = 5, SIZES_ABREAST_IN_WIDTH = 4 };

static void add_percent(Buffer *out, double share) {
    if (is_known(share))
        say(out, "%.0f%%", 100 * share);
}

/* "From 16 to 64 ranks, NAME" */
static void add_subject(Buffer *out, const Scaling *scaling, const ScaledRegion *region,
                        const char *name) {
    const ScalePoint *largest = &region->points[region->largest];
    if (is_known(region->points[0].ranks + largest->ranks))
        say(out, "From %.0f to %.0f %ss, %s", region->points[0].ranks, largest->ranks,
            scaling->unit, name);
    else
        say(out, "From the smallest run to the largest, %s", name);
}

/* "64 ranks (12.3 core hours)" */
static void add_size(Buffer *out, const Scaling *scaling, const ScalePoint *point) {
    const RunFacts *run = &scaling->runs.items[point->run];
    double hours = run->ranks * fmax(1, run->threads) * point->value / 3600;
    say(out, "%s", COUNTED(point->ranks, scaling->unit));
    if (scaling->measure.per.len == 0)
        say(out, " (%.*f core hours)", places_for(hours, false), hours);
}

static void add_limits(Buffer *out, const Scaling *scaling) {
    const ScalePoint *points = scaling->whole.points;
    say(out, " The largest size that is at least %d%% efficient is ", EFFICIENT_PCT);
    add_size(out, scaling, &points[scaling->efficient]);
    if (scaling->gaining == scaling->whole.largest) {
        say(out, ". A doubling still gains %.0f%% up to ",
            doubling_gain(&points[scaling->gaining - 1]));
        add_size(out, scaling, &points[scaling->gaining]);
    } else {
        say(out, ". Beyond ");
        add_size(out, scaling, &points[scaling->gaining]);
        double gain = doubling_gain(&points[scaling->gaining]);
        say(out, gain >= 0.5 ? " a doubling gains only %.0f%%" : " a doubling gains nothing", gain);
    }
    say(out, ".");
}

void say_scaling(Buffer *out, const Scaling *scaling) {
    const ScaledRegion *whole = &scaling->whole;
    const ScalePoint *largest = &whole->points[whole->largest];
    const Culprit *culprit = &scaling->culprit;
    if (whole->count < 2 || !whole->has_base)
        return;
    add_subject(out, scaling, whole, scaling->is_of_loop ? "the time loop" : "the run");
    say(out, " goes from %s to %s: a speedup of %.2f, which is an efficiency of %.0f%%.",
        SECONDS(whole->points[0].value), SECONDS(largest->value), point_speedup(whole, largest),
        100 * point_efficiency(whole, largest, scaling->weak));
    if (!seems_one_problem(scaling))
        say(out,
            " That is so far from perfect that the runs probably differ in more than their size.");
    else if (!scaling->weak)
        add_limits(out, scaling);
    if (culprit->path.len && seems_one_problem(scaling))
        say(out,
            " %s loses the most%s: it takes %s on the largest size, where perfect scaling gives "
            "%s.",
            NAME(culprit->path),
            culprit->wait.len ? ", on its slowest ranks, for which the others wait" : "",
            SECONDS(culprit->after), SECONDS(culprit->before));
    if (start_up_growth(scaling) > 0)
        say(out, " Apart from the loop, start-up grows from %s to %s.",
            SECONDS(scaling->runs.items[whole->points[0].run].start_s),
            SECONDS(scaling->runs.items[largest->run].start_s));
    for (size_t i = 0, end = out->count; i < scaling->runs.count && out->count == end; i++)
        say_lengths(out, scaling->runs.items[i].lengths);
}

static void add_opening(Buffer *out, const Scaling *scaling) {
    bool has_whole = scaling->whole.count >= 2 || scaling->regions.count == 0;
    const ScaledRegion *whole = has_whole ? &scaling->whole : scaling->regions.items;
    double predicted = amdahl_time(whole->fit, scaling->predicted_ranks);
    say_scaling(out, scaling);
    if (out->count)
        say(out, " %s\n",
            scaling->weak ? "This assumes equal work on each rank." : SCALING_CAUTION);
    if (!is_known(predicted))
        return;
    say(out, "On %s, %s is predicted to take %s; ",
        COUNTED(scaling->predicted_ranks, scaling->unit),
        !has_whole            ? NAME(whole->path)
        : scaling->is_of_loop ? "the time loop"
                              : "the run",
        VALUE(scaling->measure, predicted));
    say(out, "%s",
        is_known(whole->holdout_pct) ? "the hold-out error is "
                                     : "it takes a fourth size to test that by a hold-out");
    say_change(out, whole->holdout_pct);
    say(out, ".\n");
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
    if (point && is_known(point->ranks) && point->ranks != scaling->runs.items[point->run].size)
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

static Table scaling_table(const Scaling *scaling, size_t first, size_t end) {
    Table table = {.keeps_width = !scaling->has_repeats};
    if (first == 0)
        add_opening(&table.opening, scaling);
    for (size_t column = first; column < end; column++) {
        RunFacts run = scaling->runs.items[scaling->columns.items[column]];
        say(table_column(&table, "", ALIGN_RIGHT), "%s", COUNTED(run.size, scaling->unit));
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

void scaling_show(View *view, const Scaling *scaling) {
    size_t abreast = scaling->has_repeats ? SIZES_ABREAST_IN_WIDTH : SIZES_ABREAST;
    size_t count = scaling->columns.count;
    for (size_t first = 0; first < count; first += abreast)
        view_write(view, scaling_table(scaling, first, SMALLER(first + abreast, count)));
}

/* Losses and predictions */

static void add_most_lost(Buffer *out, const Scaling *scaling) {
    if (scaling->most_lost == NOT_FOUND) {
        say(out, "No region here is known to take longer than perfect scaling would give.");
        return;
    }
    const ScaledRegion *region = &scaling->regions.items[scaling->most_lost];
    const ScalePoint *largest = &region->points[region->largest];
    add_subject(out, scaling, region, NAME(region->path));
    say(out, " loses the most%s against perfect scaling: %s of its %s.",
        scaling->regions.count < scaling->all_regions && !scaling->is_by_loss ? " of these regions"
                                                                              : "",
        VALUE(scaling->measure, point_lost(region, largest)),
        VALUE(scaling->measure, largest->value));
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
    add_opening(&table.opening, scaling);
    if (scaling->whole.count < 2 || !scaling->whole.has_base) {
        add_most_lost(&table.opening, scaling);
        say(&table.opening, "\n");
    }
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
