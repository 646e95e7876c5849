#include "analysis/trees/invert.h"

#include "analysis/statistics/of_summaries.h"
#include "analysis/statistics/select.h"
#include "base/output.h"
#include "analysis/ranks/loop.h"
#include "stream/timer.h"
#include "stream/tree.h"

/* A node on one thread. */
typedef struct {
    Sum incl, self;
    Count calls;
} Times;

/* One rank. Its threads are the roots of one tree, named by their numbers. */
typedef struct {
    Reader *reader;
    Dict labels;
    ARRAY(RankSet) seen; /* by run */
    RankCursor cursor;
    Tree tree;
    ARRAY(Times) times;
    ARRAY(double) weights;
    bool has_self;
    Place first_place;
    TimerRank rank;
    Buffer wall, numbers, path;
} Inversion;

static void write_node(Inversion *inversion, size_t node, Index thread) {
    const Times *times = &inversion->times.items[node];
    char *calls = buffer_room(&inversion->numbers, 3 * (size_t)PRINT_MAX);
    char *incl = times->calls.unknown ? calls : put_count(calls, times->calls.value);
    char *self = put_real(incl, sum_value(times->incl), COMPUTED_PLACES);
    char *end = put_real(self, sum_value(times->self), COMPUTED_PLACES);
    Text path = tree_path(&inversion->tree, node, &inversion->path);
    text_skip_past(&path, TEXT(";"));
    timer_add(output_buffer(), &inversion->rank,
              &(Timer){thread, text_between(calls, incl), text_between(incl, self),
                       text_between(self, end), tree_name(&inversion->tree, node), path});
    output_end_line();
}

static void end_rank(Inversion *inversion) {
    const Tree *tree = &inversion->tree;
    if (tree_size(tree) == 0)
        return;
    if (!inversion->has_self)
        diag_fail(inversion->first_place,
                  "rank %d has no self times, which a flat report cannot give, so there is nothing "
                  "to invert; try statsum --metric incl_s",
                  inversion->cursor.rank);
    inversion->weights.count = 0;
    for (size_t node = 0; node < tree_size(tree); node++)
        ARRAY_PUSH(inversion->weights,
                   tree_parent(tree, node) == NO_PARENT
                       ? -number_or_unknown(tree_name(tree, node))
                       : as_printed(sum_value(inversion->times.items[node].incl)));
    size_t *order = tree_preorder(tree, inversion->weights.items);
    timer_rank_set(&inversion->rank, inversion->cursor.run, inversion->cursor.rank,
                   buffer_text(&inversion->wall));
    Index thread = NO_INDEX;
    for (size_t i = 0; i < tree_size(tree); i++) {
        if (tree_parent(tree, order[i]) != NO_PARENT)
            write_node(inversion, order[i], thread);
        else
            thread = number_leading_index(tree_name(tree, order[i]));
    }
    free(order);
    tree_clear(&inversion->tree);
    inversion->times.count = 0;
}

static void begin_rank(Inversion *inversion) {
    const Reader *reader = inversion->reader;
    end_rank(inversion);
    size_t run = dict_intern(&inversion->labels, reader->run->text);
    ARRAY_REACH(inversion->seen, run, (RankSet){0});
    rank_begin(&inversion->cursor, reader, inversion->labels.keys.items[run],
               &inversion->seen.items[run]);
    inversion->has_self = false;
    inversion->first_place = reader_place(reader);
    inversion->wall.count = 0;
}

static void take_timer(Inversion *inversion) {
    const Reader *reader = inversion->reader;
    if (!rank_goes_on(&inversion->cursor, reader))
        begin_rank(inversion);
    Numeral wall;
    if (inversion->wall.count == 0 && numeral_parse(reader->known[TIMER_WALL]->text, &wall))
        buffer_extend_to(&inversion->wall,
                         put_numeral(buffer_room(&inversion->wall, PRINT_MAX), &wall));
    double self = cell_real(reader->known[TIMER_SELF]);
    inversion->has_self |= is_known(self);

    print_index(&inversion->numbers, cell_index(reader->known[TIMER_THREAD]));
    size_t node = tree_child(&inversion->tree, NO_PARENT, buffer_text(&inversion->numbers));
    inversion->numbers.count = 0;
    for (Text callers = reader_whole_path(reader); callers.len;) {
        node = tree_child(&inversion->tree, node, path_pop(&callers));
        ARRAY_REACH(inversion->times, node, (Times){0});
        Times *times = &inversion->times.items[node];
        sum_add(&times->incl, self);
        count_add(&times->calls, cell_count(reader->known[TIMER_CALLS]), &reader->input.place);
    }
    sum_add(&inversion->times.items[node].self, self);
}

void invert_timers(Reader *reader) {
    Inversion inversion = {.reader = reader};
    reader->needs_paths = true;
    schema_add_header(&inversion.path, KIND_TIMER);
    output_header(buffer_text(&inversion.path));
    while (reader_next(reader))
        take_timer(&inversion);
    end_rank(&inversion);

    for (size_t i = 0; i < inversion.seen.count; i++)
        rankset_free(&inversion.seen.items[i]);
    dict_free(&inversion.labels);
    tree_free(&inversion.tree);
    timer_rank_free(&inversion.rank);
    ARRAY_FREE(inversion.seen);
    ARRAY_FREE(inversion.times);
    ARRAY_FREE(inversion.weights);
    ARRAY_FREE(inversion.wall);
    ARRAY_FREE(inversion.numbers);
    ARRAY_FREE(inversion.path);
}

void invert_summaries(Reader *reader) {
    Question question = {.by = BY_PATH, .metric = TEXT("incl_s")};
    Regrouping regrouping = {.question = &question, .inverts = true};
    Selection all = SELECT_ALL;
    all.tree = true;
    regroup_read(&regrouping, reader);
    summary_write_header(&regrouping.layout);
    for (size_t run = 0; run < regrouping.runs.count; run++) {
        RunSummary summary = regroup_run(&regrouping, run);
        select_rows(&all, &summary);
        summary_write(&regrouping.layout, &summary);
        run_summary_free(&summary);
    }
    regroup_free(&regrouping);
}
