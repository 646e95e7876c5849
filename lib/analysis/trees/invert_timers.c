#include "analysis/trees/invert.h"

static void add_record(InvertedRank *inverted, const Reader *reader) {
    Numeral wall;
    if (inverted->wall.count == 0 && numeral_parse(reader->known[TIMER_WALL]->text, &wall))
        buffer_extend_to(&inverted->wall,
                         put_numeral(buffer_room(&inverted->wall, PRINT_MAX), &wall));
    double self = cell_real(reader->known[TIMER_SELF]);
    print_index(&inverted->numbers, cell_index(reader->known[TIMER_THREAD]));
    size_t node = tree_child(&inverted->tree, NO_PARENT, buffer_text(&inverted->numbers));
    inverted->numbers.count = 0;
    for (Text callers = reader_whole_path(reader); callers.len;) {
        node = tree_child(&inverted->tree, node, path_pop(&callers));
        ARRAY_REACH(inverted->times, node, (InvertedTimes){0});
        InvertedTimes *times = &inverted->times.items[node];
        sum_add(&times->incl, self);
        count_add(&times->calls, cell_count(reader->known[TIMER_CALLS]), &reader->input.place);
    }
    sum_add(&inverted->times.items[node].self, self);
}

/* Threads go by rising number, and regions by falling time. */
static void order_nodes(InvertedRank *inverted) {
    const Tree *tree = &inverted->tree;
    double *weights = memory_allocate(tree_size(tree), sizeof *weights);
    for (size_t node = 0; node < tree_size(tree); node++)
        weights[node] = tree_parent(tree, node) == NO_PARENT
                            ? -number_or_unknown(tree_name(tree, node))
                            : as_printed(sum_value(inverted->times.items[node].incl));
    free(inverted->order);
    inverted->order = tree_preorder(tree, weights);
    inverted->next = 0;
    free(weights);
}

void inverted_take_facts(InvertedRank *inverted, const RankLoop *loop, Output *out) {
    Buffer names = {0};
    inverted->facts.count = 0;
    for (size_t i = 0; i < RUN_FACTS && !out->omits_headers; i++) {
        if (!reader_has(loop->reader, loop->reader->facts[i]))
            continue;
        buffer_format(&names, "\t%s", fact_name((Fact)i));
        buffer_format(&inverted->facts, "\t%.*s", SHOWN(loop->reader->facts[i]->text));
    }
    if (!inverted->has_header ||
        !text_equal(buffer_text(&names), buffer_text(&inverted->fact_names)))
        record_header(out, KIND_TIMER, buffer_text(&names));
    inverted->has_header = true;
    ARRAY_FREE(inverted->fact_names);
    inverted->fact_names = names;
}

bool invert_rank(InvertedRank *inverted, RankLoop *loop) {
    const Reader *reader = loop->reader;
    Place place = reader_place(reader);
    bool has_self = false;
    tree_clear(&inverted->tree);
    inverted->times.count = inverted->wall.count = 0;
    do {
        has_self |= reader->known[TIMER_SELF]->text.len > 0;
        add_record(inverted, reader);
    } while (rank_loop_next_record(loop));
    if (!has_self)
        return refuse(
            reader->remarks, place,
            "rank %d has no self times, which a flat report cannot give, so there is nothing "
            "to invert; try statsum --metric incl_s",
            loop->rank);
    order_nodes(inverted);
    timer_rank_set(&inverted->rank, loop->label, loop->rank, buffer_text(&inverted->wall));
    return true;
}

bool inverted_next(InvertedRank *inverted, Timer *timer) {
    const Tree *tree = &inverted->tree;
    if (inverted->next == tree_size(tree))
        return false;
    size_t node = inverted->order[inverted->next++];
    /* A thread always has a region below it. */
    if (tree_parent(tree, node) == NO_PARENT) {
        inverted->thread = number_leading_index(tree_name(tree, node));
        node = inverted->order[inverted->next++];
    }
    const InvertedTimes *times = &inverted->times.items[node];
    char *calls = buffer_room(&inverted->numbers, 3 * (size_t)PRINT_MAX);
    char *incl = times->calls.unknown ? calls : put_count(calls, times->calls.value);
    char *self = put_real(incl, sum_value(times->incl), COMPUTED_PLACES);
    char *end = put_real(self, sum_value(times->self), COMPUTED_PLACES);
    Text path = tree_path(tree, node, &inverted->path);
    text_skip_past(&path, TEXT(";"));
    *timer = (Timer){inverted->thread,        text_between(calls, incl), text_between(incl, self),
                     text_between(self, end), tree_name(tree, node),     path};
    return true;
}

void inverted_free(InvertedRank *inverted) {
    timer_rank_free(&inverted->rank);
    tree_free(&inverted->tree);
    free(inverted->order);
    ARRAY_FREE(inverted->times);
    ARRAY_FREE(inverted->wall);
    ARRAY_FREE(inverted->numbers);
    ARRAY_FREE(inverted->path);
    ARRAY_FREE(inverted->facts);
    ARRAY_FREE(inverted->fact_names);
}
