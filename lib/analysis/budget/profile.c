#include "analysis/budget/profile.h"

Profile profile_begin(Text run) {
    Profile profile = {.run = run, .ranks = UNKNOWN, .read_ranks = UNKNOWN, .run_s = UNKNOWN};
    for (size_t i = 0; i < RUN_FACTS; i++)
        profile.fact[i] = UNKNOWN;
    return profile;
}

void profile_add(Profile *profile, RegionTimes times) {
    static const RegionTimes none = {{"", 0}, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN,
                                     UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, false};
    if (!is_known(times.incl) && !is_known(times.self))
        return;
    size_t node = tree_node(&profile->tree, times.path);
    ARRAY_REACH(profile->regions, node,
                (Region){none, .time = UNKNOWN,
                         .parent = tree_parent(&profile->tree, profile->regions.count)});
    Region *region = &profile->regions.items[node];
    if (has_time(region)) {
        times.incl += region->times.incl;
        times.self += region->times.self;
        times.mean += region->times.mean;
        times.calls += region->times.calls;
        times.max = is_known(times.mean) ? UNKNOWN : fmax(times.max, region->times.max);
        times.min = UNKNOWN;
    }
    region->times = times;
    region->time = is_known(times.incl) ? times.incl : times.self;
}

static double known_or(double value, double other) {
    return is_known(value) ? value : other;
}

static void profile_add_summary(Profile *profile, const Summary *row, Text metric) {
    const double *value = row->value;
    join_run_facts(profile->fact, row->fact);
    profile->run_s = fmax(profile->run_s, value[SUMMARY_RUN_S]);
    profile->fact[FACT_RUN_RANKS] = profile->ranks = fmax(profile->ranks, value[SUMMARY_RUN_RANKS]);
    profile->read_ranks = fmin(profile->ranks, profile->fact[FACT_READ_RANKS]);
    profile->is_of_self_times = text_is(metric, "self_s");

    RegionTimes times = {.path = row->path,
                         .min = known_or(value[SUMMARY_MIN], row->fact[FACT_ROUGH_MIN]),
                         .mean = known_or(value[SUMMARY_MEAN], row->fact[FACT_ROUGH_MEAN]),
                         .max = value[SUMMARY_MAX],
                         .calls = known_or(quotient(value[SUMMARY_CALLS], value[SUMMARY_N]),
                                           row->fact[FACT_RANK_CALLS]),
                         .ranks = value[SUMMARY_RANKS],
                         .max_rank = value[SUMMARY_MAX_RANK],
                         .is_rough = !is_known(value[SUMMARY_MEAN])};
    double own = known_or(times.mean, times.max);
    double share =
        is_known(value[SUMMARY_MEAN]) ? known_or(quotient(times.ranks, profile->read_ranks), 1) : 1;
    double other = summary_other_time(row, metric);
    times.incl = share * (profile->is_of_self_times ? other : own);
    times.self = share * (profile->is_of_self_times ? own : other);
    profile_add(profile, times);
}

Profile profile_of_summary(const RunSummary *summary, Meanings *meanings) {
    Profile profile = profile_begin(summary->run);
    for (size_t i = 0; i < summary->rows.count; i++)
        profile_add_summary(&profile, &summary->rows.items[i], summary->metric);
    profile_classify(&profile, meanings);
    return profile;
}

/* In a bottom-up tree each path is there without its first name too, and its roots part the run. */
bool profile_check(Profile *profile, Remarks *remarks) {
    double roots = 0;
    bool is_inverted = profile->shape == SHAPE_TREE;
    for (size_t i = 0; is_inverted && i < profile->regions.count; i++) {
        const Region *region = &profile->regions.items[i];
        if (region->parent == NO_PARENT) {
            roots += region->time;
            is_inverted = !region->has_callees || region->times.self == 0;
        } else {
            Text rest = region->times.path;
            is_inverted =
                text_skip_past(&rest, TEXT(";")) && tree_find(&profile->tree, rest) != NOT_FOUND;
        }
    }
    if (is_inverted && roots <= 1.1 * profile->run_s)
        return refuse(remarks, NOWHERE,
                      "run '%.*s' is a bottom-up tree, in which a region's time lies with its "
                      "outermost caller; leave out treeinvert",
                      LABEL_SHOWN(profile->run));
    return profile->regions.count || refuse(remarks, NOWHERE,
                                            "run '%.*s' has no times; a region has none if one of "
                                            "its records lacks one, as where a log prints stars",
                                            LABEL_SHOWN(profile->run));
}

void profile_free(Profile *profile) {
    tree_free(&profile->tree);
    ARRAY_FREE(profile->regions);
}
