#include "analysis/compare/gate.h"

#include "stream/record.h"

/* A limit is so many deviations of the noise, but a noisy history cannot raise it above a share of
 * the base. No limit is below a share of the total, so that small regions raise no alarm. */
static const double limit_in_sigmas = 4;
static const double noise_share_max = 0.15;
static const double total_share_min = 0.005;

enum { NOISE_RUNS_MIN = 3, OLDEST_RUNS = 3 };

/* A timer that no rank stopped is as good as absent. */
static const Measured *find(const Gate *gate, size_t region, size_t run) {
    const Measured *measured = by_region_find(&gate->index, region, run);
    return measured && measured->ranks == 0 && !is_known(measured->value) ? NULL : measured;
}

/* Patterns */

/* Star patterns have no syntax to get wrong, so compiling cannot fail. */
static Matcher matcher_of(const char *pattern) {
    Matcher matcher = {.syntax = SYNTAX_STARS};
    matcher_add(&matcher, pattern);
    matcher_compile(&matcher);
    return matcher;
}

static bool matches(Matcher *matcher, Text path) {
    return matcher_matches(matcher, path_name(path), path);
}

/* Marks the regions that the pattern names. It is refused if there are none. */
static bool mark_matches(const Compared *compared, const char *option, const char *pattern,
                         bool marks[], Remarks *remarks) {
    Matcher matcher = matcher_of(pattern);
    bool found = false;
    for (size_t i = 0; i < compared->paths.keys.count; i++)
        if (matches(&matcher, compared->paths.keys.items[i]))
            found = marks[i] = true;
    matcher_free(&matcher);
    return found || refuse(remarks, NOWHERE,
                           "%s: no region matches '%s'; a pattern is the whole name, and * stands "
                           "for any part of one",
                           option, pattern);
}

/* An inclusive time holds those of the region's callees, which must not be added to it. */
static void unmark_callees(const Compared *compared, bool marks[]) {
    if (metric_column(compared->measure.metric)->combine != COMBINE_OUTERMOST)
        return;
    for (size_t i = 0; i < compared->paths.keys.count; i++) {
        Text path = compared->paths.keys.items[i];
        for (path_pop(&path); marks[i] && path.len; path_pop(&path)) {
            size_t caller = dict_find(&compared->paths, path);
            marks[i] = caller == NOT_FOUND || !marks[caller];
        }
    }
}

/* Totals */

static double sum_marked(const ComparedRun *run, const bool marks[]) {
    Sum sum = {0};
    bool found = false;
    for (size_t i = 0; i < run->regions.count; i++) {
        const Measured *region = &run->regions.items[i];
        if (marks[region->region] && region->ranks != 0) {
            sum_add(&sum, region->value);
            found = true;
        }
    }
    return found ? sum_value(sum) : UNKNOWN;
}

static bool total_patterns(Gate *gate, Remarks *remarks) {
    const Compared *compared = gate->compared;
    bool *marks = memory_allocate(compared->paths.keys.count, sizeof *marks);
    bool sound = true;
    for (size_t i = 0; sound && i < gate->options.total.count; i++)
        sound = mark_matches(compared, "--total", gate->options.total.items[i], marks, remarks);
    unmark_callees(compared, marks);
    for (size_t run = 0; run < compared->runs.count; run++)
        gate->totals[run] = sum_marked(&compared->runs.items[run], marks);
    free(marks);
    if (sound && text_is(compared->measure.metric, "self_s"))
        add_note(remarks, NOWHERE,
                 "--total adds up self times, which leave out the callees; to include "
                 "those, summarise with --metric incl_s");
    return sound;
}

static bool total_runs(Gate *gate, Remarks *remarks) {
    const Compared *compared = gate->compared;
    const ComparedRun *runs = compared->runs.items;
    if (metric_is_not_seconds(compared->measure.metric))
        return refuse(remarks, NOWHERE,
                      "%.*s is not a time, so the run's time cannot be its total; name the regions "
                      "to add up, as in --total '*'",
                      SHOWN(compared->measure.metric));
    gate->total_source = TOTAL_OF_RUN;
    if (gate->options.by_loop) {
        gate->total_source = compared->has_loops ? TOTAL_OF_PHASE : TOTAL_OF_RUN;
        for (size_t run = 0; run < compared->runs.count; run++)
            gate->totals[run] = loop_or_run(compared, &runs[run].facts);
        return true;
    }
    for (size_t run = 0; run < compared->runs.count; run++)
        if (is_known(runs[run].loop))
            gate->total_source = TOTAL_OF_LOOP;
    for (size_t run = 0; run < compared->runs.count; run++)
        gate->totals[run] =
            gate->total_source == TOTAL_OF_LOOP ? runs[run].loop : runs[run].facts.seconds;
    const ComparedRun *last = &ARRAY_LAST(compared->runs);
    if (gate->total_source == TOTAL_OF_RUN && last->facts.is_largest_region)
        add_note(remarks, NOWHERE,
                 "the total is that of the largest region, '%.*s'; if that does not hold the time "
                 "loop, name the loop with --total",
                 SHOWN(path_name(compared->paths.keys.items[last->largest_path])));
    return true;
}

bool gate_begin(Gate *gate, const Compared *compared, GateOptions options, Remarks *remarks) {
    size_t regions = compared->paths.keys.count;
    *gate = (Gate){.compared = compared,
                   .options = options,
                   .index = by_region_of(compared),
                   .totals = memory_allocate(compared->runs.count, sizeof *gate->totals),
                   .is_gated = memory_allocate(regions, sizeof *gate->is_gated),
                   .values = memory_allocate(compared->runs.count, sizeof *gate->values)};

    for (size_t i = 0; i < options.gated.count; i++)
        if (!mark_matches(compared, "--match", options.gated.items[i], gate->is_gated, remarks))
            return false;
    for (size_t region = 0; region < regions; region++)
        if (gate->is_gated[region])
            ARRAY_PUSH(gate->gated, region);
    return options.total.count ? total_patterns(gate, remarks) : total_runs(gate, remarks);
}

/* The history */

/* A run that took no time has not run. */
static bool has_total(const Gate *gate, size_t run) {
    return gate->totals[run] > 0 ||
           (gate->totals[run] == 0 && metric_is_not_seconds(gate->compared->measure.metric));
}

static bool require_total(const Gate *gate, size_t index, Remarks *remarks) {
    static const char *const causes[] = {
        [TOTAL_OF_PATTERNS] = "no region that --total names has a value there; check that the run "
                              "ended, or try another --stat",
        [TOTAL_OF_LOOP] = "it lacks the time loop that other runs have; check that the run ended, "
                          "or name a region with --total",
        [TOTAL_OF_RUN] = "its report gives no time for the run; name the time loop with --total",
        [TOTAL_OF_PHASE] = "its time loop took no time"};
    const ComparedRun *run = &gate->compared->runs.items[index];
    return has_total(gate, index) ||
           refuse(remarks, compared_place(run), "run '%.*s' has no total: %s",
                  LABEL_SHOWN(run->facts.label), causes[gate->total_source]);
}

static bool has_size_of(const Gate *gate, size_t earlier, const ComparedRun *run) {
    return gate->options.takes_any_size ||
           is_same_size(&gate->compared->runs.items[earlier].facts, &run->facts);
}

/* Takes the latest runs before `end` that can be compared with the run. */
static bool choose_history(Gate *gate, const ComparedRun *run, size_t end, Remarks *remarks) {
    const ComparedRun *runs = gate->compared->runs.items;
    size_t alike = 0;
    size_t unrelated = 0;
    gate->history.count = 0;

    for (size_t i = end; i-- > 0 && gate->history.count + unrelated < gate->options.history;) {
        if (!has_size_of(gate, i, run))
            continue;
        alike++;
        if (!is_mostly_shared(gate->compared, &runs[i], run))
            unrelated++;
        else if (has_total(gate, i))
            ARRAY_PUSH(gate->history, i);
    }
    Text label = run->facts.label;
    if (alike == 0 && is_known(run->facts.ranks))
        return refuse(remarks, compared_place(run),
                      "no run before '%.*s' has its %.0f ranks and its threads, so it has no "
                      "history; give the "
                      "oldest run first, or compare sizes with statscale",
                      LABEL_SHOWN(label), run->facts.ranks);
    if (alike == 0)
        return refuse(
            remarks, compared_place(run),
            "the size of run '%.*s' is not known, unlike that of the runs before it; fill "
            "in run_ranks, or use statdiff",
            LABEL_SHOWN(label));
    if (gate->history.count == 0)
        return refuse(remarks, compared_place(run), "run '%.*s' has no history: %s",
                      LABEL_SHOWN(label),
                      unrelated ? "it has no region in common with the runs before it, or none "
                                  "that hold half of their time; check that it ended, and that all "
                                  "are of one program, and summarised in one way"
                                : "no run of its size before it has a total; name a region that "
                                  "they all have with --total");
    if (gate->history.count < alike)
        add_note(remarks, NOWHERE,
                 "the history of run '%.*s' leaves out %zu runs that have no total, or too little "
                 "in common with it",
                 LABEL_SHOWN(label), alike - gate->history.count);
    if (!is_known(run->facts.ranks + runs[gate->history.items[0]].facts.ranks))
        add_note(remarks, NOWHERE,
                 "some runs do not state their numbers of ranks, which are taken to be equal");
    return true;
}

/* Rows */

/* The gate's `values` hold the history. `least` is the lowest limit for any row. */
static Judged judge(const Gate *gate, size_t count, double value, double least) {
    RobustSpread spread = robust_spread(gate->values, count);
    Judged row = {.base = spread.median, .value = value, .delta = value - spread.median};
    double size = fabs(row.base);
    row.noise = count >= NOISE_RUNS_MIN ? spread.sigma : UNKNOWN;
    row.limit = fmax(least, size * gate->options.limit_pct / 100);
    if (is_known(row.noise))
        row.limit = fmax(row.limit, fmin(limit_in_sigmas * row.noise, noise_share_max * size));
    row.delta_pct = 100 * quotient(row.delta, size);
    /* Near the limit, the printed numbers decide, so that a reader comes to the same verdict. */
    double excess = fabs(row.delta) - row.limit;
    row.is_beyond = fabs(excess) > 1e-8 * (1 + size)
                        ? excess > 0
                        : as_printed(fabs(row.delta)) > as_printed(row.limit);
    if (row.is_beyond)
        row.verdict = row.delta > 0 ? VERDICT_SLOWER : VERDICT_FASTER;
    return row;
}

static void add_total(Gate *gate, size_t run, Verdicts *verdicts) {
    size_t count = gate->history.count;
    for (size_t i = 0; i < count; i++)
        gate->values[i] = gate->totals[gate->history.items[i]];
    double least = total_share_min * median_of(gate->values, count);
    Judged row = judge(gate, count, gate->totals[run], least);
    row.path = TEXT("(total)");
    row.gated = true;
    ARRAY_PUSH(verdicts->rows, row);
}

/* Returns false if the region is gated, but lacks the numbers for a verdict. */
static bool add_region(Gate *gate, size_t region, size_t run, Verdicts *verdicts) {
    size_t count = 0;
    bool was_present = false;
    for (size_t i = 0; i < gate->history.count; i++) {
        const Measured *before = find(gate, region, gate->history.items[i]);
        was_present |= before != NULL;
        if (!before || is_known(before->value))
            gate->values[count++] = before ? before->value : 0;
    }
    const Measured *now = find(gate, region, run);
    if (!now && !was_present)
        return true;
    if (count == 0 || (now && !is_known(now->value)))
        return !gate->is_gated[region];
    Judged row =
        judge(gate, count, now ? now->value : 0, total_share_min * verdicts->rows.items[0].base);
    row.path = gate->compared->paths.keys.items[region];
    row.gated = gate->is_gated[region];
    if (!was_present)
        row.verdict = VERDICT_ADDED;
    else if (!now && row.base != 0)
        row.verdict = VERDICT_REMOVED;
    if (row.gated || row.verdict != VERDICT_SAME)
        ARRAY_PUSH(verdicts->rows, row);
    return true;
}

COMPARISON(compare_rows, Judged) {
    return THEN(a->gated != b->gated ? ORDER(b->gated, a->gated)
                                     : falling_order(fabs(a->delta), fabs(b->delta)),
                text_compare(a->path, b->path));
}

/* Judges the total and the gated regions against the runs before `end`. */
static bool judge_gated(Gate *gate, size_t index, size_t end, Verdicts *verdicts,
                        Remarks *remarks) {
    const Compared *compared = gate->compared;
    const ComparedRun *run = &compared->runs.items[index];
    if (!require_total(gate, index, remarks) || !choose_history(gate, run, end, remarks))
        return false;
    *verdicts = (Verdicts){.run = run->facts,
                           .measure = compared->measure,
                           .total_source = gate->total_source,
                           .history = gate->history.count,
                           .candidates = 1,
                           .label_ends = compared->label_ends};
    for (size_t i = gate->history.count; i-- > 0;) {
        const RunFacts *earlier = &compared->runs.items[gate->history.items[i]].facts;
        verdicts->lengths = earlier->lengths.sign ? earlier->lengths : verdicts->lengths;
        verdicts->has_other_sizes |= !is_same_size(earlier, &run->facts);
    }
    add_total(gate, index, verdicts);
    for (size_t i = 0; i < gate->gated.count; i++) {
        if (!add_region(gate, gate->gated.items[i], index, verdicts)) {
            ARRAY_FREE(verdicts->rows);
            return refuse(
                remarks, compared_place(run),
                "--match: '%.*s' has no %s in run '%.*s' or in its history; try another --stat",
                SHOWN(compared->paths.keys.items[gate->gated.items[i]]),
                compared->measure.statistic, LABEL_SHOWN(run->facts.label));
        }
    }
    for (size_t i = 0; i < verdicts->rows.count; i++)
        verdicts->failures += judged_fails(&verdicts->rows.items[i]);
    return true;
}

/* The total stays first. */
static void sort_rows(Verdicts *verdicts) {
    if (verdicts->rows.count > 2)
        qsort(verdicts->rows.items + 1, verdicts->rows.count - 1, sizeof(Judged), compare_rows);
}

bool gate_judge_run(Gate *gate, size_t run, Verdicts *verdicts, Remarks *remarks) {
    if (!judge_gated(gate, run, run, verdicts, remarks))
        return false;
    sort_rows(verdicts);
    return true;
}

/* The last run */

static bool choose_fastest(const Gate *gate, size_t first, size_t *fastest, Remarks *remarks) {
    const ComparedRun *last = &ARRAY_LAST(gate->compared->runs);
    *fastest = first;
    for (size_t i = first; i < gate->compared->runs.count; i++) {
        const ComparedRun *run = &gate->compared->runs.items[i];
        if (!require_total(gate, i, remarks))
            return false;
        if (!is_same_size(&run->facts, &last->facts))
            return refuse(
                remarks, compared_place(run),
                "--last: runs '%.*s' and '%.*s' differ in size; judge each size by itself",
                LABEL_SHOWN(run->facts.label), LABEL_SHOWN(last->facts.label));
        if (gate->totals[i] <= gate->totals[*fastest])
            *fastest = i;
    }
    return true;
}

/* A pattern that matches only in runs long past would guard nothing. */
static bool require_each_pattern(const Gate *gate, const Verdicts *verdicts, Remarks *remarks) {
    for (size_t i = 0; i < gate->options.gated.count; i++) {
        const char *pattern = gate->options.gated.items[i];
        Matcher matcher = matcher_of(pattern);
        size_t row = 1;
        while (row < verdicts->rows.count && !matches(&matcher, verdicts->rows.items[row].path))
            row++;
        matcher_free(&matcher);
        if (row == verdicts->rows.count)
            return refuse(remarks, NOWHERE,
                          "--match: no region of run '%.*s' or of its history matches '%s'",
                          LABEL_SHOWN(verdicts->run.label), pattern);
    }
    return true;
}

/* A creep passes every gate, so the run is also held against the oldest. */
static void find_drift(Gate *gate, size_t run, size_t end, Verdicts *verdicts) {
    const ComparedRun *runs = gate->compared->runs.items;
    size_t count = 0;
    for (size_t i = 0; i < end && count <= OLDEST_RUNS; i++)
        if (has_size_of(gate, i, &runs[run]) && has_total(gate, i) &&
            is_mostly_shared(gate->compared, &runs[i], &runs[run]))
            gate->values[count++] = gate->totals[i];
    verdicts->oldest = count > OLDEST_RUNS ? OLDEST_RUNS : 0;
    if (verdicts->oldest)
        verdicts->drift = judge(gate, OLDEST_RUNS, gate->totals[run], 0);
    const Judged *change =
        verdicts->rows.items[0].is_beyond ? &verdicts->rows.items[0] : &verdicts->drift;
    for (size_t i = end; change->is_beyond && i-- > 0;) {
        if (!has_size_of(gate, i, &runs[run]) || !has_total(gate, i))
            continue;
        if (copysign(1, change->delta) * (gate->totals[i] - change->base) <= change->limit)
            break;
        verdicts->since = runs[i].facts.label;
    }
}

/* The culprit is sought against the run that is nearest to the base. */
static void explain_total(Gate *gate, size_t run, Verdicts *verdicts) {
    const ComparedRun *runs = gate->compared->runs.items;
    const Judged *total = &verdicts->rows.items[0];
    size_t nearest = gate->history.items[0];
    size_t starts = 0;
    for (const size_t *earlier = gate->history.items; earlier <= &ARRAY_LAST(gate->history);
         earlier++) {
        if (fabs(gate->totals[*earlier] - total->base) < fabs(gate->totals[nearest] - total->base))
            nearest = *earlier;
        if (is_known(runs[*earlier].facts.start_s))
            gate->values[starts++] = runs[*earlier].facts.start_s;
    }
    if (starts && gate->total_source == TOTAL_OF_PHASE)
        verdicts->start = judge(gate, starts, runs[run].facts.start_s, total->limit);
    if (total->is_beyond && gate->options.by_loop)
        verdicts->culprit = find_culprit(gate->compared, &runs[nearest], &runs[run],
                                         gate->totals[run] - gate->totals[nearest], false);
    if (gate->compared->left_out.len && !verdicts->culprit.has_most)
        verdicts->culprit = (Culprit){0};
}

bool gate_judge_last(Gate *gate, Verdicts *verdicts, Remarks *remarks) {
    const Compared *compared = gate->compared;
    if (gate->options.last >= compared->runs.count)
        return refuse(remarks, compared->end,
                      "--last %zu leaves no history, as there are %zu runs; add older ones",
                      gate->options.last, compared->runs.count);
    size_t end = compared->runs.count - gate->options.last;
    size_t run;
    if (!choose_fastest(gate, end, &run, remarks) ||
        !judge_gated(gate, run, end, verdicts, remarks))
        return false;
    if (!require_each_pattern(gate, verdicts, remarks)) {
        ARRAY_FREE(verdicts->rows);
        return false;
    }
    verdicts->candidates = gate->options.last;
    find_drift(gate, run, end, verdicts);
    explain_total(gate, run, verdicts);
    size_t gated = verdicts->rows.count;
    for (size_t region = 0; region < compared->paths.keys.count; region++)
        if (!gate->is_gated[region])
            add_region(gate, region, run, verdicts);
    sort_rows(verdicts);
    if (gate->options.top && gate->options.top < verdicts->rows.count - gated) {
        verdicts->dropped = verdicts->rows.count - gated - gate->options.top;
        verdicts->rows.count -= verdicts->dropped;
    }
    return true;
}

void gate_free(Gate *gate) {
    by_region_free(&gate->index);
    free(gate->totals);
    free(gate->is_gated);
    free(gate->values);

    ARRAY_FREE(gate->gated);
    ARRAY_FREE(gate->history);
}

const char *const verdict_names[] = {"same", "slower", "faster", "added", "removed"};

void verdicts_write(Output *out, const Verdicts *verdicts) {
    for (size_t i = 0; i < verdicts->rows.count; i++) {
        const Judged *row = &verdicts->rows.items[i];
        RECORD(out, WORDS(verdicts->run.label), WORDS(verdicts->measure.metric),
               WORDS(text_of(verdict_names[row->verdict])), WHOLE(row->gated), REAL(row->base),
               REAL(row->noise), REAL(row->limit), REAL(row->value), REAL(row->delta),
               REAL(row->delta_pct), REGION(row->path));
    }
}

void verdicts_report_failures(const Verdicts *verdicts, Remarks *remarks) {
    size_t shown = 0;
    for (size_t i = 0; i < verdicts->rows.count && shown < FAILURES_SHOWN; i++) {
        const Judged *row = &verdicts->rows.items[i];
        if (row->gated && row->verdict == VERDICT_REMOVED)
            add_note(remarks, NOWHERE,
                     "the run lacks '%.*s', which --match names; if it has a new name, match that",
                     SHOWN(path_name(row->path)));
        if (!judged_fails(row))
            continue;
        add_failed_check(remarks,
                         "run '%.*s': '%.*s' went from %g to %g, up by more than the limit of %g",
                         LABEL_SHOWN(verdicts->run.label), SHOWN(path_name(row->path)), row->base,
                         row->value, row->limit);
        shown++;
    }
    if (verdicts->failures > shown)
        add_failed_check(remarks, "and so did %zu more regions", verdicts->failures - shown);
}
