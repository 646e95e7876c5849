#include "findings/diagnosis.h"

#include "analysis/meanings/classes.h"
#include "analysis/statistics/select.h"

static Dict paths_of(const RunSummary *summary) {
    Dict paths = {0};
    for (size_t i = 0; i < summary->rows.count; i++)
        dict_intern(&paths, summary->rows.items[i].path);
    return paths;
}

/* A name that is on paths of several classes is work. */
static RegionClass *classify_regions(const Diagnosis *diagnosis, CommRules *rules) {
    Dict paths = paths_of(&diagnosis->paths);
    Dict keys = paths_of(&diagnosis->regions);
    bool *is_comm = paths_in_vocabulary(&paths, &communication_vocabulary);
    bool *is_io = paths_in_vocabulary(&paths, &io_vocabulary);
    rules->comm_matches += paths_flag_matches(&paths, &rules->comm, is_comm, true);
    rules->work_matches += paths_flag_matches(&paths, &rules->work, is_comm, false);
    paths_flag_matches(&paths, &rules->work, is_io, false);

    RegionClass *classes = memory_allocate(diagnosis->regions.rows.count, sizeof *classes);
    bool *is_classed = memory_allocate(keys.keys.count, sizeof *is_classed);
    for (size_t i = 0; i < paths.keys.count; i++) {
        size_t region =
            diagnosis->has_self ? dict_find(&keys, path_name(paths.keys.items[i])) : NOT_FOUND;
        region = region == NOT_FOUND ? dict_find(&keys, paths.keys.items[i]) : region;
        if (region == NOT_FOUND)
            continue;
        RegionClass own = is_io[i] ? CLASS_IO : CLASS_WORK;
        if (is_comm[i])
            own = CLASS_COMM;
        classes[region] = is_classed[region] && classes[region] != own ? CLASS_WORK : own;
        is_classed[region] = true;
    }
    free(is_classed);
    free(is_io);
    free(is_comm);
    dict_free(&keys);
    dict_free(&paths);
    return classes;
}

static void diagnose_regions(Diagnosis *diagnosis, Gathered *gathered, ReportOptions *options) {
    size_t run = diagnosis->comparison.subject;
    diagnosis->has_self = gathered->has_self;
    diagnosis->regions = gathered_regions(gathered, run);
    diagnosis->paths = gathered_paths(gathered, run);
    select_rows(&SELECT_ALL, &diagnosis->regions, &gathered->unshown);
    select_rows(&SELECT_ALL, &diagnosis->paths, &gathered->unshown);
    diagnosis->classes = classify_regions(diagnosis, &options->rules);

    take_refusal(&gathered->unshown);
    coupled_add(&gathered->coupled, &diagnosis->paths);
    diagnosis->has_layout =
        layout_of_run(&diagnosis->layout, &gathered->coupled, 0, options->days, &gathered->unshown);
    if (gathered->unshown.refusal.status == STATUS_BAD_USAGE)
        diagnosis->misuse = gathered->unshown.refusal;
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
        if (roles[i].imbalance_cost * (double)roles[i].ranks >
            roles[worst].imbalance_cost * (double)roles[worst].ranks)
            worst = i;
    return worst;
}

static void diagnose_ranks(Diagnosis *diagnosis, Gathered *gathered) {
    size_t subject = diagnosis->comparison.subject;
    diagnosis->memory = gathered->memory.items[subject];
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
    size_t run = diagnosis->comparison.subject;
    statistics_header(&gathered->subtypes.groups, &diagnosis->latency_header, &gathered->unshown);
    diagnosis->latencies = statistics_of_run(&gathered->subtypes.groups, run);
    select_rows(&SELECT_ALL, &diagnosis->latencies, &gathered->unshown);
    diagnosis->blame = run_blame(&gathered->delays, run);
}

Diagnosis diagnose(Gathered *gathered, const Origin *origin, ReportOptions *options) {
    Diagnosis diagnosis = {origin, options, .comparison = compare_runs(gathered)};
    if (gathered->kind == KIND_MESSAGE)
        diagnose_messages(&diagnosis, gathered);
    else
        diagnose_regions(&diagnosis, gathered, options);
    if (gathered->kind == KIND_TIMER)
        diagnose_ranks(&diagnosis, gathered);
    return diagnosis;
}

void diagnosis_free(Diagnosis *diagnosis) {
    RunSummary *summaries[] = {&diagnosis->regions, &diagnosis->paths, &diagnosis->threads,
                               &diagnosis->latencies};
    for (size_t i = 0; i < COUNT_OF(summaries); i++)
        run_summary_free(summaries[i]);
    ARRAY_FREE(diagnosis->comparison.runs);
    scaling_free(&diagnosis->comparison.scaling);
    ARRAY_FREE(diagnosis->comparison.verdicts.rows);
    free(diagnosis->classes);
    run_balance_free(&diagnosis->balance);
    ARRAY_FREE(diagnosis->gains.rows);
    run_outliers_free(&diagnosis->outliers);
    role_regions_free(&diagnosis->role_regions);
    layout_free(&diagnosis->layout);
    ARRAY_FREE(diagnosis->latency_header.tail);
    run_blame_free(&diagnosis->blame);
}
