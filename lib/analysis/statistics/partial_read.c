#include "analysis/statistics/partial.h"

#include "analysis/statistics/partial_layout.h"

#include <inttypes.h>

/* The items of a part in their order. Those from RUN to GROUP repeat. */
typedef enum { BEGIN, BY, PER_THREAD, METRIC, RUN, RANKS, GROUP, END, ITEMS } Item;

typedef struct {
    Groups *groups;
    Reader *reader;
    Item last;
    uint64_t lines;
    bool has_keys; /* from the options or an earlier part */
    Run *run;
    Text label;
    Index lowest_rank;
    uint64_t ranks;
    Values values;
    Buffer text;
} Combiner;

bool partial_is_input(const Reader *reader) {
    return text_is(buffer_text(&reader->header), PARTIAL_HEADER);
}

static _Noreturn void refuse(const Combiner *combiner, const char *cause) {
    diag_fail(reader_place(combiner->reader), "%s", cause);
}

static void check_values(const Combiner *combiner) {
    if (combiner->values.malformed || text_trim(combiner->values.unread).len)
        refuse(combiner, "this part is damaged: the values are not those of its item");
}

static void require_same(const Combiner *combiner, const char *option, Text ours, Text theirs) {
    if (!text_equal(ours, theirs))
        diag_fail(reader_place(combiner->reader),
                  "parts must be made and combined with the same options: expected %s '%.*s', "
                  "found '%.*s'",
                  option, SHOWN(ours), SHOWN(theirs));
}

static void take_begin(const Combiner *combiner, Text tool) {
    if (!text_is(tool, combiner->groups->question->by == BY_PATH ? "treemerge" : "statsum"))
        diag_fail(reader_place(combiner->reader),
                  "this part has the groups of %.*s, so combine it with that tool", SHOWN(tool));
}

static void take_keys(Combiner *combiner, Text keys) {
    Question *question = combiner->groups->question;
    if (!combiner->has_keys && keys.len) {
        question->by = BY_COLUMNS;
        question->keys = arena_copy(&combiner->groups->texts, keys);
    }
    combiner->has_keys = true;
    require_same(combiner, "--by", question->keys, keys);
}

static void take_rule(const Combiner *combiner, Text rule) {
    Question *question = combiner->groups->question;
    for (size_t i = 0; thread_rule_names[i]; i++)
        if (question->rule == THREADS_UNSTATED && text_is(rule, thread_rule_names[i]))
            question->rule = (ThreadRule)i;
    if (question->rule == THREADS_UNSTATED)
        refuse(combiner, "this part is damaged: there is no such thread rule");
    require_same(combiner, "--per-thread", text_of(thread_rule_names[question->rule]), rule);
}

static void take_metric(Combiner *combiner, Text metric) {
    Groups *groups = combiner->groups;
    if (groups->question->metric.len == 0)
        groups->question->metric = arena_copy(&groups->texts, metric);
    require_same(combiner, "--metric", groups->question->metric, metric);
    uint64_t records[2] = {0};
    values_count(&combiner->values, &records[0]);
    values_count(&combiner->values, &records[1]);
    groups->measured += records[0];
    groups->unmeasured += records[1];
}

static void end_run(Combiner *combiner) {
    if (combiner->run)
        roll_end_turn(&combiner->run->roll, combiner->lowest_rank);
    combiner->run = NULL;
}

static void take_run(Combiner *combiner, Text label) {
    end_run(combiner);
    Run part = {0};
    values_run(&combiner->values, &part);
    size_t index = groups_run(combiner->groups, label);
    Run *run = combiner->run = &combiner->groups->runs.items[index];
    moments_merge(&run->wall, &part.wall);
    sum_merge(&run->self, part.self);
    run->largest_incl = fmax(run->largest_incl, part.largest_incl);
    if (part.last_thread > run->last_thread)
        run->last_thread = part.last_thread;
    combiner->label = combiner->groups->labels.keys.items[index];
    combiner->lowest_rank = INT32_MAX;
    combiner->ranks = 0;
}

static void take_ranks(Combiner *combiner) {
    do {
        Index rank = 0;
        values_index(&combiner->values, &rank);
        if (rank == NO_INDEX || combiner->values.malformed)
            refuse(combiner, "this part is damaged: expected a list of ranks");
        if (!rankset_add(&combiner->run->ranks, rank))
            diag_fail(reader_place(combiner->reader),
                      "rank %d of run '%.*s' is given twice; parts must have disjoint ranks", rank,
                      SHOWN(combiner->label));
        if (rank < combiner->lowest_rank)
            combiner->lowest_rank = rank;
        combiner->ranks++;
    } while (combiner->values.unread.len);
}

static void take_group(Combiner *combiner, Text key) {
    Group part = {0};
    Index absent = 0;
    values_group(&combiner->values, &part, &absent);
    Run *run = combiner->run;
    size_t index = run_group(run, key);
    Group *group = &run->groups.items[index];
    if (part.ranks > combiner->ranks || group->attendance.next_turn > run->roll.turns)
        refuse(combiner, "this part is damaged: a group has more ranks than its run");
    moments_merge(&group->samples, &part.samples);
    sum_merge(&group->incl, part.incl);
    sum_merge(&group->self, part.self);
    sum_merge(&group->all_threads, part.all_threads);
    count_add(&group->calls, part.calls, &combiner->reader->input.place);
    group->ranks += part.ranks;
    if (part.threads > group->threads)
        group->threads = part.threads;
    mark_present(&run->roll, &group->attendance);
    mark_absent(&group->attendance, absent);
}

static void take_end(Combiner *combiner, Text text) {
    uint64_t lines = 0;
    values_count(&combiner->values, &lines);
    if (!text_is(text, "end"))
        refuse(combiner, "this part was cut in its last line");
    if (lines != combiner->lines)
        diag_fail(reader_place(combiner->reader),
                  "this part should have %" PRIu64 " items, but has %" PRIu64, lines,
                  combiner->lines);
    end_run(combiner);
}

static bool may_follow(Item last, Item item) {
    return item == (last + 1) % ITEMS || (last == BEGIN && item == END) ||
           (last == item && (item == RANKS || item == GROUP)) || (last == GROUP && item == RUN);
}

static Item next_item(Combiner *combiner) {
    static const char *const names[ITEMS] = {"begin", "by",    "per-thread", "metric",
                                             "run",   "ranks", "group",      "end"};
    const Cell *cells = combiner->reader->cells;
    if (!text_is(cells[PARTIAL_VERSION_COLUMN].text, PARTIAL_VERSION))
        diag_fail(reader_place(combiner->reader),
                  "expected a part of version " PARTIAL_VERSION ", found version '%.*s'; is it "
                  "from a later release?",
                  SHOWN(cells[PARTIAL_VERSION_COLUMN].text));
    size_t item = 0;
    while (item < ITEMS && !text_is(cells[PARTIAL_ITEM].text, names[item]))
        item++;
    if (item == ITEMS || !may_follow(combiner->last, (Item)item))
        refuse(combiner, "the part before this line was cut, or its lines were reordered");
    combiner->lines = item == BEGIN ? 0 : combiner->lines + 1;
    return combiner->last = (Item)item;
}

static void take_item(Combiner *combiner) {
    const Cell *cells = combiner->reader->cells;
    combiner->values = (Values){.unread = cells[PARTIAL_VALUES].text};
    combiner->text.count = 0;
    Text text = name_decode(&combiner->text, cells[PARTIAL_TEXT].text);
    switch (next_item(combiner)) {
    case BEGIN:
        take_begin(combiner, text);
        break;
    case BY:
        take_keys(combiner, text);
        break;
    case PER_THREAD:
        take_rule(combiner, text);
        break;
    case METRIC:
        take_metric(combiner, text);
        break;
    case RUN:
        take_run(combiner, text);
        break;
    case RANKS:
        take_ranks(combiner);
        break;
    case GROUP:
        take_group(combiner, text);
        break;
    default:
        take_end(combiner, text);
    }
    check_values(combiner);
}

void partial_read(Groups *groups, Reader *reader) {
    Combiner combiner = {.groups = groups,
                         .reader = reader,
                         .last = END,
                         .has_keys = groups->question->by != BY_NAME};
    groups->of_timers = true;
    /* Each header stands for a part, so one that nothing follows is a part that was cut. */
    size_t parts = 0;
    while (reader_next(reader)) {
        take_item(&combiner);
        parts += combiner.last == END;
    }
    if (combiner.last != END || parts < reader->headers)
        refuse(&combiner, "a part lacks its end; it was cut");
    ARRAY_FREE(combiner.text);
}
