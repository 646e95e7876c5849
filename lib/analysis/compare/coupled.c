#include "analysis/compare/coupled.h"

#include "analysis/statistics/of_timers.h"
#include "analysis/statistics/results.h"

enum { DIGEST_NAME_MAX = 8 };

RankBounds span_union(RankBounds a, RankBounds b) {
    if (a.first == NO_INDEX || b.first == NO_INDEX)
        return a.first == NO_INDEX ? b : a;
    return (RankBounds){a.first < b.first ? a.first : b.first, a.last > b.last ? a.last : b.last};
}

/* Only these regions can be a loop, a component or a connector, so the others need no memory. The
 * digest has only short names. */
static bool may_matter(Text path) {
    Text name = path_name(path);
    return text_starts(name, TEXT("[")) || text_starts(name, TEXT("CPL:")) ||
           path.len <= DIGEST_NAME_MAX || text_has(name, TEXT("Run"));
}

static CoupledRun *add_run(Coupled *coupled, Text label, Place place) {
    ARRAY_PUSH(coupled->runs, (CoupledRun){label, place, true, UNKNOWN, UNKNOWN, {0}});
    return &ARRAY_LAST(coupled->runs);
}

/* The extra columns of CIME's digest. */
enum { DIGEST_ROOT_PE, DIGEST_STRIDE, DIGEST_DAYS, DIGEST_COST, DIGEST_COLUMNS };
static const char *const digest_columns[DIGEST_COLUMNS] = {"root_pe", "stride", "days", "cost"};

typedef struct {
    double value[DIGEST_COLUMNS];
} DigestFacts;

static void add_region(CoupledRun *run, CoupledRegion region, DigestFacts facts) {
    double first = facts.value[DIGEST_ROOT_PE];
    double last = first + (region.ranks - 1) * fmax(1, facts.value[DIGEST_STRIDE]);
    if (first >= 0 && last >= first && last < INT32_MAX)
        region.span = (RankBounds){(Index)first, (Index)last};
    run->days = fmax(run->days, facts.value[DIGEST_DAYS]);
    run->cost = fmax(run->cost, facts.value[DIGEST_COST]);
    ARRAY_PUSH(run->regions, region);
}

/* Summaries in memory, and timers */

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
        ARRAY_PUSH(coupled->matters, may_matter(tally_key(tally, loop->run, i)));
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

static DigestFacts facts_of_row(const Summary *row, const SummaryLayout *columns) {
    DigestFacts facts;
    for (size_t i = 0; i < DIGEST_COLUMNS; i++) {
        size_t column = columns ? layout_find(columns, text_of(digest_columns[i])) : NOT_FOUND;
        facts.value[i] =
            column == NOT_FOUND
                ? UNKNOWN
                : number_or_unknown(text_part(row->tail, '\t', column - SUMMARY_FIXED + 1));
    }
    return facts;
}

void coupled_add(Coupled *coupled, const RunSummary *summary, const SummaryLayout *columns) {
    CoupledRun *run =
        add_run(coupled, run_index_add(&coupled->index, summary->run, summary->run), NOWHERE);
    run->is_inclusive = text_is(summary->metric, "incl_s");
    for (size_t i = 0; i < summary->rows.count; i++) {
        const Summary *row = &summary->rows.items[i];
        if (!may_matter(row->path))
            continue;
        size_t key = dict_find(&coupled->span_keys, span_key(coupled, summary->run, row->path));
        CoupledRegion region = {(uint32_t)dict_intern(&coupled->paths, row->path),
                                key == NOT_FOUND ? NO_SPAN : coupled->spans.items[key],
                                row->value[SUMMARY_MEAN],
                                row->value[SUMMARY_MAX],
                                row->value[SUMMARY_RANKS],
                                row->value[SUMMARY_THREADS]};
        add_region(run, region, facts_of_row(row, columns));
    }
}

static void read_timers(Coupled *coupled, Reader *reader) {
    Grouping grouping = {.by = BY_PATH, .metric = TEXT("incl_s"), .rule = THREADS_MAX};
    Groups groups = {.grouping = &grouping};
    RankLoop loop;
    TimerStatistics statistics;
    reader->needs_paths = true;
    rank_loop_open(&loop, reader);
    timer_statistics_begin(&statistics, &groups, &loop, NULL);
    while (rank_loop_next(&loop)) {
        rank_loop_tally(&loop);
        timer_statistics_add_rank(&statistics, &loop);
        coupled_see_rank(coupled, &loop, &statistics.tally);
    }
    timer_statistics_end(&statistics);
    rank_loop_free(&loop);
    for (size_t run = 0; run < groups.runs.count; run++) {
        RunSummary summary = statistics_of_run(&groups, run);
        coupled_add(coupled, &summary, NULL);
        run_summary_free(&summary);
    }
    groups_free(&groups);
}

/* A stream of summaries */

static DigestFacts facts_of_record(const Reader *reader, const size_t columns[]) {
    DigestFacts facts;
    for (size_t i = 0; i < DIGEST_COLUMNS; i++)
        facts.value[i] = columns[i] == NOT_FOUND ? UNKNOWN : reader_number(reader, columns[i]);
    return facts;
}

static void read_summaries(Coupled *coupled, Reader *reader) {
    size_t columns[DIGEST_COLUMNS];
    for (size_t i = 0; i < DIGEST_COLUMNS; i++)
        columns[i] = reader_find(reader, text_of(digest_columns[i]));
    const Cell *const *known = reader->known;
    while (reader_next(reader)) {
        size_t index = run_index_of(&coupled->index, reader);
        if (index == coupled->runs.count)
            add_run(coupled, coupled->index.labels.keys.items[index], reader_place(reader));
        CoupledRun *run = &coupled->runs.items[index];
        run->is_inclusive &= text_is(known[SUMMARY_METRIC]->text, "incl_s");
        if (!may_matter(reader->path->text))
            continue;
        CoupledRegion region = {
            (uint32_t)dict_intern_padded(&coupled->paths, cell_padded(reader->path)),
            NO_SPAN,
            cell_real(known[SUMMARY_MEAN]),
            cell_real(known[SUMMARY_MAX]),
            count_as_real(cell_count(known[SUMMARY_RANKS])),
            count_as_real(cell_count(known[SUMMARY_THREADS]))};
        add_region(run, region, facts_of_record(reader, columns));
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
        diag_fail(reader_place(reader), "expected the records of a coupled model, found none");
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
