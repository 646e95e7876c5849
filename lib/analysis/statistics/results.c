#include "analysis/statistics/results.h"

#include "base/print.h"

/* The fact as a summary has it. The run's ranks have a column of their own there. */
static double fact_of(const Run *run, Fact fact) {
    double read = (double)run->ranks.count;
    if (fact == FACT_READ_RANKS)
        return read < run->facts[FACT_RUN_RANKS] ? read : UNKNOWN;
    return fact == FACT_RUN_RANKS ? UNKNOWN : run->facts[fact];
}

static void add_facts(Groups *groups, SummaryHeader *header, Remarks *remarks) {
    for (Fact fact = 0; fact < (Fact)RUN_FACTS; fact++) {
        Text name = text_of(fact_name(fact));
        bool is_stated = false;
        for (size_t i = 0; i < groups->runs.count; i++)
            is_stated |= is_known(fact_of(&groups->runs.items[i], fact));
        if (!is_stated || summary_header_find(header, name) != NOT_FOUND)
            continue;
        summary_header_add(header, name, remarks);
        header->defaults++;
        groups->written_facts |= 1U << fact;
    }
}

bool statistics_header(Groups *groups, SummaryHeader *header, Remarks *remarks) {
    const Grouping *grouping = groups->grouping;
    bool sound = true;
    header->brief = !groups->of_timers;
    Buffer name = {0};
    Parts percentiles = parts_of(grouping->percentiles, ',');
    for (Text percentile;
         sound && grouping->percentiles.len && parts_next(&percentiles, &percentile);
         header->percentiles++) {
        buffer_set(&name, TEXT("p"));
        buffer_add(&name, percentile);
        sound = summary_header_add(header, buffer_text(&name), remarks);
    }
    ARRAY_FREE(name);
    Parts keys =
        grouping->by == BY_COLUMNS ? grouping_keys(grouping) : parts_of(TEXT("name,path"), ',');
    for (Text key; sound && grouping_next_key(&keys, &key);)
        sound = summary_header_add(header, key, remarks);
    add_facts(groups, header, remarks);
    return sound;
}

static void add_absent_ranks(const Groups *groups, Run *run, size_t index) {
    Group *group = &run->groups.items[index];
    Sample zero = {0, lowest_absent(&run->order, group->coverage), NO_INDEX};
    Moments zeros = {.n = run->ranks.count - group->ranks, .min = zero, .max = zero};
    moments_merge(&group->samples, &zeros);
    for (uint64_t i = 0; groups->grouping->percentiles.len && i < zeros.n; i++) {
        Samples *samples = run_samples(run, index);
        ARRAY_PUSH(*samples, 0);
    }
}

static int compare_samples(const void *left, const void *right) {
    return ORDER(*(const double *)left, *(const double *)right);
}

/* By nearest rank: the smallest sample that has at least this share at or below it. */
static void add_percentiles(Buffer *tail, Text list, const Samples *sorted) {
    Parts percentiles = parts_of(list, ',');
    for (Text percentile; parts_next(&percentiles, &percentile);) {
        double place = as_printed(number_or_unknown(percentile) * (double)sorted->count / 100);
        buffer_add_byte(tail, '\t');
        if (sorted->count)
            print_real(tail, sorted->items[place > 1 ? (size_t)ceil(place) - 1 : 0]);
    }
}

/* The field of a key that holds this column, if there is one. */
static Text key_field(const Grouping *grouping, Text key, const char *column) {
    size_t field = 0;
    Parts names = grouping_keys(grouping);
    for (Text name; grouping_next_key(&names, &name); field++)
        if (text_is(name, column))
            return text_part(key, '\t', field);
    return TEXT("");
}

static void describe_key(const Grouping *grouping, Text key, Summary *row, Buffer *tail) {
    if (grouping->by == BY_COLUMNS) {
        row->key = key;
        row->path = key_field(grouping, key, "path");
        row->name = row->path.len ? path_name(row->path) : key_field(grouping, key, "name");
        Parts names = grouping_keys(grouping);
        Text first_name;
        if (!grouping_next_key(&names, &first_name))
            return;
    } else {
        row->path = key;
        row->name = grouping->by == BY_PATH ? path_name(key) : key;
        buffer_add_byte(tail, '\t');
        buffer_add(tail, row->name);
    }
    buffer_add_byte(tail, '\t');
    buffer_add(tail, key);
}

static Summary describe_group(const Group *group, Text metric, bool adds_up) {
    const Moments *samples = &group->samples;
    Summary row = summary_blank();
    double *value = row.value;
    value[SUMMARY_N] = (double)samples->n;
    value[SUMMARY_SUM] = moments_sum(samples);
    value[SUMMARY_MEAN] = moments_mean(samples);
    value[SUMMARY_STDEV] = moments_stdev(samples);
    if (samples->n) {
        value[SUMMARY_MIN] = samples->min.value;
        value[SUMMARY_MIN_RANK] = index_as_real(samples->min.rank);
        value[SUMMARY_MIN_THREAD] = index_as_real(samples->min.thread);
        value[SUMMARY_MAX] = samples->max.value;
        value[SUMMARY_MAX_RANK] = index_as_real(samples->max.rank);
        value[SUMMARY_MAX_THREAD] = index_as_real(samples->max.thread);
    }
    summary_derive_imbalance(&row);
    summary_set_calls(&row, group->calls);
    value[SUMMARY_RANKS] = (double)group->ranks;
    value[SUMMARY_THREADS] = group->threads;
    if (adds_up)
        value[SUMMARY_PER_CALL] = quotient(sum_value(group->all_threads), value[SUMMARY_CALLS]);
    value[SUMMARY_INCL] = text_is(metric, "incl_s") ? value[SUMMARY_SUM] : sum_value(group->incl);
    value[SUMMARY_SELF] = sum_value(group->self);
    return row;
}

static const char *sample_in_words(const Grouping *grouping, const Run *run) {
    if (grouping->percentiles.len && run->ranks.count == 1 && is_known(run->facts[FACT_STEPS]))
        return "per rank: a sample is the total of all steps, and stepsum describes single ones";
    if (grouping->rule == THREADS_EACH)
        return "per thread";
    if (run->last_thread < 1)
        return "per rank";
    if (grouping->rule == THREADS_FIRST)
        return "per rank (first thread)";
    return grouping->rule == THREADS_MAX ? "per rank (slowest thread)" : "per rank (all threads)";
}

/* A time that has overflowed is unknown, and may well be the largest. A timer that was never
 * stopped is unknown too, but also lacks the calls that the others have. */
static double largest_time(const Run *run) {
    bool has_calls = false;
    for (size_t i = 0; i < run->groups.count; i++)
        has_calls |= !run->groups.items[i].calls.unknown;
    for (size_t i = 0; i < run->groups.count; i++) {
        const Group *group = &run->groups.items[i];
        if (!is_known(group->incl.rounded) && !(has_calls && group->calls.unknown))
            return UNKNOWN;
    }
    return run->largest_incl;
}

static void describe_run(const Grouping *grouping, const Run *run, RunSummary *summary) {
    double self = sum_value(run->self);
    summary->sample = sample_in_words(grouping, run);
    summary->each_thread = grouping->rule == THREADS_EACH;
    summary->absent_zero = grouping->absent_zero;
    double read = (double)run->ranks.count;
    summary->run_ranks = fmax(read, run->facts[FACT_RUN_RANKS]);
    for (size_t i = 0; i < RUN_FACTS; i++)
        summary->fact[i] = fact_of(run, (Fact)i);
    summary->threads = index_as_real(run->last_thread) + 1;
    summary->run_s = run_time_without_wall(self, read, largest_time(run));
    summary->run_s_is_largest = !is_known(self) && run->wall.n == 0;
    if (run->wall.n) {
        summary->run_s = moments_mean(&run->wall);
        summary->wall_min = run->wall.min.value;
        summary->wall_max = run->wall.max.value;
        summary->wall_stdev = moments_stdev(&run->wall);
        summary->uncovered_pct = 100 - 100 * quotient(self, summary->run_s * read);
    }
}

RunRows run_rows_begin(Groups *groups, size_t run_index) {
    const Grouping *grouping = groups->grouping;
    Run *run = &groups->runs.items[run_index];
    RunRows rows = {.groups = groups,
                    .run = run,
                    .summary =
                        run_summary_blank(groups->labels.keys.items[run_index], grouping->metric),
                    .adds_up = column_adds_up(metric_column(grouping->metric))};
    if (groups->of_timers)
        describe_run(grouping, run, &rows.summary);
    else
        rows.summary.unit = groups->unit;
    Sum all_groups = {0};
    for (size_t i = 0; i < run->groups.count; i++) {
        if (grouping->absent_zero)
            add_absent_ranks(groups, run, i);
        sum_merge(&all_groups, run->groups.items[i].samples.sum);
    }
    for (size_t i = 0; i < run->samples.count; i++)
        ARRAY_SORT(run->samples.items[i], compare_samples);
    rows.total =
        sum_value(groups->of_timers && is_timer_time(grouping->metric) ? run->self : all_groups);
    return rows;
}

Summary run_rows_get(RunRows *rows, size_t group) {
    const Grouping *grouping = rows->groups->grouping;
    Summary row = describe_group(&rows->run->groups.items[group], grouping->metric, rows->adds_up);
    rows->tail.count = 0;
    if (grouping->percentiles.len)
        add_percentiles(&rows->tail, grouping->percentiles, run_samples(rows->run, group));
    describe_key(grouping, rows->run->keys.keys.items[group], &row, &rows->tail);
    for (size_t i = 0; i < RUN_FACTS; i++) {
        if (!(rows->groups->written_facts >> i & 1))
            continue;
        buffer_add_byte(&rows->tail, '\t');
        print_number(&rows->tail, rows->summary.fact[i]);
    }
    row.tail = buffer_text(&rows->tail);
    summary_set_run(&row, &rows->summary, rows->total);
    return row;
}

RunSummary statistics_of_run(Groups *groups, size_t run) {
    RunRows rows = run_rows_begin(groups, run);
    RunSummary summary = rows.summary;
    for (size_t i = 0; i < rows.run->groups.count; i++) {
        Summary row = run_rows_get(&rows, i);
        row.tail = arena_copy(&summary.texts, row.tail);
        ARRAY_PUSH(summary.rows, row);
    }
    ARRAY_FREE(rows.tail);
    return summary;
}
