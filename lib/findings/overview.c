#include "analysis/statistics/select.h"
#include "findings/page/figures.h"
#include "findings/topics/topics.h"
#include "render/tables/ranks.h"
#include "render/tables/tables.h"

/* The tables that every report has. They are the filters' own, cut short. */
enum { RUNS_SHOWN = 20, OUTLIERS_SHOWN = 5, OUTLINE_ROWS = 14, BRANCH_ROWS = 200 };

/* A path is left out of a tree below this part of the first one's time. */
static const double least_branch = 0.0002;

void show_budget(Document *document, const Diagnosis *diagnosis) {
    if (diagnosis->profile.regions.count == 0 || !document->has_pictures)
        return;
    Section *section =
        add_section(document, BUDGET_SECTION, budget_table(&diagnosis->budget), SIZE_MAX);
    say(&section->caption, "Seconds per rank, with each part's largest regions. ");
    say_overlap(&section->caption, &diagnosis->budget);
    section->folds_table = true;
    add_figure(document, figure_terms);
}

void show_runs(Document *document, const Diagnosis *diagnosis) {
    const Comparison *comparison = &diagnosis->comparison;
    size_t count = comparison->runs.count;
    if (count < 2 || diagnosis->origin->kind == KIND_REQUEST ||
        diagnosis->origin->kind == KIND_MESSAGE)
        return;

    Table table = {0};
    table_columns(&table, "ranks|threads|steps|seconds|a step|<run");
    for (size_t i = count > RUNS_SHOWN ? count - RUNS_SHOWN : 0; i < count; i++) {
        const RunFacts *run = &comparison->runs.items[i];
        const Lengths *lengths = &run->lengths;
        double step_s =
            run->loop_s / run->steps * (lengths->is_scaled ? lengths->own / lengths->other : 1);
        table_number(&table, run->ranks, 0);
        table_number(&table, comparison->compared.sizes_are_cores ? run->threads : UNKNOWN, 0);
        table_number(&table, run->steps, 0);
        table_number(&table, lengths->is_scaled ? lengths->own_s : run->seconds,
                     time_places(diagnosis_run(diagnosis)->seconds));
        say(table_cell(&table), "%s", step_s > 0 ? SECONDS(step_s) : "");
        label_display(table_cell(&table), run->label, comparison->compared.label_ends,
                      RUN_LABEL_ROOM);
    }
    Section *section = add_section(document, RUNS_SECTION, table, RUNS_SHOWN);
    section->folds_table = true;
    add_figure(document, figure_runs);
    say(&section->caption, "%s",
        diagnosis_run(diagnosis)->is_largest_region
            ? "Seconds are the slowest rank's in the largest region."
            : "The time of each.");
    if (count > RUNS_SHOWN)
        say(&section->caption, " These are the last %d of %zu.", RUNS_SHOWN, count);
}

/* The first rows, without the columns that say nothing here. */
static Table brief_table(const Budget *budget, const RunSummary *summary, size_t rows, bool tree) {
    static const SummaryColumn spread[] = {SUMMARY_MIN, SUMMARY_MIN_RANK, SUMMARY_MAX_RANK};
    RunSummary brief = *summary;
    brief.rows.items = NULL;
    brief.rows.count = brief.rows.capacity = 0;
    brief.threads = UNKNOWN;
    brief.lacks_callees = false;
    bool on_all_ranks = true;
    for (size_t i = 0; i < summary->rows.count && i < rows; i++) {
        ARRAY_PUSH(brief.rows, summary->rows.items[i]);
        double *value = ARRAY_LAST(brief.rows).value;
        on_all_ranks &= !(value[SUMMARY_RANKS] < summary_ranks_read(summary));
        value[SUMMARY_STDEV] = value[SUMMARY_IMBAL] = UNKNOWN;
        value[SUMMARY_PCT] = budget_pct(budget, spread_time(summary, &summary->rows.items[i]));
        for (size_t k = 0; summary_ranks_read(summary) == 1 && k < COUNT_OF(spread); k++)
            value[spread[k]] = UNKNOWN;
        if (summary_ranks_read(summary) == 1 && value[SUMMARY_MAX] == value[SUMMARY_MEAN])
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
    Table table = summary_table(&(SummaryHeader){0}, &brief, tree, SUMMARY_RUN);
    ARRAY_FREE(brief.rows);
    return table;
}

/* The largest paths as a tree, or no rows if they all are roots. */
static RunSummary largest_branches(const RunSummary *paths, size_t rows) {
    RunSummary tree = *paths;
    tree.texts = (Arena){0};
    tree.rows.items = NULL;
    tree.rows.count = tree.rows.capacity = 0;
    bool is_tree = false;
    for (size_t i = 0; i < paths->rows.count; i++) {
        const Summary *row = &paths->rows.items[i];
        if (!(summary_time_per_rank(row) > least_branch * summary_time_per_rank(paths->rows.items)))
            continue;
        ARRAY_PUSH(tree.rows, *row);
        is_tree |= tree.rows.count <= rows && path_depth(row->path) > 1;
    }
    tree.rows.count = is_tree ? tree.rows.count : 0;
    Remarks unshown = {0};
    select_rows(&(Selection){.tree = true, .top = rows, .threshold = UNKNOWN, .sort = SUMMARY_RUN},
                &tree, &unshown);
    remarks_free(&unshown);
    tree.all_rows = paths->rows.count;
    return tree;
}

static void figure_tree(Buffer *out, const Diagnosis *diagnosis) {
    RunSummary tree = largest_branches(&diagnosis->paths, BRANCH_ROWS);
    if (diagnosis->profile.shape == SHAPE_TREE && !diagnosis->profile.is_of_maxima)
        draw_flames(out, diagnosis, &tree);
    draw_folding_tree(out, &tree);
    run_summary_free(&tree);
}

void show_regions(Document *document, const Diagnosis *diagnosis) {
    if (diagnosis->regions.rows.count == 0 || diagnosis->has_only_components ||
        diagnosis->is_for_one_line)
        return;
    RunSummary outline = largest_branches(&diagnosis->paths, OUTLINE_ROWS);
    if (diagnosis->has_self || outline.rows.count == 0 || document->has_pictures) {
        Table table = brief_table(&diagnosis->budget, &diagnosis->regions, ROWS_SHOWN, false);
        Section *section = add_section(document, REGIONS_SECTION, table, ROWS_SHOWN);
        say(&section->caption, "Seconds per rank, %s callees.",
            diagnosis->has_self ? "without" : "with");
        section->folds_table = true;
        add_figure(document, figure_regions);
    }
    if (outline.rows.count) {
        Table table = brief_table(&diagnosis->budget, &outline, outline.rows.count, true);
        Section *section = add_section(document, "Call tree", table, TABLE_ROWS_MAX);
        say(&section->caption, "Seconds per rank, with callees.");
        if (outline.has_cut_callees && diagnosis->has_self)
            say(&section->caption, " The column self includes callees that have no row.");
        section->folds_table = true;
        add_figure(document, figure_tree);
    }
    run_summary_free(&outline);
}

void show_ranks(Document *document, const Diagnosis *diagnosis) {
    const RunBalance *balance = &diagnosis->balance;
    if (!diagnosis->ranks)
        return;
    Section *section = add_section(document, RANKS_SECTION, balance_table(balance), ROWS_SHOWN);
    say(&section->caption,
        "Seconds per rank, start-up included; span is the slowest rank's total. Load balance (LB) "
        "x communication efficiency (CE) = parallel efficiency (PE).");
    add_figure(document, figure_ranks);

    add_section(document, UNEVEN_SECTION, (Table){0}, 0);
    add_figure(document, figure_uneven_work);
    if (diagnosis->outliers.rows.count) {
        section = add_section(document, OUTLIERS_SECTION, outlier_table(&diagnosis->outliers),
                              OUTLIERS_SHOWN);
        say(&section->caption, "Both figures are against the median rank.");
    }
}
