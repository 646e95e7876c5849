#include "findings/diagnosis.h"

#include "analysis/statistics/select.h"

static void diagnose_regions(Diagnosis *diagnosis, Gathered *gathered, ReportOptions *options,
                             Remarks *remarks) {
    size_t run = diagnosis->run;
    diagnosis->has_self = gathered->has_self;
    diagnosis->regions = gathered_regions(gathered, run);
    diagnosis->paths = gathered_paths(gathered, run);
    select_rows(&SELECT_ALL, &diagnosis->regions, &gathered->unshown);
    select_rows(&SELECT_ALL, &diagnosis->paths, &gathered->unshown);
    diagnosis->profile = gathered_profile(gathered, run, &options->meanings);
    profile_check(&diagnosis->profile, remarks);

    take_refusal(&gathered->unshown);
    coupled_add(&gathered->coupled, &diagnosis->paths);
    diagnosis->has_layout = diagnosis->is_coupled =
        layout_of_run(&diagnosis->layout, &gathered->coupled, gathered->coupled.runs.count - 1,
                      options->days, &gathered->unshown);
    if (gathered->unshown.refusal.status == STATUS_BAD_USAGE)
        remarks->refusal = gathered->unshown.refusal;
    /* Ranks whose reports are missing would pass for idle ones. */
    const Component *loop = &diagnosis->layout.loop;
    if (gathered->kind == KIND_TIMER)
        diagnosis->has_layout &= loop->ranks > 1 && !diagnosis->layout.lacks_ranks;
    for (size_t i = 0; diagnosis->has_layout && i < diagnosis->paths.rows.count; i++)
        diagnosis->has_only_components |= is_coupled_total(diagnosis->paths.rows.items[i].path);
}

static size_t most_imbalanced_role(const RunBalance *balance) {
    const RoleBalance *roles = balance->roles.items;
    size_t worst = balance->main_role;
    for (size_t i = 0; i < balance->roles.count; i++)
        if (roles[i].gain.most * (double)roles[i].ranks >
            roles[worst].gain.most * (double)roles[worst].ranks)
            worst = i;
    return worst;
}

static void diagnose_ranks(Diagnosis *diagnosis, Gathered *gathered) {
    size_t subject = diagnosis->run;
    diagnosis->rank_facts = gathered->rank_facts.items[subject];
    if (gathered->has_self) {
        diagnosis->threads = statistics_of_run(&gathered->threads.groups, subject);
        select_rows(&SELECT_ALL, &diagnosis->threads, &gathered->unshown);
    }
    const RunMatrix *run = &gathered->matrix.runs.items[subject];
    if (run->obstacle != OBSTACLE_NONE || run->ranks.count < 2)
        return;
    RoleRegions *regions = &diagnosis->role_regions;
    diagnosis->ranks = run;
    diagnosis->balance = run_balance(run, regions);
    diagnosis->outliers = run_outliers(run, regions);
    role_regions_load(regions, run, most_imbalanced_role(&diagnosis->balance));
    diagnosis->gains = region_balances(regions, ORDER_BY_MEAN, 0);
    role_regions_load(regions, run, diagnosis->balance.main_role);
}

static void diagnose_messages(Diagnosis *diagnosis, Gathered *gathered) {
    size_t run = diagnosis->run;
    statistics_header(&gathered->subtypes.groups, &diagnosis->latency_header, &gathered->unshown);
    diagnosis->latencies = statistics_of_run(&gathered->subtypes.groups, run);
    select_rows(&SELECT_ALL, &diagnosis->latencies, &gathered->unshown);
    diagnosis->blame = run_blame(&gathered->delays, run);
}

const Region *region_at(const Diagnosis *diagnosis, Text path) {
    size_t node = path.len ? tree_find(&diagnosis->profile.tree, path) : NOT_FOUND;
    return node == NOT_FOUND ? NULL : &diagnosis->profile.regions.items[node];
}

/* Without each rank's times, a wait shows as a region that is short on a few ranks, and about
 * equally long on the rest. */
static void mark_waits(Diagnosis *diagnosis) {
    static const double low = 0.3, high = 1.35;
    Profile *profile = &diagnosis->profile;
    for (size_t i = 0; i < profile->regions.count; i++) {
        Region *region = &profile->regions.items[i];
        const RegionTimes *times = &region->times;
        if (diagnosis->ranks)
            region->may_wait =
                has_time(region) && text_equal(times->path, diagnosis->gains.gain.hidden_wait);
        else
            region->may_wait = is_tunable(region) && !diagnosis->is_coupled &&
                               times->min < low * times->mean && times->max < high * times->mean;
    }
}

void diagnose_steps(Diagnosis *diagnosis, StepRun *run, const Origin *origin) {
    Remarks unshown = {0};
    if (pace_of(&diagnosis->pace, run, NO_GOAL, &unshown)) {
        diagnosis->steps_origin = origin;
        diagnosis->step_sum = step_sum_of(run);
    }
    remarks_free(&unshown);
}

bool diagnose(Diagnosis *diagnosis, Gathered *gathered, RunList runs, const Origin *origin,
              ReportOptions *options, Remarks *remarks) {
    *diagnosis = (Diagnosis){origin, options, .profile = profile_begin(TEXT(""))};
    diagnosis->run = runs.items[compare_runs(&diagnosis->comparison, gathered, runs, origin,
                                             &options->meanings)];
    if (gathered->kind == KIND_MESSAGE)
        diagnose_messages(diagnosis, gathered);
    else
        diagnose_regions(diagnosis, gathered, options, remarks);
    if (gathered->kind == KIND_TIMER)
        diagnose_ranks(diagnosis, gathered);
    size_t steps = dict_find(&gathered->loop.steps.labels, diagnosis_run(diagnosis)->label);
    if (steps != NOT_FOUND)
        diagnose_steps(diagnosis, &gathered->loop.steps.runs.items[steps], origin);
    mark_waits(diagnosis);
    diagnosis->budget = budget_of(&diagnosis->profile);
    return !has_refused(remarks);
}

void diagnosis_free(Diagnosis *diagnosis) {
    RunSummary *summaries[] = {&diagnosis->regions, &diagnosis->paths, &diagnosis->threads,
                               &diagnosis->latencies};
    for (size_t i = 0; i < COUNT_OF(summaries); i++)
        run_summary_free(summaries[i]);
    comparison_free(&diagnosis->comparison);
    ARRAY_FREE(diagnosis->step_sum.rows);
    profile_free(&diagnosis->profile);
    run_balance_free(&diagnosis->balance);
    ARRAY_FREE(diagnosis->gains.rows);
    run_outliers_free(&diagnosis->outliers);
    role_regions_free(&diagnosis->role_regions);
    layout_free(&diagnosis->layout);
    ARRAY_FREE(diagnosis->latency_header.tail);
    run_blame_free(&diagnosis->blame);
}
