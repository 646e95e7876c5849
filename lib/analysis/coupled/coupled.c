#include "analysis/coupled/coupled.h"

#include "analysis/statistics/results.h"

static CoupledRun *add_run(Coupled *coupled, Text label, Place place) {
    ARRAY_PUSH(coupled->runs,
               (CoupledRun){label, place, true, UNKNOWN, UNKNOWN, UNKNOWN, .read_ranks = UNKNOWN});
    return &ARRAY_LAST(coupled->runs);
}

static Text span_key(Coupled *coupled, Text label, Text path) {
    buffer_set(&coupled->key, label);
    buffer_add_byte(&coupled->key, '\t');
    buffer_add(&coupled->key, path);
    return buffer_text(&coupled->key);
}

void coupled_see_rank(Coupled *coupled, const RankLoop *loop, const Tally *tally) {
    if (coupled->judged_run != loop->run)
        coupled->matters.count = 0;
    coupled->judged_run = loop->run;
    for (size_t i = coupled->matters.count; i < tally->keys.items[loop->run].keys.count; i++)
        ARRAY_PUSH(coupled->matters, may_be_coupled(tally_key(tally, loop->run, i)));
    for (size_t i = 0; i < tally->totals.count; i++) {
        size_t group = tally->totals.items[i].group;
        if (!tally->totals.items[i].is_first || !coupled->matters.items[group])
            continue;
        Text path = tally_key(tally, loop->run, group);
        size_t key = dict_intern(&coupled->span_keys, span_key(coupled, loop->label, path));
        ARRAY_REACH(coupled->spans, key, NO_SPAN);
        coupled->spans.items[key] =
            span_union(coupled->spans.items[key], (RankBounds){loop->rank, loop->rank});
    }
}

/* The row's own first rank and stride, or else the ranks that timers have shown to have it. */
static RankBounds span_of(Coupled *coupled, const CoupledRun *run, const Summary *row) {
    double first = row->fact[FACT_ROOT_PE];
    double last = first + (row->value[SUMMARY_RANKS] - 1) * fmax(1, row->fact[FACT_STRIDE]);
    if (first >= 0 && last >= first && last < INT32_MAX)
        return (RankBounds){(Index)first, (Index)last};
    size_t key = dict_find(&coupled->span_keys, span_key(coupled, run->label, row->path));
    return key == NOT_FOUND ? NO_SPAN : coupled->spans.items[key];
}

static void add_row(Coupled *coupled, CoupledRun *run, const Summary *row) {
    const double *value = row->value;
    run->has_threads |= value[SUMMARY_THREADS] > 1 || value[SUMMARY_N] > value[SUMMARY_RANKS];
    if (!may_be_coupled(row->path))
        return;
    run->run_threads = fmax(run->run_threads, row->fact[FACT_RUN_THREADS]);
    run->read_ranks = fmax(run->read_ranks, row->fact[FACT_READ_RANKS]);
    run->days = fmax(run->days, row->fact[FACT_DAYS]);
    run->cost = fmax(run->cost, row->fact[FACT_COST]);
    double ranks = fmax(value[SUMMARY_RANKS], row->fact[FACT_PES]);
    double pes = fmax(1, quotient(ranks, value[SUMMARY_RANKS]));
    double low = fmin(value[SUMMARY_MIN_RANK], value[SUMMARY_MAX_RANK]);
    double high = fmax(value[SUMMARY_MIN_RANK], value[SUMMARY_MAX_RANK]);
    ARRAY_PUSH(run->regions,
               (CoupledRegion){(uint32_t)dict_intern(&coupled->paths, row->path),
                               span_of(coupled, run, row), value[SUMMARY_MEAN], value[SUMMARY_MAX],
                               ranks, pes > 1 ? pes : value[SUMMARY_THREADS], pes,
                               low >= 0 && high < INT32_MAX ? (RankBounds){(Index)low, (Index)high}
                                                            : NO_SPAN,
                               text_is(row->model, "datm")});
}

void coupled_add(Coupled *coupled, const RunSummary *summary) {
    CoupledRun *run =
        add_run(coupled, run_index_add(&coupled->index, summary->run, summary->run), NOWHERE);
    run->is_inclusive = text_is(summary->metric, "incl_s");
    run->has_threads = summary->threads > 1;
    for (size_t i = 0; i < summary->rows.count; i++)
        add_row(coupled, run, &summary->rows.items[i]);
}

static void read_timers(Coupled *coupled, Reader *reader) {
    Grouping grouping = {.by = BY_PATH, .metric = TEXT("incl_s"), .rule = THREADS_MAX};
    Groups groups = {.grouping = &grouping};
    RankLoop loop;
    TimerStatistics statistics;
    reader->needs_paths = true;
    rank_loop_open(&loop, reader);
    timer_statistics_begin(&statistics, &groups, &loop);
    while (rank_loop_next(&loop)) {
        rank_loop_tally(&loop);
        timer_statistics_add_rank(&statistics, &loop);
        coupled_see_rank(coupled, &loop, &statistics.tally);
    }
    timer_statistics_end(&statistics);
    rank_loop_free(&loop);
    for (size_t run = 0; run < groups.runs.count; run++) {
        RunSummary summary = statistics_of_run(&groups, run);
        coupled_add(coupled, &summary);
        run_summary_free(&summary);
    }
    groups_free(&groups);
}

static void read_summaries(Coupled *coupled, Reader *reader) {
    while (reader_next(reader)) {
        size_t index = run_index_of(&coupled->index, reader);
        if (index == coupled->runs.count)
            add_run(coupled, coupled->index.labels.keys.items[index], reader_place(reader));
        CoupledRun *run = &coupled->runs.items[index];
        run->is_inclusive &= text_is(reader->known[SUMMARY_METRIC]->text, "incl_s");
        Summary row = summary_of_record(reader);
        add_row(coupled, run, &row);
    }
}

void coupled_read(Coupled *coupled, Reader *reader) {
    reader_require_kind(reader, KIND_SUMMARY, KIND_TIMER,
                        "convert a coupled model's reports with prof2tsv");
    if (reader->kind == KIND_TIMER)
        read_timers(coupled, reader);
    else
        read_summaries(coupled, reader);
    if (coupled->runs.count == 0)
        reader_refuse(reader, "expected the records of a coupled model, found none");
}

void coupled_free(Coupled *coupled) {
    for (size_t i = 0; i < coupled->runs.count; i++)
        ARRAY_FREE(coupled->runs.items[i].regions);
    ARRAY_FREE(coupled->runs);
    ARRAY_FREE(coupled->spans);
    ARRAY_FREE(coupled->key);
    dict_free(&coupled->paths);
    dict_free(&coupled->span_keys);
    ARRAY_FREE(coupled->matters);
    run_index_free(&coupled->index);
}
