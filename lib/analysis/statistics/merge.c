#include "analysis/statistics/summary_store.h"

Merge merge_begin(const RunSummary *input, Text metric, bool is_derived) {
    return (Merge){.input = input,
                   .metric = metric,
                   .keeps_metric = !is_derived && text_equal(metric, input->metric),
                   .metric_nests = metric_column(input->metric)->combine == COMBINE_OUTERMOST};
}

static void add_sums(const Merge *merge, MergedRow *group, const double value[], size_t recursion) {
    if (group->rows == 0 || recursion < group->recursion) {
        group->recursion = recursion;
        group->incl = (Sum){0};
        if (merge->metric_nests)
            group->sum = group->mean = group->pct = group->all_threads = (Sum){0};
    }
    sum_add(&group->self, value[SUMMARY_SELF]);
    if (recursion == group->recursion)
        sum_add(&group->incl, value[SUMMARY_INCL]);
    if (recursion == group->recursion || !merge->metric_nests) {
        sum_add(&group->sum, value[SUMMARY_SUM]);
        sum_add(&group->mean, value[SUMMARY_MEAN]);
        sum_add(&group->pct, value[SUMMARY_PCT]);
        sum_add(&group->all_threads, value[SUMMARY_PER_CALL] * value[SUMMARY_CALLS]);
    }
}

/* A summary does not list a row's ranks, but it names those of the extremes. Rows whose named ranks
 * lie further apart than either has ranks cannot have run on the same ones. */
static void add_to_rank_groups(MergedRow *group, const double value[]) {
    RankGroup own = {value[SUMMARY_RANKS], fmin(value[SUMMARY_MIN_RANK], value[SUMMARY_MAX_RANK]),
                     fmax(value[SUMMARY_MIN_RANK], value[SUMMARY_MAX_RANK])};
    for (size_t i = 0; i < SMALLER(group->rank_group_count, RANK_GROUPS_MAX); i++) {
        RankGroup *other = &group->rank_groups[i];
        RankGroup both = {fmax(own.ranks, other->ranks), fmin(own.low, other->low),
                          fmax(own.high, other->high)};
        bool interleave = own.low <= other->high && other->low <= own.high;
        if (interleave || !(both.high - both.low >= both.ranks)) {
            *other = both;
            return;
        }
    }
    if (group->rank_group_count++ < RANK_GROUPS_MAX)
        group->rank_groups[group->rank_group_count - 1] = own;
}

/* Groups of different ranks have a known number in all only if they fill the run. Returns whether
 * the row's ranks are known. */
static bool count_ranks(const MergedRow *group, double value[]) {
    if (group->rank_group_count < 2 || value[SUMMARY_RANKS] == value[SUMMARY_RUN_RANKS])
        return true;
    double ranks = 0;
    for (size_t i = 0; i < SMALLER(group->rank_group_count, RANK_GROUPS_MAX); i++)
        ranks += group->rank_groups[i].ranks;
    bool fills = ranks == value[SUMMARY_RUN_RANKS] && value[SUMMARY_N] == value[SUMMARY_RANKS] &&
                 group->rank_group_count <= RANK_GROUPS_MAX;
    value[SUMMARY_N] = value[SUMMARY_RANKS] = fills ? ranks : UNKNOWN;
    return fills;
}

void merge_add(Merge *merge, Text key, const Summary *row, size_t recursion) {
    size_t index = dict_intern(&merge->keys, key);
    ARRAY_REACH(merge->groups, index, (MergedRow){.row = *row});
    MergedRow *group = &merge->groups.items[index];
    if (group->rows > 0) {
        count_add(&group->row.calls, row->calls, &NOWHERE);
        for (size_t column = SUMMARY_N; column <= SUMMARY_THREADS; column++)
            if (row->value[column] > group->row.value[column] || !is_known(row->value[column]))
                group->row.value[column] = row->value[column];
    }
    add_sums(merge, group, row->value, recursion);
    add_to_rank_groups(group, row->value);
    group->rows++;
}

typedef struct {
    double present; /* the self time of the input's rows */
    double implied; /* the total that its shares are of, if they are of time */
    double calls;
} RunTotals;

static RunTotals totals_of(const RunSummary *input) {
    Sum self = {0};
    Sum calls = {0};
    double largest_pct = 0;
    double implied = UNKNOWN;
    for (size_t i = 0; i < input->rows.count; i++) {
        const double *value = input->rows.items[i].value;
        sum_add(&self, value[SUMMARY_SELF]);
        sum_add(&calls, value[SUMMARY_CALLS]);
        if (value[SUMMARY_PCT] > largest_pct) {
            largest_pct = value[SUMMARY_PCT];
            implied = 100 * value[SUMMARY_SUM] / value[SUMMARY_PCT];
        }
    }
    return (RunTotals){sum_value(self), is_timer_time(input->metric) ? implied : UNKNOWN,
                       sum_value(calls)};
}

/* Shares stay shares of the whole run, also if some of its rows were dropped before. */
static double total_for(Text metric, RunTotals totals) {
    if (!is_timer_time(metric))
        return totals.calls;
    bool differs = is_known(totals.implied) &&
                   !(fabs(totals.implied - totals.present) < 1e-8 * totals.present);
    return differs ? totals.implied : totals.present;
}

static Summary merged_row(const Merge *merge, const MergedRow *group, double total) {
    static const SummaryColumn kept[] = {SUMMARY_N, SUMMARY_RANKS, SUMMARY_THREADS,
                                         SUMMARY_RUN_RANKS, SUMMARY_RUN_S};
    Summary row = summary_blank();
    double *value = row.value;
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        summary_copy(&row, kept[i], &group->row, kept[i]);
    summary_set_calls(&row, group->row.calls);
    row.tail = group->row.tail;
    row.is_merged = true;
    bool has_ranks = count_ranks(group, value);
    value[SUMMARY_INCL] = sum_value(group->incl);
    value[SUMMARY_SELF] = sum_value(group->self);

    double all_threads = sum_value(group->all_threads);
    if (merge->keeps_metric) {
        value[SUMMARY_SUM] = sum_value(group->sum);
        value[SUMMARY_PCT] = sum_value(group->pct);
    } else {
        value[SUMMARY_SUM] = value[schema_find(KIND_SUMMARY, merge->metric)];
        value[SUMMARY_PCT] = 100 * quotient(value[SUMMARY_SUM], total);
        all_threads = UNKNOWN;
    }
    /* With several threads, the sum may be of the slowest ones only. */
    if (value[SUMMARY_THREADS] == 1)
        all_threads = value[SUMMARY_SUM];
    value[SUMMARY_MEAN] = quotient(value[SUMMARY_SUM], value[SUMMARY_N]);
    /* A report that does not count its ranks still has its means over all of them. */
    if (merge->keeps_metric && has_ranks && !is_known(value[SUMMARY_N]))
        value[SUMMARY_MEAN] = sum_value(group->mean);
    value[SUMMARY_PER_CALL] = quotient(all_threads, value[SUMMARY_CALLS]);
    return row;
}

RunSummary merge_end(Merge *merge, Remarks *remarks) {
    RunSummary summary = run_summary_blank(merge->input->run, merge->metric);
    ARRAY_RESERVE(summary.rows, merge->groups.count);
    RunTotals totals = totals_of(merge->input);
    double total = total_for(merge->metric, totals);
    summary.sample = "from a summary";
    join_run_facts(summary.fact, merge->input->fact);
    if (!merge->keeps_metric && totals.present > 1.001 * totals.implied)
        add_note(remarks, NOWHERE,
                 "these rows are of the slowest threads, which do not add up; for true "
                 "sums, summarise the timers with --per-thread sum");
    for (size_t i = 0; i < merge->groups.count; i++) {
        const MergedRow *group = &merge->groups.items[i];
        bool is_intact = group->rows == 1 && merge->keeps_metric;
        Summary row = is_intact ? group->row : merged_row(merge, group, total);
        row.path = arena_copy(&summary.texts, merge->keys.keys.items[i]);
        row.name = path_name(row.path);
        ARRAY_PUSH(summary.rows, row);
        summary.run_ranks = fmax(summary.run_ranks, row.value[SUMMARY_RUN_RANKS]);
        summary.run_s = fmax(summary.run_s, row.value[SUMMARY_RUN_S]);
        summary.threads = fmax(summary.threads, row.value[SUMMARY_THREADS]);
    }
    summary.run_s_is_largest = summary_time_is_largest(merge->input);
    dict_free(&merge->keys);
    ARRAY_FREE(merge->groups);
    return summary;
}

/* Maxima of different ranks do not add up, so a row that has nothing else stays under its own path.
 */
RunSummary merge_summary(const RunSummary *input, Text metric, bool by_name, Remarks *remarks) {
    Merge merge = merge_begin(input, metric, false);
    ARRAY_RESERVE(merge.groups, input->rows.count);
    for (size_t i = 0; i < input->rows.count; i++) {
        const Summary *row = &input->rows.items[i];
        bool is_by_name = by_name && !(merge.keeps_metric && summary_has_only_max(row));
        merge_add(&merge, is_by_name ? row->name : row->path, row,
                  is_by_name ? path_recursion(row->path) : 0);
    }
    return merge_end(&merge, remarks);
}
