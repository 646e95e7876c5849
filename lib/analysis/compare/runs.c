#include "analysis/compare/runs.h"

#include "analysis/coupled/run.h"
#include "base/print.h"

/* Tables leave the shared ends out of labels that are longer than this. */
enum { LABEL_ROOM = 24 };

const char *const statistic_names[] = {"mean", "max", "sum", NULL};

Compared compared_begin(Statistic statistic) {
    const char *name = statistic_names[statistic == STATISTIC_USUAL ? STATISTIC_MEAN : statistic];
    return (Compared){.measure = {.statistic = name},
                      .takes_maxima = statistic == STATISTIC_USUAL,
                      .column = (SummaryColumn)schema_find(KIND_SUMMARY, text_of(name))};
}

Place compared_place(const ComparedRun *run) {
    return (Place){run->file, run->regions.items[0].line};
}

/* Before 0.3.0, a run's ranks were those that were read, or else unknown. */
bool is_same_size(const RunFacts *earlier, const RunFacts *later) {
    bool was_read_ranks = !is_known(earlier->read_ranks) && earlier->ranks == later->read_ranks;
    return was_read_ranks || !is_known(earlier->ranks) ||
           (earlier->ranks == later->ranks && !(fabs(earlier->threads - later->threads) > 0));
}

/* Gathering */

static ComparedRun *add_run(Compared *compared, RunFacts facts) {
    facts.threads = facts.read_ranks = facts.steps = facts.days = facts.start_s = facts.loop_s =
        UNKNOWN;
    ComparedRun run = {.facts = facts,
                       .loop = UNKNOWN,
                       .largest_region = UNKNOWN,
                       .lowest_rank = UNKNOWN,
                       .highest_rank = UNKNOWN};
    /* Runs are mostly alike, so this saves the room that doubling would waste. */
    if (compared->runs.count)
        ARRAY_RESERVE(run.regions, ARRAY_LAST(compared->runs).regions.count);
    ARRAY_PUSH(compared->runs, run);
    return &ARRAY_LAST(compared->runs);
}

static void add_row(Compared *compared, ComparedRun *run, const Summary *row) {
    const double *value = row->value;
    size_t region = dict_intern(&compared->paths, row->path);
    double compared_value = value[compared->column];
    ARRAY_PUSH(run->regions, (Measured){(uint32_t)region, 0, compared_value, value[SUMMARY_MAX],
                                        value[SUMMARY_RANKS],
                                        quotient(value[SUMMARY_CALLS], value[SUMMARY_RANKS]),
                                        summary_other_time(row, compared->measure.metric)});
    if (!is_known(ARRAY_LAST(run->regions).calls))
        ARRAY_LAST(run->regions).calls = row->fact[FACT_RANK_CALLS];
    RunFacts *facts = &run->facts;
    run->lowest_rank =
        fmin(run->lowest_rank, fmin(value[SUMMARY_MIN_RANK], value[SUMMARY_MAX_RANK]));
    run->highest_rank =
        fmax(run->highest_rank, fmax(value[SUMMARY_MIN_RANK], value[SUMMARY_MAX_RANK]));
    facts->threads =
        fmax(facts->threads, fmax(row->fact[FACT_RUN_THREADS], value[SUMMARY_THREADS]));
    facts->read_ranks = fmax(facts->read_ranks, row->fact[FACT_READ_RANKS]);
    facts->steps = fmax(facts->steps, row->fact[FACT_STEPS]);
    facts->days = fmax(facts->days, row->fact[FACT_DAYS]);
    facts->start_s = fmax(facts->start_s, row->fact[FACT_START]);

    ARRAY_REACH(compared->samplings, region, 0);
    if (value[SUMMARY_N] > value[SUMMARY_RANKS])
        compared->samplings.items[region] |= SAMPLED_BY_THREAD;
    else if (value[SUMMARY_THREADS] > 1)
        compared->samplings.items[region] |= SAMPLED_BY_THREADED_RANK;
    if (compared->takes_maxima && summary_has_only_max(row)) {
        compared->samplings.items[region] |= ONLY_MAX;
        compared_value = value[SUMMARY_MAX];
    }
    run->has_self_times |= is_known(value[SUMMARY_SELF]);
    run->lacking += !is_known(compared_value) &&
                    (is_known(value[SUMMARY_MEAN]) || is_known(value[SUMMARY_MAX]));
    if (falling_order(value[SUMMARY_MAX], run->largest_region) < 0 &&
        !is_coupled_total(row->path)) {
        run->largest_region = value[SUMMARY_MAX];
        run->largest_path = (uint32_t)region;
    }
    if (is_coupler_loop(row->path))
        run->loop = fmax(run->loop, text_is(compared->measure.metric, "self_s")
                                        ? quotient(value[SUMMARY_INCL], value[SUMMARY_N])
                                        : compared_value);
}

static ComparedRun *run_of(Compared *compared, const Reader *reader, const Summary *row,
                           size_t *previous) {
    size_t index = run_index_of(&compared->index, reader);
    if (index == compared->runs.count) {
        RunFacts facts = {.label = compared->index.labels.keys.items[index],
                          .ranks = row->value[SUMMARY_RUN_RANKS],
                          .seconds = row->value[SUMMARY_RUN_S]};
        ComparedRun *run = add_run(compared, facts);
        run->file = reader_place(reader).file;
        run->segment = reader->segment;
        *previous = index;
    }
    ComparedRun *run = &compared->runs.items[index];
    run->is_pieced |= index != *previous || run->segment != reader->segment;
    *previous = index;
    return run;
}

/* Statistics of other records have their keys after n, and those make the path. */
static Summary row_of_statistics(const Reader *reader, Buffer *path) {
    Summary row = summary_blank();
    for (size_t column = SUMMARY_MEAN; column <= SUMMARY_SUM; column++) {
        size_t found = reader_find(reader, text_of(schema_of(KIND_SUMMARY)->columns[column].name));
        row.value[column] = found == NOT_FOUND ? UNKNOWN : reader_number(reader, found);
    }
    path->count = 0;
    for (size_t i = 0; i < reader->width; i++) {
        Text name = reader->columns.keys.items[i];
        if (schema_find(KIND_STATISTICS, name) != NOT_FOUND ||
            schema_column(KIND_STATISTICS, name)->unit == UNIT_OF_METRIC)
            continue;
        buffer_repeat(path, ';', path->count > 0);
        buffer_add(path, reader->cells[i].text.len ? reader->cells[i].text : TEXT("%00"));
    }
    row.path = path->count ? buffer_text(path) : TEXT("(all)");
    return row;
}

void compared_read(Compared *compared, Reader *reader) {
    /* Parsing these would add a tenth to the instructions. */
    const uint32_t unused = 1U << SUMMARY_PCT | 1U << SUMMARY_MIN | 1U << SUMMARY_STDEV |
                            1U << SUMMARY_EXCESS | 1U << SUMMARY_IMBAL | 1U << SUMMARY_PER_CALL |
                            1U << SUMMARY_MIN_THREAD | 1U << SUMMARY_MAX_THREAD;
    bool is_summary = reader->kind != KIND_STATISTICS;
    Buffer path = {0};
    reader_require_kind(reader, KIND_SUMMARY, is_summary ? KIND_SUMMARY : KIND_STATISTICS,
                        "pipe the timers through statsum or treemerge first");
    reader_require(reader, text_of(compared->measure.statistic));
    size_t segment = reader->segment;
    for (size_t previous = 0; reader_next(reader); segment = reader->segment) {
        if (compared->runs.count == 0)
            compared->measure.metric = arena_copy(&compared->texts, summary_metric(reader));
        if (compared->runs.count == 0 && compared->takes_maxima &&
            text_is(compared->measure.metric, "bytes")) {
            compared->column = SUMMARY_SUM;
            compared->measure.statistic = statistic_names[STATISTIC_SUM];
        }
        summary_require_metric(reader, compared->measure.metric);
        Summary row =
            is_summary ? summary_of_columns(reader, ~unused) : row_of_statistics(reader, &path);
        ComparedRun *run = run_of(compared, reader, &row, &previous);
        add_row(compared, run, &row);
        ARRAY_LAST(run->regions).line = (uint32_t)reader_place(reader).line;
    }
    ARRAY_FREE(path);
    compared->end = reader_place(reader);
    if (compared->runs.count && segment != reader->segment)
        reader_refuse(reader, "the last input has a header but no records, so its run cannot be "
                              "compared; did the step before fail?");
}

void compared_add(Compared *compared, const RunSummary *summary) {
    if (summary->rows.count == 0)
        return;
    if (compared->runs.count == 0)
        compared->measure.metric = arena_copy(&compared->texts, summary->metric);

    RunFacts facts = {.label = run_index_add(&compared->index, summary->run, summary->run),
                      .ranks = summary->run_ranks,
                      .seconds = summary->run_s};
    ComparedRun *run = add_run(compared, facts);
    for (size_t i = 0; i < summary->rows.count; i++)
        add_row(compared, run, &summary->rows.items[i]);
}

/* Repeated names */

/* A mean over fewer ranks counts for less, as the other ranks spent no time in that row. */
static void add_up(Measured *first, const Measured *repeat, SummaryColumn column) {
    double ranks = fmax(first->ranks, repeat->ranks);
    if (column == SUMMARY_MEAN && first->ranks > 0 && repeat->ranks > 0 &&
        first->ranks != repeat->ranks)
        first->value = (first->value * first->ranks + repeat->value * repeat->ranks) / ranks;
    else if (first->ranks == 0)
        first->value = repeat->value;
    else if (repeat->ranks != 0)
        first->value += repeat->value;
    first->calls =
        ranks > 0
            ? (fmax(0, first->calls * first->ranks) + fmax(0, repeat->calls * repeat->ranks)) /
                  ranks
            : first->calls + repeat->calls;
    first->ranks = ranks;
    first->other += repeat->other;
}

/* Some reports cut their names short, so that a table has several rows of one name. Two runs under
 * one label look the same, but they come in several tables or repeat every name. `kept_at` holds,
 * by region, its place in the run + 1; it is all 0 before and after. */
static bool merge_repeats(const Compared *compared, ComparedRun *run, uint32_t kept_at[],
                          Remarks *remarks) {
    Measured *regions = run->regions.items;
    Measured repeat = {0};
    size_t kept = 0;
    for (size_t i = 0; i < run->regions.count; i++) {
        uint32_t *place = &kept_at[regions[i].region];
        if (*place == 0) {
            regions[kept] = regions[i];
            *place = (uint32_t)++kept;
            continue;
        }
        if (i == kept)
            repeat = regions[i];
        add_up(&regions[*place - 1], &regions[i], compared->column);
    }
    for (size_t i = 0; i < kept; i++)
        kept_at[regions[i].region] = 0;
    size_t rows = run->regions.count;
    run->regions.count = kept;
    if (kept == rows)
        return true;
    Place place = {run->file, repeat.line};
    Text path = compared->paths.keys.items[repeat.region];
    if (run->is_pieced || (kept > 1 && rows >= 2 * kept && repeat.region == regions[0].region &&
                           repeat.line > regions[kept - 1].line))
        return refuse(remarks, place,
                      "run '%.*s' has '%.*s' twice; give two runs of one label as separate files, "
                      "or label them with the converter's --run",
                      LABEL_SHOWN(run->facts.label), SHOWN(path));
    add_note(remarks, place,
             "run '%.*s' has several rows of one name, such as '%.*s'; they are added up",
             LABEL_SHOWN(run->facts.label), SHOWN(path));
    return true;
}

/* Checks */

static bool check_values(const Compared *compared, const ComparedRun *run, Remarks *remarks) {
    size_t known = 0;
    for (size_t i = 0; i < run->regions.count; i++)
        known += is_known(run->regions.items[i].value);
    const char *statistic = compared->measure.statistic;
    bool of_max = compared->column == SUMMARY_MAX;
    if (!of_max && run->lacking > known && is_known(run->largest_region))
        return refuse(remarks, compared_place(run),
                      "run '%.*s' has no %s to compare in %zu of its %zu regions, as its report "
                      "gives none; try --stat max",
                      LABEL_SHOWN(run->facts.label), statistic, run->lacking, run->regions.count);
    if (known == 0)
        return refuse(remarks, compared_place(run),
                      "run '%.*s' has no %s to compare; try another --stat, or summarise the "
                      "per-rank reports, or a summary with the --metric that it has",
                      LABEL_SHOWN(run->facts.label), statistic);
    if (run->lacking)
        add_note(remarks, compared_place(run),
                 "run '%.*s' has no %s for %zu of its regions; try --stat %s for those",
                 LABEL_SHOWN(run->facts.label), statistic, run->lacking, of_max ? "mean" : "max");
    return true;
}

static void note_unlike_threads(const Compared *compared, Remarks *remarks) {
    for (size_t i = 0; i < compared->samplings.count; i++)
        if ((compared->samplings.items[i] & ~ONLY_MAX) ==
            (SAMPLED_BY_THREAD | SAMPLED_BY_THREADED_RANK))
            add_note(remarks, NOWHERE,
                     "for '%.*s', one run has a sample for each thread and another has one for "
                     "each rank; summarise the per-rank reports with --per-thread each",
                     SHOWN(compared->paths.keys.items[i]));
}

/* A mean cannot be held against a maximum, so a region has the same statistic in every run. */
static void take_maxima(Compared *compared, Remarks *remarks) {
    size_t regions = 0;
    for (size_t i = 0; i < compared->samplings.count; i++)
        regions += (compared->samplings.items[i] & ONLY_MAX) != 0;
    if (regions == 0)
        return;
    for (size_t i = 0; i < compared->runs.count; i++) {
        ComparedRun *run = &compared->runs.items[i];
        for (Measured *own = run->regions.items; own <= &ARRAY_LAST(run->regions); own++) {
            if (!(compared->samplings.items[own->region] & ONLY_MAX))
                continue;
            if (own->value > 0 && !is_known(own->max) && compared->left_out.len == 0)
                compared->left_out = compared->paths.keys.items[own->region];
            own->value = own->max;
        }
    }
    compared->measure.statistic =
        regions == compared->samplings.count ? "max" : "mean, or else the max,";
    add_note(remarks, NOWHERE,
             "a report gives no mean for %zu of the %zu regions, so their max is compared", regions,
             compared->samplings.count);
    if (compared->left_out.len)
        add_note(remarks, NOWHERE,
                 "regions such as '%.*s' have only a mean in one run and only a max in another, "
                 "and are not compared",
                 SHOWN(compared->left_out));
}

static bool check_runs(Compared *compared, Remarks *remarks) {
    uint32_t *kept_at = memory_allocate(compared->paths.keys.count, sizeof *kept_at);
    bool sound = true;
    for (size_t i = 0; sound && i < compared->runs.count; i++) {
        ComparedRun *run = &compared->runs.items[i];
        sound =
            merge_repeats(compared, run, kept_at, remarks) && check_values(compared, run, remarks);
        run->facts.is_part = run->highest_rank >= run->facts.ranks &&
                             run->highest_rank - run->lowest_rank < run->facts.ranks;
        run->facts.is_largest_region = !run->has_self_times && as_printed(run->facts.seconds) ==
                                                                   as_printed(run->largest_region);
    }
    free(kept_at);
    return sound;
}

/* Times per step */

static bool divide_run(ComparedRun *run, const bool is_step[], const char *per, Remarks *remarks) {
    bool found = false;
    double steps = UNKNOWN;
    for (size_t i = 0; i < run->regions.count; i++) {
        const Measured *region = &run->regions.items[i];
        found |= is_step[region->region];
        if (is_step[region->region])
            steps = fmax(steps, region->calls);
    }
    if (!found)
        return refuse(remarks, compared_place(run),
                      "--per: run '%.*s' has no region named '%s'; give the whole name of one that "
                      "is called once in each step",
                      LABEL_SHOWN(run->facts.label), per);
    if (!(steps > 0))
        return refuse(remarks, compared_place(run),
                      "--per: run '%.*s' does not say how often each rank called '%s'; try another "
                      "region, or compare runs of one length without --per",
                      LABEL_SHOWN(run->facts.label), per);
    for (size_t i = 0; i < run->regions.count; i++) {
        run->regions.items[i].value /= steps;
        run->regions.items[i].max /= steps;
    }
    run->facts.seconds /= steps;
    run->facts.start_s /= steps;
    run->facts.loop_s /= steps;
    run->loop /= steps;
    return true;
}

static bool divide_runs(Compared *compared, const char *per, Remarks *remarks) {
    Buffer encoded = {0};
    Text name = arena_copy(&compared->texts, name_encode(&encoded, text_of(per)));
    ARRAY_FREE(encoded);
    compared->measure.per = name;
    bool *is_step = memory_allocate(compared->paths.keys.count, sizeof *is_step);
    for (size_t i = 0; i < compared->paths.keys.count; i++) {
        Text own = path_name(compared->paths.keys.items[i]);
        is_step[i] = text_equal(own, name) || text_is(own, per);
    }
    bool sound = true;
    for (size_t i = 0; sound && i < compared->runs.count; i++)
        sound = divide_run(&compared->runs.items[i], is_step, per, remarks);
    free(is_step);
    return sound;
}

bool compared_check(Compared *compared, Meanings *meanings, Remarks *remarks) {
    take_maxima(compared, remarks);
    if (!check_runs(compared, remarks))
        return false;
    if (compared->runs.count < 2)
        return refuse(remarks, compared->end,
                      "expected two runs or more, found %zu; give a converter a directory for "
                      "each, as in 'drhook2tsv old new | statsum | %s', or convert each by itself "
                      "with its own --run LABEL and join the outputs, or give saved summaries as "
                      "separate files",
                      compared->runs.count, diag_tool());
    note_unlike_threads(compared, remarks);
    compared->label_ends =
        labels_shared_ends(compared->index.labels.keys.items, compared->runs.count, LABEL_ROOM);
    compared_classify(compared, meanings);
    return true;
}

bool compared_finish(Compared *compared, CompareOptions options, Remarks *remarks) {
    if (!compared_check(compared, options.meanings, remarks))
        return false;
    if (options.per)
        return divide_runs(compared, options.per, remarks);
    compared_equalise(compared, options, remarks);
    return true;
}

void compared_free(Compared *compared) {
    for (size_t i = 0; i < compared->runs.count; i++)
        ARRAY_FREE(compared->runs.items[i].regions);
    ARRAY_FREE(compared->runs);
    ARRAY_FREE(compared->samplings);
    ARRAY_FREE(compared->uses);
    ARRAY_FREE(compared->names);
    dict_free(&compared->paths);
    run_index_free(&compared->index);
    arena_free(&compared->texts);
}
