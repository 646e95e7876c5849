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
        order = falling_order(-number_or_unknown(a), -number_or_unknown(b));
        order = order ? order : text_compare(a, b);
    }
    return order;
}

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left;
    const Ranked *b = right;
    int order = falling_order(a->value, b->value);
    order = order ? order : text_compare(a->text, b->text);
    order = order || !a->row->key.len ? order : compare_keys(a->row->key, b->row->key);
    return order ? order : text_compare(a->row->path, b->row->path);
}

static Ranked rank_row(const Selection *selection, const Summary *row) {
    const double *value = row->value;
    if (selection->sort == SUMMARY_RUN) {
        double size = is_known(value[SUMMARY_SUM]) ? value[SUMMARY_SUM] : value[SUMMARY_MEAN];
        return (Ranked){.value = as_printed(is_known(size) ? size : value[SUMMARY_MAX]),
                        .row = row};
    }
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
           (!is_known(least_mean) || as_printed(row->value[SUMMARY_MEAN]) > least_mean);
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

bool select_rows(Selection *selection, RunSummary *summary) {
    size_t count = summary->all_rows = summary->rows.count;
    summary->threshold = selection->threshold;
    if (is_known(selection->threshold) && !is_known(summary->run_s))
        return diag_misuse("--threshold cannot apply: the time of run '%.*s' is not known",
                           SHOWN(summary->run));
    double least_mean = as_printed(summary->run_s * selection->threshold / 100);

    Ranked *ranked = memory_allocate(count, sizeof *ranked);
    for (size_t i = 0; i < count; i++)
        ranked[i] = rank_row(selection, &summary->rows.items[i]);
    qsort(ranked, count, sizeof *ranked, compare_ranked);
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
