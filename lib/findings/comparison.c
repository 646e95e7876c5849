#include "findings/diagnosis.h"

/* Sizes make a series if the largest is over so many times the smallest. */
static const double series_ratio = 1.25;

static RunSummary summary_to_compare(Gathered *gathered, size_t run) {
    if (gathered->kind == KIND_MESSAGE)
        return gathered_traffic(gathered, run);
    return gathered->is_compared_by_self ? gathered_regions(gathered, run)
                                         : gathered_paths(gathered, run);
}

static void add_runs(Comparison *comparison, Gathered *gathered, RunList runs) {
    comparison->by_self = gathered->is_compared_by_self;
    comparison->compared =
        compared_begin(gathered->kind == KIND_MESSAGE ? STATISTIC_SUM : STATISTIC_USUAL);
    for (size_t i = 0; i < runs.count; i++) {
        RunSummary summary = summary_to_compare(gathered, runs.items[i]);
        if (runs.count > 1)
            compared_add(&comparison->compared, &summary);
        ARRAY_PUSH(comparison->runs,
                   (RunFacts){arena_copy(&comparison->compared.texts, summary.run),
                              summary.run_ranks, summary.run_s, .size = summary.run_ranks,
                              .steps = UNKNOWN, .loop_s = UNKNOWN});
        run_summary_free(&summary);
    }
    take_refusal(&gathered->unshown);
}

static bool are_alike(const Compared *compared, size_t a, size_t b) {
    const ComparedRun *runs = compared->runs.items;
    return is_mostly_shared(compared, &runs[a], &runs[b]) &&
           is_mostly_shared(compared, &runs[b], &runs[a]);
}

/* A few runs of other sizes do not make a series of a history. */
static bool is_series(const Compared *compared) {
    double last = ARRAY_LAST(compared->runs).facts.size;
    double least = last;
    double most = last;
    size_t like_last = 0;
    for (const ComparedRun *run = compared->runs.items; run <= &ARRAY_LAST(compared->runs); run++) {
        least = fmin(least, run->facts.size);
        most = fmax(most, run->facts.size);
        like_last += run->facts.size == last;
    }
    return most > series_ratio * least && !(like_last >= 3 && 2 * like_last > compared->runs.count);
}

/* CIME names the members' reports alike, but for a number of four digits after "timing_". */
static bool are_members(Text a, Text b) {
    Text rest = a;
    if (a.len != b.len || !text_skip_past(&rest, TEXT("timing_0")) || rest.len < 4 ||
        !is_digits(text_head(rest, 3)) || is_digit(rest.at[3]))
        return false;
    size_t head = a.len - rest.len;
    return text_equal(text_head(a, head), text_head(b, head)) &&
           text_equal(text_from(a, head + 3), text_from(b, head + 3));
}

static ComparisonKind kind_of(const Compared *compared) {
    size_t last = compared->runs.count - 1;
    size_t alike = 0;
    size_t members = 0;
    for (size_t run = 0; run < last; run++) {
        alike += are_alike(compared, run, last);
        members += are_members(compared->runs.items[run].facts.label,
                               compared->runs.items[last].facts.label);
    }
    if (members == last)
        return COMPARED_AS_MEMBERS;
    if (is_series(compared))
        return alike == last ? COMPARED_BY_SIZE : COMPARED_UNLIKE;
    return 2 * alike >= last ? COMPARED_WITH_HISTORY : COMPARED_UNLIKE;
}

/* Returns whether the runs can be compared. */
static bool judge(Comparison *comparison, Meanings *meanings, Remarks *remarks) {
    Compared *compared = &comparison->compared;
    if (!compared_check(compared, meanings, remarks))
        return false;
    comparison->kind = kind_of(compared);
    if (comparison->kind == COMPARED_UNLIKE || comparison->kind == COMPARED_AS_MEMBERS)
        return true;
    compared_equalise(
        compared, (CompareOptions){.to_smallest = comparison->kind == COMPARED_BY_SIZE}, remarks);
    if (comparison->kind == COMPARED_BY_SIZE)
        return scale_runs(&comparison->scaling, compared,
                          (ScaleOptions){.of_loop = true, .by_loss = true}, remarks);

    Gate gate;
    GateOptions options = GATE_DEFAULTS;
    options.top = ROWS_SHOWN;
    options.by_loop = options.takes_any_size = true;
    for (size_t i = 0; i + 1 < compared->runs.count; i++)
        options.takes_any_size &=
            !is_same_size(&compared->runs.items[i].facts, &ARRAY_LAST(compared->runs).facts);
    bool is_judged = gate_begin(&gate, compared, options, remarks) &&
                     gate_judge_last(&gate, &comparison->verdicts, remarks);
    gate_free(&gate);
    return is_judged;
}

static void compare_traffic(Comparison *comparison, Meanings *meanings, Remarks *remarks) {
    Diff diff = {0};
    if (comparison->compared.runs.count == comparison->runs.count &&
        compared_check(&comparison->compared, meanings, remarks) &&
        diff_begin(&diff, &comparison->compared,
                   (DiffOptions){.threshold = UNKNOWN, .fail_above = UNKNOWN}, remarks)) {
        comparison->traffic = diff_run(&diff, comparison->runs.count - 1, remarks);
        comparison->kind = COMPARED_BY_TRAFFIC;
    }
    diff_free(&diff);
}

/* The last run, the slowest member, or else the last of the largest. A last run that has not ended
 * is the subject in any case; `cut` is then its label, since a series has been sorted by size. */
static size_t choose_subject(const Comparison *comparison, const Text *cut) {
    const RunFacts *runs = comparison->runs.items;
    for (size_t i = comparison->runs.count; cut && i--;)
        if (text_equal(runs[i].label, *cut))
            return i;
    size_t subject = 0;
    for (size_t i = 1; i < comparison->runs.count; i++) {
        bool is_less =
            comparison->kind == COMPARED_AS_MEMBERS
                ? runs[i].seconds < runs[subject].seconds
                : comparison->kind != COMPARED_WITH_HISTORY && runs[i].size < runs[subject].size;
        subject = is_less ? subject : i;
    }
    return subject;
}

size_t compare_runs(Comparison *comparison, Gathered *gathered, RunList runs, const Origin *origin,
                    Meanings *meanings) {
    const Compared *compared = &comparison->compared;
    add_runs(comparison, gathered, runs);
    Text last = ARRAY_LAST(comparison->runs).label;
    bool is_last_cut = is_unfinished(origin, last);
    /* Steps have one name in many formats, which does not make their runs alike. */
    bool are_of_one_format = !origin->is_converted || origin->format;
    if (runs.count > 1 && gathered->kind == KIND_MESSAGE)
        compare_traffic(comparison, meanings, &gathered->unshown);
    else if (runs.count > 1 &&
             !(are_of_one_format && judge(comparison, meanings, &gathered->unshown)))
        comparison->kind = COMPARED_UNLIKE;
    comparison->refusal = take_refusal(&gathered->unshown);

    bool has_facts = compared->name_count && gathered->kind != KIND_MESSAGE;
    for (size_t i = 0; has_facts && i < runs.count; i++)
        comparison->runs.items[i] = compared->runs.items[i].facts;
    comparison->subject = choose_subject(comparison, is_last_cut ? &last : NULL);
    /* What it has yet to do, such as its closing output, could only make it slower. */
    bool is_slower = comparison->kind == COMPARED_WITH_HISTORY && comparison->verdicts.failures;
    if (is_last_cut && runs.count > 1 && !is_slower)
        comparison->kind = COMPARED_TOO_EARLY;
    Text label = comparison->runs.items[comparison->subject].label;
    return has_facts ? dict_find(&compared->index.labels, label) : comparison->subject;
}

void comparison_free(Comparison *comparison) {
    ARRAY_FREE(comparison->runs);
    ARRAY_FREE(comparison->verdicts.rows);
    ARRAY_FREE(comparison->traffic.rows);
    scaling_free(&comparison->scaling);
    compared_free(&comparison->compared);
}

RunList all_runs(const Gathered *gathered) {
    RunList runs = {0};
    for (size_t run = 0; run < gathered->runs; run++)
        ARRAY_PUSH(runs, run);
    return runs;
}

/* A run is held against each family's latest, since a model's timers change with time. */
Families sort_into_families(Gathered *gathered, Meanings *meanings) {
    RunList runs = all_runs(gathered);
    Comparison all = {0};
    Families families = {0};
    bool can_tell = runs.count > 1 && gathered->kind != KIND_MESSAGE;
    if (can_tell)
        add_runs(&all, gathered, runs);
    can_tell = can_tell && compared_check(&all.compared, meanings, &gathered->unshown);
    for (size_t run = 0; run < runs.count; run++) {
        size_t family = 0;
        while (can_tell && family < families.count &&
               !are_alike(&all.compared, ARRAY_LAST(families.items[family]), run))
            family++;
        ARRAY_REACH(families, family, (RunList){0});
        ARRAY_PUSH(families.items[family], run);
    }
    take_refusal(&gathered->unshown);
    comparison_free(&all);
    ARRAY_FREE(runs);
    return families;
}
