#include "analysis/statistics/of_summaries.h"

/* Reading */

static bool keeps_metric(const Regrouping *regrouping) {
    return !regrouping->of_self_times &&
           text_equal(regrouping->grouping->metric, regrouping->input_metric);
}

void regroup_open(Regrouping *regrouping, Reader *reader) {
    regrouping->reader = reader;
    reader->needs_paths = true;
    for (size_t i = 0; i < reader->width; i++) {
        Text name = reader->columns.keys.items[i];
        if (schema_find(KIND_SUMMARY, name) >= SUMMARY_FIXED) {
            SummaryLayout *layout = &regrouping->layout;
            layout->percentiles += layout->percentiles == regrouping->tail_columns.count &&
                                   text_starts(name, TEXT("p")) &&
                                   schema_column(KIND_SUMMARY, name)->unit == UNIT_OF_METRIC;
            layout_add(layout, name);
            ARRAY_PUSH(regrouping->tail_columns, i);
        }
    }
}

static bool can_measure(const Reader *reader, Text metric) {
    return text_equal(metric, reader->known[SUMMARY_METRIC]->text) ||
           reader->known[schema_find(KIND_SUMMARY, metric)]->text.len;
}

static void choose_metric(Regrouping *regrouping, const Reader *reader) {
    Grouping *grouping = regrouping->grouping;
    Text stated = arena_copy(&regrouping->texts, reader->known[SUMMARY_METRIC]->text);
    regrouping->input_metric = stated;
    regrouping->metric_nests = metric_column(stated)->combine == COMBINE_OUTERMOST;
    if (grouping->metric.len == 0) {
        grouping->metric = grouping_usual_metric(grouping);
        if (can_measure(reader, grouping->metric))
            return;
        if (can_measure(reader, TEXT("incl_s"))) {
            grouping_fall_back(grouping, reader_place(reader));
        } else {
            diag_note(reader_place(reader), "these summaries give only their own metric, %.*s",
                      SHOWN(stated));
            grouping->metric = stated;
        }
    } else if (!text_equal(grouping->metric, stated) && !is_timer_time(grouping->metric) &&
               !text_is(grouping->metric, "calls")) {
        diag_fail(reader_place(reader),
                  "summaries of %.*s give only that, incl_s, self_s and calls; for %.*s, start "
                  "from the timers",
                  SHOWN(stated), SHOWN(grouping->metric));
    }
}

/* Further columns are kept only for a row that stays as it is. */
static Text make_tail(Regrouping *regrouping, const Reader *reader, const Summary *row,
                      bool intact) {
    Buffer *tail = &regrouping->scratch;
    tail->count = 0;
    for (size_t i = 0; i < regrouping->tail_columns.count; i++) {
        const Cell *cell = &reader->cells[regrouping->tail_columns.items[i]];
        buffer_add_byte(tail, '\t');
        if (cell == reader->name || cell == reader->path)
            buffer_add(tail, cell == reader->name ? row->name : row->path);
        else if (intact)
            buffer_add(tail, cell->text);
    }
    return arena_copy(&regrouping->texts, buffer_text(tail));
}

static void add_sums(const Regrouping *regrouping, Regrouped *group, const Summary *row,
                     size_t recursion) {
    const double *value = row->value;
    bool metric_nests = regrouping->metric_nests;
    if (group->rows == 0 || recursion < group->recursion) {
        group->recursion = recursion;
        group->incl = (Sum){0};
        if (metric_nests)
            group->sum = group->pct = group->all_threads = (Sum){0};
    }
    sum_add(&group->self, value[SUMMARY_SELF]);
    if (recursion == group->recursion)
        sum_add(&group->incl, value[SUMMARY_INCL]);
    if (recursion == group->recursion || !metric_nests) {
        sum_add(&group->sum, value[SUMMARY_SUM]);
        sum_add(&group->pct, value[SUMMARY_PCT]);
        sum_add(&group->all_threads, value[SUMMARY_PER_CALL] * value[SUMMARY_CALLS]);
    }
}

void regroup_add(Regrouping *regrouping, Text key, const Summary *row) {
    const Reader *reader = regrouping->reader;
    RegroupedRun *run = &regrouping->runs.items[regrouping->run];
    size_t index = dict_intern(&run->keys, key);
    ARRAY_REACH(run->groups, index, (Regrouped){.row = *row});
    Regrouped *group = &run->groups.items[index];
    Summary *merged = &group->row;
    if (group->rows == 0) {
        merged->path = run->keys.keys.items[index];
        merged->name = path_name(merged->path);
        merged->tail = make_tail(regrouping, reader, merged, keeps_metric(regrouping));
    } else {
        if (group->rows == 1)
            merged->tail = make_tail(regrouping, reader, merged, false);
        count_add(&merged->calls, row->calls, &reader->input.place);
        for (size_t column = SUMMARY_N; column <= SUMMARY_THREADS; column++)
            if (row->value[column] > merged->value[column] || !is_known(row->value[column]))
                merged->value[column] = row->value[column];
    }
    bool by_name = regrouping->grouping->by == BY_NAME;
    add_sums(regrouping, group, row, by_name ? path_recursion(reader->path->text) : 0);
    group->rows++;
}

/* Two summaries under one label would add up as if they were one run. */
static void check_unique(RegroupedRun *run, const Reader *reader) {
    size_t path = dict_intern(&run->paths, reader->path->text);
    if (path == run->path_segments.count)
        ARRAY_PUSH(run->path_segments, reader->segment);
    else if (reader->had_header && run->path_segments.items[path] == reader->segment)
        diag_note(reader_place(reader), "run '%.*s' has '%.*s' twice, and the two are added up",
                  SHOWN(reader->run->text), SHOWN(reader->path->text));
    else
        diag_fail(reader_place(reader),
                  "run '%.*s' has had a summary of '%.*s' already; label separate runs with the "
                  "converter's --run, and split the ranks of one with --partial",
                  SHOWN(reader->run->text), SHOWN(reader->path->text));
}

static Summary take_summary(Regrouping *regrouping, const Reader *reader) {
    summary_require_metric(reader, regrouping->input_metric);
    size_t index = regrouping->run = dict_intern(&regrouping->labels, reader->run->text);
    ARRAY_REACH(regrouping->runs, index, (RegroupedRun){.total = UNKNOWN});
    RegroupedRun *run = &regrouping->runs.items[index];
    check_unique(run, reader);

    Summary row = summary_read(reader);
    const double *value = row.value;
    bool needs_self = text_is(regrouping->grouping->metric, "self_s") && !keeps_metric(regrouping);
    if (needs_self && !is_known(value[SUMMARY_SELF]))
        diag_fail(reader_place(reader), MISSING_SELF_MESSAGE);
    sum_add(&run->self, value[SUMMARY_SELF]);
    sum_add(&run->calls, value[SUMMARY_CALLS]);
    if (value[SUMMARY_PCT] > run->largest_pct && is_timer_time(regrouping->input_metric)) {
        run->largest_pct = value[SUMMARY_PCT];
        run->total = 100 * value[SUMMARY_SUM] / value[SUMMARY_PCT];
    }
    return row;
}

bool regroup_next(Regrouping *regrouping, Summary *row) {
    Reader *reader = regrouping->reader;
    if (!reader_next(reader)) {
        Text needed = regrouping->of_self_times ? TEXT("self_s") : regrouping->grouping->metric;
        if (regrouping->runs.count && !regrouping->any_measured)
            diag_fail(reader_place(reader),
                      "these summaries have no sums of %.*s; convert the per-rank reports, with "
                      "--per-rank",
                      SHOWN(needed));
        return false;
    }
    if (regrouping->runs.count == 0)
        choose_metric(regrouping, reader);
    *row = take_summary(regrouping, reader);
    regrouping->any_measured |= regrouping->of_self_times
                                    ? is_known(row->value[SUMMARY_SELF])
                                    : can_measure(reader, regrouping->grouping->metric);
    return true;
}

void regroup_read(Regrouping *regrouping, Reader *reader) {
    bool by_name = regrouping->grouping->by == BY_NAME;
    regroup_open(regrouping, reader);
    for (Summary row; regroup_next(regrouping, &row);)
        regroup_add(regrouping, by_name ? reader_name(reader) : reader->path->text, &row);
}

/* Results */

/* Shares stay shares of the whole run, also if some of its rows were dropped before. */
static double total_self(const RegroupedRun *run) {
    double present = sum_value(run->self);
    return is_known(run->total) && !(fabs(run->total - present) < 1e-8 * present) ? run->total
                                                                                  : present;
}

static Summary merged_row(const Regrouping *regrouping, const RegroupedRun *run,
                          const Regrouped *group) {
    static const SummaryColumn kept[] = {SUMMARY_N, SUMMARY_RANKS, SUMMARY_THREADS,
                                         SUMMARY_RUN_RANKS, SUMMARY_RUN_S};
    Summary row = summary_blank();
    double *value = row.value;
    row.name = group->row.name;
    row.path = group->row.path;
    row.tail = group->row.tail;
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        summary_copy(&row, kept[i], &group->row, kept[i]);
    summary_set_calls(&row, group->row.calls);
    value[SUMMARY_INCL] = sum_value(group->incl);
    value[SUMMARY_SELF] = sum_value(group->self);

    Text metric = regrouping->grouping->metric;
    double all_threads = sum_value(group->all_threads);
    if (keeps_metric(regrouping)) {
        value[SUMMARY_SUM] = sum_value(group->sum);
        value[SUMMARY_PCT] = sum_value(group->pct);
    } else {
        double total = is_timer_time(metric) ? total_self(run) : sum_value(run->calls);
        value[SUMMARY_SUM] = value[schema_find(KIND_SUMMARY, metric)];
        value[SUMMARY_PCT] = 100 * quotient(value[SUMMARY_SUM], total);
        all_threads = UNKNOWN;
    }
    /* With several threads, the sum may be of the slowest ones only. */
    if (value[SUMMARY_THREADS] == 1)
        all_threads = value[SUMMARY_SUM];
    value[SUMMARY_MEAN] = quotient(value[SUMMARY_SUM], value[SUMMARY_N]);
    value[SUMMARY_PER_CALL] = quotient(all_threads, value[SUMMARY_CALLS]);
    return row;
}

RunSummary regroup_run(const Regrouping *regrouping, size_t index) {
    const RegroupedRun *run = &regrouping->runs.items[index];
    RunSummary summary =
        run_summary_blank(regrouping->labels.keys.items[index], regrouping->grouping->metric);
    summary.sample = "from a summary";
    if (!keeps_metric(regrouping) && sum_value(run->self) > 1.001 * run->total)
        diag_note(NOWHERE, "these rows are of the slowest threads, which do not add up; for true "
                           "sums, summarise the timers with --per-thread sum");
    for (size_t i = 0; i < run->groups.count; i++) {
        const Regrouped *group = &run->groups.items[i];
        bool intact = group->rows == 1 && keeps_metric(regrouping);
        ARRAY_PUSH(summary.rows, intact ? group->row : merged_row(regrouping, run, group));
        summary.run_ranks = fmax(summary.run_ranks, group->row.value[SUMMARY_RUN_RANKS]);
        summary.run_s = fmax(summary.run_s, group->row.value[SUMMARY_RUN_S]);
        summary.threads = fmax(summary.threads, group->row.value[SUMMARY_THREADS]);
    }
    return summary;
}

void regroup_free(Regrouping *regrouping) {
    for (size_t i = 0; i < regrouping->runs.count; i++) {
        RegroupedRun *run = &regrouping->runs.items[i];
        dict_free(&run->keys);
        dict_free(&run->paths);
        ARRAY_FREE(run->groups);
        ARRAY_FREE(run->path_segments);
    }
    ARRAY_FREE(regrouping->layout.tail);
    ARRAY_FREE(regrouping->tail_columns);
    ARRAY_FREE(regrouping->runs);
    ARRAY_FREE(regrouping->scratch);
    dict_free(&regrouping->labels);
    arena_free(&regrouping->texts);
}
