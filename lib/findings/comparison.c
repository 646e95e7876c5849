#include "findings/diagnosis.h"

/* The largest region of a short run is its start-up, and that of a long one its time loop. */
static double comparable_time(const RunSummary *summary) {
    for (size_t i = 0; summary->run_s_is_largest && i < summary->rows.count; i++)
        if (is_coupler_loop(summary->rows.items[i].name))
            return summary->rows.items[i].value[SUMMARY_MAX];
    return summary->run_s;
}

/* Returns whether the runs differ in size. */
static bool list_runs(Comparison *comparison, Gathered *gathered) {
    bool sizes_differ = false;
    for (size_t run = 0; run < gathered->runs; run++) {
        RunSummary summary = gathered_regions(gathered, run);
        ARRAY_PUSH(comparison->runs,
                   (RunFacts){summary.run, summary.run_ranks, comparable_time(&summary),
                              .is_largest_region = summary.run_s_is_largest});
        double most = comparison->runs.items[comparison->subject].ranks;
        sizes_differ |= summary.run_ranks < most || summary.run_ranks > most;
        if (!(summary.run_ranks < most))
            comparison->subject = run;
        run_summary_free(&summary);
    }
    return sizes_differ;
}

/* The components of a coupled model may each print a table, and those are no series. */
static bool runs_are_alike(const Compared *compared, size_t subject) {
    bool *in_subject = memory_allocate(compared->paths.keys.count, sizeof *in_subject);
    const ComparedRun *own = &compared->runs.items[subject];
    for (size_t i = 0; i < own->regions.count; i++)
        in_subject[own->regions.items[i].region] = true;
    size_t alike = 0;
    for (size_t run = 0; run < compared->runs.count; run++) {
        const ComparedRun *other = &compared->runs.items[run];
        size_t shared = 0;
        for (size_t i = 0; i < other->regions.count; i++)
            shared += in_subject[other->regions.items[i].region];
        alike += run != subject && 2 * shared >= other->regions.count;
    }
    free(in_subject);
    return 2 * alike >= compared->runs.count - 1;
}

static ComparisonKind judge(Comparison *comparison, Compared *compared, bool sizes_differ,
                            Remarks *remarks) {
    if (!compared_finish(compared, NULL, remarks) || !runs_are_alike(compared, comparison->subject))
        return COMPARED_UNLIKE;
    if (sizes_differ) {
        ScaleOptions options = {.by_loss = true};
        bool scales = scale_runs(&comparison->scaling, compared, options, remarks);
        return scales ? COMPARED_BY_SIZE : COMPARED_UNLIKE;
    }
    Gate gate;
    GateOptions options = GATE_DEFAULTS;
    options.top = ROWS_SHOWN;
    bool is_judged = gate_begin(&gate, compared, options, remarks) &&
                     gate_judge_last(&gate, &comparison->verdicts, remarks);
    gate_free(&gate);
    return is_judged ? COMPARED_WITH_HISTORY : COMPARED_UNLIKE;
}

Comparison compare_runs(Gathered *gathered) {
    Comparison comparison = {0};
    if (gathered->kind == KIND_MESSAGE) {
        for (size_t run = 0; run < gathered->runs; run++)
            ARRAY_PUSH(comparison.runs, (RunFacts){gathered->delays.labels.keys.items[run], UNKNOWN,
                                                   .seconds = UNKNOWN});
        comparison.subject = gathered->runs - 1;
        return comparison;
    }
    bool sizes_differ = list_runs(&comparison, gathered);
    if (gathered->runs == 1)
        return comparison;
    gathered->compared = compared_begin(STATISTIC_USUAL);
    for (size_t run = 0; run < gathered->runs; run++) {
        RunSummary summary = gathered_regions(gathered, run);
        compared_add(&gathered->compared, &summary);
        run_summary_free(&summary);
    }
    comparison.label_ends = run_index_shared_ends(&gathered->compared.index);
    take_refusal(&gathered->unshown);
    comparison.kind = judge(&comparison, &gathered->compared, sizes_differ, &gathered->unshown);
    comparison.refusal = take_refusal(&gathered->unshown);
    return comparison;
}
