#include "render/report/sections.h"

#include "render/balance_table.h"
#include "render/blame_table.h"
#include "render/gate_table.h"
#include "render/layout_table.h"
#include "render/outlier_table.h"
#include "render/rank_phrases.h"
#include "render/report/words.h"
#include "render/run_phrases.h"
#include "render/scaling_table.h"
#include "render/summary_table.h"

enum { RUNS_SHOWN = 20, TABLE_ROWS_MAX = 24, OUTLIERS_SHOWN = 5 };

/* Keeps at most so many rows, and returns the caption. */
static Buffer *add_section(Document *document, SectionKind kind, const char *title, Table table,
                           size_t rows) {
    Section *section = &document->sections[kind];
    *section = (Section){title, .table = table};
    if (table_rows(&table) > rows) {
        buffer_format(&section->caption, "The first %zu of %zu rows. ", rows, table_rows(&table));
        section->table.starts.count = (rows + 1) * table.columns.count;
        section->table.text.count = table.starts.items[section->table.starts.count];
    }
    return &section->caption;
}

/* Runs */

static void add_runs(Document *document, const Comparison *comparison) {
    const RunFacts *runs = comparison->runs.items;
    size_t count = comparison->runs.count;
    size_t first = count > RUNS_SHOWN ? count - RUNS_SHOWN : 0;
    double longest = 0;
    for (size_t i = first; i < count; i++)
        longest = fmax(longest, runs[i].seconds);
    Table table = {0};
    table_column(&table, "ranks", ALIGN_RIGHT);
    table_column(&table, "seconds", ALIGN_RIGHT);
    table_column(&table, "run", ALIGN_LEFT);
    for (size_t i = first; i < count; i++) {
        table_number(&table, runs[i].ranks, 0);
        table_number(&table, runs[i].seconds, time_places(longest));
        say_run(table_cell(&table), "", comparison, runs[i].label);
    }
    Buffer *caption = add_section(document, SECTION_RUNS, "Runs", table, RUNS_SHOWN);
    say(caption, runs[0].is_largest_region
                     ? "The slowest rank's time in the time loop, or else in the largest region."
                     : "The time of each.");
    if (first)
        buffer_format(caption, " These are the last %d of %zu.", RUNS_SHOWN, count);
}

static void add_comparison(Document *document, const Comparison *comparison) {
    Buffer *caption = NULL;
    if (comparison->kind == COMPARED_BY_SIZE) {
        caption = add_section(document, SECTION_COMPARISON, "Scaling",
                              loss_table(&comparison->scaling), ROWS_SHOWN);
        say(caption, "What each region loses against perfect scaling, as the ");
        phrase_measure(caption, comparison->scaling.measure);
    } else if (comparison->kind == COMPARED_WITH_HISTORY && comparison->verdicts.rows.count > 1) {
        caption = add_section(document, SECTION_COMPARISON, "Changes",
                              verdicts_table(&comparison->verdicts), TABLE_ROWS_MAX);
        say(caption, "The last run against those before it; regions give the ");
        phrase_measure(caption, comparison->verdicts.measure);
    }
    if (caption)
        say(caption, ".");
}

/* Regions */

/* The first rows, without the columns that say nothing here. */
static Table brief_table(const RunSummary *summary, size_t rows, bool tree) {
    static const SummaryColumn spread[] = {SUMMARY_MIN, SUMMARY_MIN_RANK, SUMMARY_MAX_RANK};
    RunSummary brief = *summary;
    brief.rows.items = NULL;
    brief.rows.count = brief.rows.capacity = 0;
    brief.threads = UNKNOWN;
    bool on_all_ranks = true;
    for (size_t i = 0; i < summary->rows.count && i < rows; i++) {
        ARRAY_PUSH(brief.rows, summary->rows.items[i]);
        double *value = ARRAY_LAST(brief.rows).value;
        on_all_ranks &= !(value[SUMMARY_RANKS] < summary->run_ranks);
        value[SUMMARY_STDEV] = value[SUMMARY_IMBAL] = UNKNOWN;
        for (size_t k = 0; summary->run_ranks == 1 && k < COUNT_OF(spread); k++)
            value[spread[k]] = UNKNOWN;
        if (summary->run_ranks == 1 && value[SUMMARY_MAX] == value[SUMMARY_MEAN])
            value[SUMMARY_MAX] = UNKNOWN;
    }
    for (size_t i = 0; i < brief.rows.count; i++) {
        double *value = brief.rows.items[i].value;
        value[SUMMARY_RANKS] = on_all_ranks ? UNKNOWN : value[SUMMARY_RANKS];
        /* A tree needs n for its self times, and shows it if it differs from the ranks. */
        if (tree && is_known(value[SUMMARY_SELF]))
            value[SUMMARY_RANKS] = summary->rows.items[i].value[SUMMARY_RANKS];
        else
            value[SUMMARY_N] = UNKNOWN;
    }
    Table table = summary_table(&(SummaryLayout){0}, &brief, tree, SUMMARY_RUN);
    ARRAY_FREE(brief.rows);
    return table;
}

static void add_regions(Document *document, const Diagnosis *diagnosis) {
    const RunSummary *regions = &diagnosis->regions;
    const RunSummary *outline = &diagnosis->outline;
    if (diagnosis->has_self || outline->rows.count == 0) {
        Buffer *caption = add_section(document, SECTION_REGIONS, "Largest regions",
                                      brief_table(regions, ROWS_SHOWN, false), ROWS_SHOWN);
        say(caption, diagnosis->has_self ? "Seconds per rank, without callees."
                                         : "Seconds per rank, with callees.");
    }
    if (outline->rows.count) {
        Buffer *caption =
            add_section(document, SECTION_TREE, "Call tree",
                        brief_table(outline, outline->rows.count, true), TABLE_ROWS_MAX);
        say(caption, "Seconds per rank, with callees.");
        if (outline->has_cut_callees && diagnosis->has_self)
            say(caption, " The column self includes callees that have no row.");
    }
}

/* Ranks */

static void add_ranks(Document *document, const Diagnosis *diagnosis) {
    say(add_section(document, SECTION_BALANCE, "Work and communication",
                    balance_table(&diagnosis->balance), ROWS_SHOWN),
        "Seconds per rank. Load balance (LB) x communication efficiency (CE) = parallel efficiency "
        "(PE).");
    if (diagnosis_finding(diagnosis, TOPIC_SLOW_RANKS) ||
        diagnosis_finding(diagnosis, TOPIC_ODD_RANK))
        say(add_section(document, SECTION_OUTLIERS, "Ranks that stand out",
                        outlier_table(&diagnosis->outliers), OUTLIERS_SHOWN),
            "Both figures are against the median rank.");
}

static void add_layout(Document *document, const Layout *layout) {
    say(add_section(document, SECTION_COMPONENTS, "Components", components_table(layout),
                    TABLE_ROWS_MAX),
        "TOT is the time loop.");
    if (layout->ranges.count > 1)
        say(add_section(document, SECTION_RANGES, "Layout", ranges_table(layout), TABLE_ROWS_MAX),
            "Components that share ranks run in turn. Idle time includes the exchange of fields.");
}

static void add_messages(Document *document, const Diagnosis *diagnosis) {
    Text unit = diagnosis->latencies.unit;
    const char *in_unit = text_is(unit, "s")      ? ", in seconds."
                          : text_is(unit, "tick") ? ", in ticks."
                                                  : ".";
    if (diagnosis->latencies.rows.count)
        buffer_format(add_section(document, SECTION_LATENCIES, "Latencies",
                                  summary_table(&diagnosis->latency_layout, &diagnosis->latencies,
                                                false, SUMMARY_RUN),
                                  ROWS_SHOWN),
                      "From the posting of a send to the end of its receive%s", in_unit);
    if (diagnosis->blame.senders.count)
        buffer_format(add_section(document, SECTION_BLAME, "Late senders",
                                  blame_table(&diagnosis->blame), ROWS_SHOWN),
                      "How long receives were posted before each rank sent%s", in_unit);
}

void add_sections(Document *document, const Diagnosis *diagnosis) {
    if (diagnosis->comparison.runs.count > 1)
        add_runs(document, &diagnosis->comparison);
    add_comparison(document, &diagnosis->comparison);
    if (diagnosis->has_layout)
        add_layout(document, &diagnosis->layout);
    if (diagnosis->regions.rows.count && !diagnosis_is_layout_only(diagnosis))
        add_regions(document, diagnosis);
    if (diagnosis->has_ranks)
        add_ranks(document, diagnosis);
    add_messages(document, diagnosis);
}
