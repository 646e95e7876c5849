#include "findings/gather.h"

#include "analysis/statistics/results.h"
#include "base/print.h"

static Groups *grouped_begin(Grouped *grouped, Grouping grouping) {
    grouped->grouping = grouping;
    grouped->groups.grouping = &grouped->grouping;
    return &grouped->groups;
}

/* Timers */

static void add_rank_fact(Moments *moments, const RankLoop *loop, Text name) {
    size_t column = reader_find(loop->reader, name);
    double value = column == NOT_FOUND ? UNKNOWN : reader_number(loop->reader, column);
    if (is_known(value))
        moments_add(moments, (Sample){value, loop->rank, NO_INDEX});
}

/* Each of a rank's records repeats these, so the first will do. */
static void add_rank_facts(Gathered *gathered) {
    const RankLoop *loop = &gathered->loop;
    ARRAY_REACH(gathered->rank_facts, loop->run, (RankFacts){0});
    add_rank_fact(&gathered->rank_facts.items[loop->run].memory, loop, TEXT("rss_mb"));
    add_rank_fact(&gathered->rank_facts.items[loop->run].overhead, loop, TEXT("overhead_pct"));
}

typedef struct {
    IdMap numbers;
    ARRAY(Sum) seconds;
    Buffer key;
} ThreadTimes;

/* Gives what statsum --by thread does. A tally by that column would take the records one at a time,
 * which makes the whole pass much slower. */
static void add_threads(Gathered *gathered, const Tally *tally, ThreadTimes *times) {
    idmap_clear(&times->numbers);
    times->seconds.count = 0;
    for (size_t i = 0; i < tally->totals.count; i++) {
        size_t index = idmap_intern(&times->numbers, (uint32_t)tally->totals.items[i].thread);
        ARRAY_REACH(times->seconds, index, (Sum){0});
        sum_add(&times->seconds.items[index], tally->totals.items[i].self);
    }
    Groups *groups = &gathered->threads.groups;
    size_t run_index = groups_run(groups, gathered->loop.label);
    Run *run = &groups->runs.items[run_index];
    for (size_t i = 0; i < times->seconds.count; i++) {
        Sample sample = {sum_value(times->seconds.items[i]), gathered->loop.rank,
                         (Index)times->numbers.keys.items[i]};
        if (sample.thread == NO_INDEX || !is_known(sample.value))
            continue;
        times->key.count = 0;
        print_index(&times->key, sample.thread);
        group_add_sample(groups, run, run_group(run, buffer_padded(&times->key)), sample);
    }
}

static void gather_timers(Gathered *gathered, Reader *reader, Meanings *meanings) {
    enum { PATHS, NAMES, STATISTICS };
    bool has_self = reader_has(reader, reader->known[TIMER_SELF]);
    bool has_incl = reader_has(reader, reader->known[TIMER_INCL]);
    Text self = has_self ? TEXT("self_s") : TEXT("incl_s");
    Groups *groups[STATISTICS] = {
        [NAMES] = grouped_begin(&gathered->names,
                                (Grouping){BY_NAME, .metric = self, .rule = THREADS_FIRST}),
        [PATHS] = grouped_begin(&gathered->paths,
                                (Grouping){BY_PATH, .metric = has_incl ? TEXT("incl_s") : self,
                                           .rule = THREADS_FIRST})};
    grouped_begin(&gathered->threads, (Grouping){BY_COLUMNS, TEXT("thread"), .metric = self});
    ThreadTimes thread_times = {0};
    TimerStatistics statistics[STATISTICS];
    RankLoop *loop = &gathered->loop;

    reader->needs_paths = true;
    rank_loop_open(loop, reader);
    loop->steps.keeps_series = loop->steps.keeps_ends = true;
    for (size_t i = 0; i < STATISTICS; i++) {
        timer_statistics_begin(&statistics[i], groups[i], loop);
        /* Where self times are missing, the report goes on with inclusive ones. */
        statistics[i].tally.missing_metric = NULL;
    }
    statistics[NAMES].tally.paths = &statistics[PATHS].tally;
    rank_matrix_begin(&gathered->matrix, loop, &statistics[PATHS].tally);
    while (rank_loop_next(loop)) {
        add_rank_facts(gathered);
        rank_loop_tally(loop);
        for (size_t i = 0; i < STATISTICS; i++)
            timer_statistics_add_rank(&statistics[i], loop);
        add_threads(gathered, &statistics[NAMES].tally, &thread_times);
        rank_matrix_add_rank(&gathered->matrix, loop);
        path_totals_add(&gathered->totals, loop, &statistics[PATHS].tally);
        coupled_see_rank(&gathered->coupled, loop, &statistics[PATHS].tally);
    }
    rank_matrix_end(&gathered->matrix, meanings);
    for (size_t i = 0; i < STATISTICS; i++)
        timer_statistics_end(&statistics[i]);
    idmap_free(&thread_times.numbers);
    ARRAY_FREE(thread_times.seconds);
    ARRAY_FREE(thread_times.key);
    gathered->runs = groups[NAMES]->runs.count;
    gathered->has_self = has_self && groups[NAMES]->unmeasured == 0;
    if (!gathered->has_self)
        groups_check_measured(groups[PATHS], reader);
}

/* Summaries and messages */

static void gather_summaries(Gathered *gathered, Reader *reader) {
    gathered->has_self = summary_store_read_times(&gathered->store, reader);
    gathered->runs = gathered->store.runs.count;
}

static void add_message(Groups *groups, const Reader *reader, double value) {
    size_t index = groups_run(groups, reader->run->text);
    Run *run = &groups->runs.items[index];
    if (is_known(value))
        group_add_sample(groups, run, run_group(run, cell_padded(reader->known[MESSAGE_SUBTYPE])),
                         (Sample){value, NO_INDEX, NO_INDEX});
}

static void gather_messages(Gathered *gathered, Reader *reader) {
    Groups *latencies = grouped_begin(
        &gathered->subtypes, (Grouping){BY_COLUMNS, TEXT("subtype"), .metric = TEXT("latency")});
    Groups *traffic = grouped_begin(
        &gathered->traffic, (Grouping){BY_COLUMNS, TEXT("subtype"), .metric = TEXT("bytes")});
    while (reader_next(reader)) {
        if (latencies->runs.count == 0)
            latencies->unit = arena_copy(&latencies->texts, reader->unit->text);
        add_message(latencies, reader, cell_real(reader->known[MESSAGE_LATENCY]));
        add_message(traffic, reader, count_as_real(cell_count(reader->known[MESSAGE_BYTES])));
        delays_add(&gathered->delays, reader);
    }
    gathered->runs = latencies->runs.count;
}

static bool has_callers(const Gathered *gathered) {
    const Groups *groups = &gathered->paths.groups;
    for (size_t run = 0; run < LARGER(groups->runs.count, 1); run++) {
        const Dict *paths =
            groups->runs.count ? &groups->runs.items[run].keys : &gathered->store.paths;
        for (size_t i = 0; i < paths->keys.count; i++)
            if (path_depth(paths->keys.items[i]) > 1)
                return true;
    }
    return false;
}

void gather(Gathered *gathered, Reader *reader, Meanings *meanings) {
    *gathered = (Gathered){.kind = reader->kind};
    if (reader->kind == KIND_TIMER)
        gather_timers(gathered, reader, meanings);
    else if (reader->kind == KIND_SUMMARY)
        gather_summaries(gathered, reader);
    else if (reader->kind == KIND_MESSAGE)
        gather_messages(gathered, reader);
    else
        reader_refuse(
            reader,
            "expected timers, summaries, requests or messages, found %s; give the reports "
            "themselves, or a converter's output",
            schema_of(reader->kind)->records);
    gathered->is_compared_by_self = gathered->has_self && !has_callers(gathered);
}

/* Results */

/* A tree's report goes through each run six times, and unpacking it was half of that work. */
static const RunSummary *stored_run(Gathered *gathered, size_t run) {
    enum { UNPACKED_ROWS_MAX = 50000 };
    ARRAY_REACH(gathered->unpacked, run, (RunSummary){0});
    RunSummary *runs = gathered->unpacked.items;
    if (runs[run].rows.count)
        return &runs[run];
    if (gathered->unpacked_rows > UNPACKED_ROWS_MAX) {
        run_summary_free(&runs[gathered->last_unpacked]);
        runs[gathered->last_unpacked] = (RunSummary){0};
    }
    runs[run] = summary_store_run(&gathered->store, run);
    gathered->unpacked_rows += runs[run].rows.count;
    gathered->last_unpacked = run;
    return &runs[run];
}

static RunSummary merge_stored(Gathered *gathered, size_t run, Text metric, GroupBy by) {
    RunSummary merged =
        merge_summary(stored_run(gathered, run), metric, by == BY_NAME, &gathered->unshown);
    for (size_t i = 0; i < merged.rows.count; i++)
        merged.rows.items[i].tail = TEXT("");
    return merged;
}

RunSummary gathered_paths(Gathered *gathered, size_t run) {
    return gathered->kind == KIND_TIMER ? statistics_of_run(&gathered->paths.groups, run)
                                        : merge_stored(gathered, run, TEXT("incl_s"), BY_PATH);
}

RunSummary gathered_regions(Gathered *gathered, size_t run) {
    if (!gathered->has_self)
        return gathered_paths(gathered, run);
    return gathered->kind == KIND_TIMER ? statistics_of_run(&gathered->names.groups, run)
                                        : merge_stored(gathered, run, TEXT("self_s"), BY_NAME);
}

RunSummary gathered_traffic(Gathered *gathered, size_t run) {
    RunSummary summary = statistics_of_run(&gathered->traffic.groups, run);
    for (size_t i = 0; i < summary.rows.count; i++)
        summary.rows.items[i].path = summary.rows.items[i].key;
    return summary;
}

Profile gathered_profile(Gathered *gathered, size_t run, Meanings *meanings) {
    if (gathered->kind == KIND_TIMER)
        return profile_of_timers(&gathered->totals.items[run],
                                 &gathered->paths.groups.runs.items[run].keys, meanings);
    return profile_of_summary(stored_run(gathered, run), meanings);
}

void gathered_free(Gathered *gathered) {
    coupled_free(&gathered->coupled);

    rank_matrix_free(&gathered->matrix);
    rank_loop_free(&gathered->loop);
    groups_free(&gathered->names.groups);
    groups_free(&gathered->paths.groups);
    groups_free(&gathered->threads.groups);
    groups_free(&gathered->subtypes.groups);
    groups_free(&gathered->traffic.groups);
    ARRAY_FREE(gathered->rank_facts);
    path_totals_free(&gathered->totals);
    for (size_t run = 0; run < gathered->unpacked.count; run++)
        run_summary_free(&gathered->unpacked.items[run]);
    ARRAY_FREE(gathered->unpacked);
    summary_store_free(&gathered->store);
    delays_free(&gathered->delays);
    remarks_free(&gathered->unshown);
}
