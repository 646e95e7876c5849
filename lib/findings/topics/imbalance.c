/* Work that some ranks have more of than others. What a slow or a lone rank accounts for is not
 * reported again. */
#include "findings/topics/topics.h"
#include "render/tables/ranks.h"

static const double least_share = 0.05;

/* Of regions that are this nearly as uneven as the worst, the innermost is the cause. */
static const double nearly_worst = 0.9;

/* From each rank's times */

static bool is_accounted_for(const Document *document, const Region *region) {
    for (size_t i = 0; i < document->findings.count; i++) {
        const Finding *finding = &document->findings.items[i];
        bool is_lone = text_is_among(text_of(finding->topic), TEXT("serial_io odd_rank"));
        for (size_t k = 0; is_lone && k < finding->names.count; k++)
            if (text_equal(finding->names.items[k], path_name(region->times.path)))
                return true;
    }
    return false;
}

static Terms uneven_regions(const Document *document, const Diagnosis *diagnosis) {
    const RegionBalances *gains = &diagnosis->gains;
    Terms terms = {0};
    for (size_t i = 0; i < gains->rows.count; i++) {
        const RegionBalance *row = &gains->rows.items[i];
        const Region *region = may_gain(gains, row) ? region_at(diagnosis, row->path) : NULL;
        if (region && !is_accounted_for(document, region))
            terms_rank(&terms, (Term){region, row->gain_max});
    }
    while (terms.count > 1 && terms.items[terms.count - 1].seconds < terms.items[0].seconds / 2)
        terms.count--;
    return terms;
}

static bool has_cause(const Document *document, Index rank) {
    const RunOutliers *outliers = &document->diagnosis->outliers;
    bool has = false;
    for (size_t i = 0; i < document->findings.count; i++)
        has |= document->findings.items[i].rank == rank;
    for (size_t i = 0; i < outliers->rows.count; i++)
        has |= outliers->rows.items[i].rank == rank && outliers->rows.items[i].path.len == 0;
    return has;
}

static void find_in_role(Document *document, const Diagnosis *diagnosis) {
    const GainRange *gain = &diagnosis->gains.gain;
    const RoleBalance *role = &diagnosis->balance.roles.items[diagnosis->gains.role];
    double rest = fmax(gain->most - gain_of_causes(document),
                       has_cause(document, role->max_rank) ? 0 : gain->least);
    Terms terms = uneven_regions(document, diagnosis);
    if (!reaches(diagnosis, rest, least_share) || rest < gain->most / 2 || terms.count == 0)
        return;
    Finding *finding = add_finding(document, "imbalance", gain->most, UNEVEN_SECTION);
    finding->stake = (gain->least + gain->most) / 2;
    Text cause = gain->moving.len ? gain->moving : terms.items[0].region->times.path;
    if (gain->moving.len)
        say(&finding->claim, "%s may be dear on each rank in turn", NAME(cause));
    else if (terms.items[0].seconds >= gain->most / 4)
        say(&finding->claim, "%s is uneven across the ranks", NAME(cause));
    else
        say(&finding->claim, "Many regions are uneven across the ranks");
    if (diagnosis->balance.roles.count > 1)
        say(&finding->claim, " %s", RANK_LIST(role->rank_list));
    say(&finding->claim, ".");

    if (gain->moving.len) {
        say(&finding->detail,
            "The ranks' totals hide it, but its calls vary widely, and the ranks wait.");
        name_region(finding, diagnosis, cause);
    }
    for (size_t i = 0; i < terms.count && !gain->moving.len; i++) {
        Text path = terms.items[i].region->times.path;
        say(&finding->detail, "%s%s %s%s%s",
            i ? list_separator(i, terms.count) : "By itself, balancing ", NAME(path),
            i ? "" : "gains up to ", SECONDS(terms.items[i].seconds),
            i + 1 == terms.count ? "." : "");
        name_region(finding, diagnosis, path);
    }
    set_gain(finding, "Perfect balance gains", gain->least, gain->most);
    say_gain_basis(&finding->gain, gain);
    advise(
        finding,
        gain->moving.len
            ? "Mix each rank's share of the domain, so that all have as much of it in every step."
            : "Share the work more evenly, as by another decomposition.");
    finding->pipeline.columns = diagnosis->ranks->call_ranges.count ? "call_min call_max" : NULL;
    pipeline_with_meanings(&finding->pipeline, diagnosis,
                           "rankbalance --regions --sort stdev --top 20 --table");
}

/* From the mean and the extremes */

/* A callee's mean counts the other ranks of its caller as 0. */
static double mean_in_caller(const Profile *profile, const Region *region) {
    double ranks =
        region->parent == NO_PARENT ? UNKNOWN : profile->regions.items[region->parent].times.ranks;
    return region->times.mean *
           (region->times.ranks < ranks && !is_component(region) ? region->times.ranks / ranks : 1);
}

static double excess_of(const Profile *profile, const Region *region) {
    return region->times.max - mean_in_caller(profile, region);
}

double most_waiting(const Profile *profile) {
    double waiting = UNKNOWN;
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &profile->regions.items[i];
        double slack = region->times.mean - region->times.min;
        if ((region->class == CLASS_COMM || region->may_wait) && is_known(slack))
            waiting = fmax(0, waiting) + slack;
    }
    return is_known(waiting) ? waiting : INFINITY;
}

static const Region *most_uneven(const Document *document, const Profile *profile) {
    const Region *regions = profile->regions.items;
    double worst = 0;
    for (size_t i = 0; i < profile->regions.count; i++)
        if (is_tunable(&regions[i]))
            worst = fmax(worst, excess_of(profile, &regions[i]));
    const Region *found = NULL;
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &regions[i];
        if (!is_tunable(region) || !(excess_of(profile, region) >= nearly_worst * worst))
            continue;
        int order =
            found ? ORDER(mean_in_caller(profile, region), mean_in_caller(profile, found)) : -1;
        if (order < 0 || (order == 0 && region->depth > found->depth))
            found = region;
    }
    return found && !is_accounted_for(document, found) ? found : NULL;
}

static void say_extremes(Finding *finding, const Diagnosis *diagnosis, const Region *region) {
    const RegionTimes *times = &region->times;
    const char *about = times->is_rough ? "about " : "";
    say(&finding->detail, "It takes %s on ", SECONDS(times->max));
    if (is_known(times->max_rank))
        say(&finding->detail, "rank %.0f", times->max_rank);
    else
        say(&finding->detail, "the slowest rank");
    say(&finding->detail, ", against a mean of %s%s", about, SECONDS(times->mean));
    if (mean_in_caller(&diagnosis->profile, region) < times->mean)
        say(&finding->detail, " on the %.0f ranks that run it", times->ranks);
    else if (is_known(times->min))
        say(&finding->detail, " and a least of %s%s", about, SECONDS(times->min));
    say(&finding->detail, ".");
    name_region(finding, diagnosis, times->path);
    if (times->is_rough) {
        pipeline_filter(&finding->pipeline, "treegrep");
        pipeline_pattern(&finding->pipeline, "-e", path_name(times->path));
    } else {
        show_named(finding, diagnosis, diagnosis->profile.is_of_self_times);
    }
}

const Region *largest_wait(const Profile *profile) {
    Terms waits = {0};
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &profile->regions.items[i];
        if (region->may_wait)
            terms_rank(&waits, (Term){region, region->times.mean - region->times.min});
    }
    return waits.items[0].region;
}

static void find_in_summary(Document *document, const Diagnosis *diagnosis) {
    const Profile *profile = &diagnosis->profile;
    const Region *region = most_uneven(document, profile);
    const Region *wait = largest_wait(profile);
    double excess = region ? excess_of(profile, region) : 0;
    double most = fmin(excess, most_waiting(profile));
    double waited = wait ? wait->times.mean - wait->times.min : 0;
    bool blames_work = most >= waited / 2;
    if (!reaches(diagnosis, blames_work ? most : waited - gain_of_causes(document), least_share))
        return;
    Finding *finding =
        add_finding(document, "imbalance", blames_work ? excess : waited, REGIONS_SECTION);
    if (blames_work)
        say(&finding->claim, "%s is uneven across the ranks.", NAME(region->times.path));
    else
        say(&finding->claim, "Most ranks may be waiting for a few in %s.", NAME(wait->times.path));
    say_extremes(finding, diagnosis, blames_work ? region : wait);
    if (blames_work && reaches(diagnosis, waited, least_share))
        say(&finding->detail, " The others may wait in %s.", NAME(wait->times.path));
    finding->stake = blames_work ? most : waited;
    set_gain(finding, blames_work ? "If that is work, balancing it gains" : "If so, balance gains",
             0, finding->stake);
    advise(finding,
           blames_work
               ? "Share it more evenly, as by another decomposition."
               : "Do not tune it: find what the ranks with the least time there do before it.");
}

/* Returns whether the report times its own imbalance, as GADGET's does. */
static bool find_as_timed(Document *document, const Diagnosis *diagnosis) {
    const Profile *profile = &diagnosis->profile;
    Terms waits = {0};
    double seconds = 0;
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &profile->regions.items[i];
        if (is_live(region) && region->meaning == MEANS_COMM &&
            text_has(path_name(region->times.path), TEXT("imbal"))) {
            terms_rank(&waits, (Term){region, region->time});
            seconds += region->time;
        }
    }
    if (!reaches(diagnosis, seconds, least_share))
        return false;
    Finding *finding = add_from_budget(document, "imbalance", seconds);
    say(&finding->claim, "The mean rank waits for others for %.0f%% of the run.",
        budget_pct(&diagnosis->budget, seconds));
    say(&finding->detail, "The report times that itself: ");
    say_terms(finding, diagnosis, &waits);
    say(&finding->detail, ".");
    set_gain(finding, "Perfect balance gains", 0, seconds);
    say(&finding->pipeline.filters, " --regions");
    return true;
}

void find_imbalance(Document *document, const Diagnosis *diagnosis) {
    if (diagnosis->is_coupled)
        return;
    if (diagnosis->ranks)
        find_in_role(document, diagnosis);
    else if (!find_as_timed(document, diagnosis))
        find_in_summary(document, diagnosis);
}
