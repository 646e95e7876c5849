#include "analysis/statistics/select.h"

#include "base/print.h"
#include "stream/tree.h"

typedef struct {
    double value; /* the largest comes first */
    Text text;    /* among equal values, the lowest comes first */
    const Summary *row;
} Ranked;

/* Numbers in their order, and before other text. */
static int compare_keys(Text left, Text right) {
    Parts lefts = parts_of(left, '\t');
    Parts rights = parts_of(right, '\t');
    int order = 0;
    for (Text a, b; !order && parts_next(&lefts, &a) && parts_next(&rights, &b);) {
        order = text_equal(a, b) ? 0 : falling_order(-number_or_unknown(a), -number_or_unknown(b));
        order = order ? order : text_compare(a, b);
    }
    return order;
}

COMPARISON(compare_ranked, Ranked) {
    int order = falling_order(a->value, b->value);
    order = order ? order : text_compare(a->text, b->text);
    order = order || !a->row->key.len ? order : compare_keys(a->row->key, b->row->key);
    return order ? order : text_compare(a->row->path, b->row->path);
}

/* Sums cannot be set against rows that have none. */
static double usual_value(const Summary *row, bool by_sum) {
    return as_printed(by_sum && is_known(row->value[SUMMARY_SUM]) ? row->value[SUMMARY_SUM]
                                                                  : summary_time_per_rank(row));
}

static Ranked rank_row(const Selection *selection, const Summary *row, bool by_sum) {
    const double *value = row->value;
    if (selection->sort == SUMMARY_RUN)
        return (Ranked){.value = usual_value(row, by_sum), .row = row};
    if (selection->sort == SUMMARY_PER_CALL)
        return (Ranked){.value = as_printed(1000 * value[SUMMARY_PER_CALL]), .row = row};
    if (selection->sort < SUMMARY_FIXED)
        return (Ranked){.value = as_printed(value[selection->sort]), .row = row};
    Text field = text_part(row->tail, '\t', selection->sort - SUMMARY_FIXED + 1);
    double number = number_or_unknown(field);
    if (selection->sort_rises)
        number = row->key.len ? -number : UNKNOWN;
    return (Ranked){number, field, row};
}

static bool passes(Selection *selection, const Summary *row, double least_mean) {
    if (selection->matcher.patterns.count) {
        if (!matcher_matches(&selection->matcher, row->name, row->path))
            return false;
        selection->matched = true;
    }
    return (!selection->depth || path_depth(row->path) <= selection->depth) &&
           (!is_known(least_mean) || as_printed(summary_time_per_rank(row)) > least_mean);
}

typedef struct {
    const Summary *row; /* NULL for an ancestor that has none */
    bool kept;
    double cut_self; /* of its descendants that are not kept */
} Node;

/* Keeps the ancestors of what is kept, gives them the time of what is not, and orders the tree. */
static void arrange_tree(const Ranked ranked[], const bool chosen[], RunSummary *summary,
                         RunSummary *arranged) {
    Tree tree = {0};
    ARRAY(Node) nodes = {0};
    ARRAY(double) weights = {0};
    for (size_t i = 0; i < summary->rows.count; i++) {
        size_t node = tree_node(&tree, ranked[i].row->path);
        /* Until an ancestor's own row comes, it goes where its first descendant would. */
        ARRAY_REACH(nodes, node, (Node){0});
        ARRAY_REACH(weights, node, -(double)i);
        nodes.items[node] = (Node){ranked[i].row, chosen[i], 0};
        weights.items[node] = -(double)i;
    }
    for (size_t i = nodes.count; i-- > 0;) {
        Node *node = &nodes.items[i];
        if (tree_parent(&tree, i) == NO_PARENT)
            continue;
        Node *parent = &nodes.items[tree_parent(&tree, i)];
        parent->kept |= node->kept;
        if (!node->kept || !node->row)
            parent->cut_self += node->cut_self + (node->row ? node->row->value[SUMMARY_SELF] : 0);
    }
    size_t *order = tree_preorder(&tree, weights.items);
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = &nodes.items[order[i]];
        if (!node->kept || !node->row)
            continue;
        ARRAY_PUSH(arranged->rows, *node->row);
        if (node->cut_self != 0) {
            summary->has_cut_callees = true;
            ARRAY_LAST(arranged->rows).value[SUMMARY_SELF] += node->cut_self;
            ARRAY_LAST(arranged->rows).places[SUMMARY_SELF] = 0;
        }
    }
    free(order);
    ARRAY_FREE(nodes);
    ARRAY_FREE(weights);
    tree_free(&tree);
}

static bool find_least(const Selection *selection, const RunSummary *summary, double *least,
                       Remarks *remarks) {
    *least = as_printed(summary->run_s * selection->threshold / 100);
    if (is_known(selection->threshold) && !is_known(summary->run_s))
        return refuse_option(remarks,
                             "--threshold cannot apply: the time of run '%.*s' is not known",
                             SHOWN(summary->run));
    return true;
}

static void note_empty_column(const Selection *selection, Remarks *remarks) {
    if (selection->sort == SUMMARY_METRIC || selection->sort >= SUMMARY_FIXED)
        add_note(
            remarks, NOWHERE,
            "--sort: that column does not tell the rows apart, so they are in the usual order");
    else
        add_note(remarks, NOWHERE,
                 "--sort: no row has a value for %s, so the rows are in the usual order; the "
                 "per-rank reports "
                 "give every column, and a summary keeps its own under treemerge or --metric",
                 schema_of(KIND_SUMMARY)->columns[selection->sort].name);
}

static Ranked *rank_rows(const Selection *selection, const RunSummary *summary, Remarks *remarks) {
    const Summary *rows = summary->rows.items;
    size_t count = summary->rows.count;
    bool by_sum = true;
    bool has_only_max = false;
    for (size_t i = 0; i < count; i++) {
        by_sum &=
            is_known(rows[i].value[SUMMARY_SUM]) || !is_known(summary_time_per_rank(&rows[i]));
        has_only_max |= summary_has_only_max(&rows[i]);
    }
    Ranked *ranked = memory_allocate(count, sizeof *ranked);
    bool is_empty = selection->sort != SUMMARY_RUN && count > 0;
    for (size_t i = 0; i < count; i++) {
        ranked[i] = rank_row(selection, &rows[i], by_sum);
        is_empty &= !is_known(ranked[i].value) && ranked[i].text.len == 0;
    }
    for (size_t i = 0; is_empty && i < count; i++)
        ranked[i].value = usual_value(&rows[i], by_sum);
    if (is_empty)
        note_empty_column(selection, remarks);
    if (has_only_max &&
        (is_empty || selection->sort == SUMMARY_RUN || is_known(selection->threshold)))
        add_note(remarks, NOWHERE,
                 "where the report gives no mean, rows are ordered and selected by max");
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    return ranked;
}

static bool lacks_callees(const RunSummary *summary) {
    double self = 0;
    double largest = 0;
    for (size_t i = 0; i < summary->rows.count; i++) {
        self += summary->rows.items[i].value[SUMMARY_SELF];
        largest = fmax(largest, summary->rows.items[i].value[SUMMARY_INCL]);
    }
    return largest > 1.25 * self;
}

bool select_rows(Selection *selection, RunSummary *summary, Remarks *remarks) {
    size_t count = summary->all_rows = summary->rows.count;
    double least_mean = UNKNOWN;
    summary->threshold = selection->threshold;
    summary->lacks_callees = lacks_callees(summary);
    if (!find_least(selection, summary, &least_mean, remarks))
        return false;
    Ranked *ranked = rank_rows(selection, summary, remarks);
    bool *chosen = memory_allocate(count, sizeof *chosen);
    for (size_t i = 0, taken = 0; i < count && (!selection->top || taken < selection->top); i++) {
        chosen[i] = passes(selection, ranked[i].row, least_mean);
        taken += chosen[i];
        if (chosen[i] && selection->room && taken > selection->room) {
            chosen[i] = false;
            summary->rows_without_room++;
        }
    }

    RunSummary arranged = {0};
    if (selection->tree)
        arrange_tree(ranked, chosen, summary, &arranged);
    for (size_t i = 0; !selection->tree && i < count; i++)
        if (chosen[i])
            ARRAY_PUSH(arranged.rows, *ranked[i].row);
    ARRAY_FREE(summary->rows);
    summary->rows = arranged.rows;
    free(ranked);
    free(chosen);
    return true;
}

COMPARISON(compare_groups, RankedGroup) {
    return THEN(falling_order(a->value, b->value), compare_keys(*a->key, *b->key));
}

bool select_groups_begin(SelectedGroups *selected, Selection *selection, Groups *groups, size_t run,
                         Remarks *remarks) {
    *selected = (SelectedGroups){.selection = selection, .rows = run_rows_begin(groups, run)};
    Run *held = selected->rows.run;
    dict_keep_only_keys(&held->keys);
    selected->ranked = memory_allocate(held->groups.count, sizeof *selected->ranked);
    for (size_t i = 0; i < held->groups.count; i++)
        selected->ranked[i] = (RankedGroup){as_printed(moments_sum(&held->groups.items[i].samples)),
                                            &held->keys.keys.items[i]};
    qsort(selected->ranked, held->groups.count, sizeof *selected->ranked, compare_groups);
    return find_least(selection, &selected->rows.summary, &selected->least, remarks);
}

bool select_groups_next(SelectedGroups *selected, Summary *row) {
    const Run *run = selected->rows.run;
    size_t top = selected->selection->top;
    while (selected->next < run->groups.count && (!top || selected->taken < top)) {
        *row = run_rows_get(&selected->rows, (size_t)(selected->ranked[selected->next++].key -
                                                      run->keys.keys.items));
        if (passes(selected->selection, row, selected->least)) {
            selected->taken++;
            return true;
        }
    }
    return false;
}

void select_groups_free(SelectedGroups *selected) {
    ARRAY_FREE(selected->rows.tail);
    free(selected->ranked);
}
