#include <inttypes.h>

#include "analysis/statistics/partial.h"
#include "stream/summary.h"

/* The items of a part in their order. Those from RUN to GROUP repeat. */
typedef enum { BEGIN, BY, PER_THREAD, METRIC, RUN, STATED, RANKS, GROUP, END, ITEMS } Item;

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
    Values values; /* of the present item */
    Text text;     /* likewise, in `decoded` */
    Buffer decoded;
} PartReader;

bool partial_is_input(const Reader *reader) {
    return text_is(buffer_text(&reader->header), PARTIAL_HEADER);
}

static void require_same(const PartReader *parts, const char *option, Text ours, Text theirs) {
    if (!text_equal(ours, theirs))
        reader_refuse(parts->reader,
                      "parts must be made and combined with the same options: expected %s '%.*s', "
                      "found '%.*s'",
                      option, SHOWN(ours), SHOWN(theirs));
}

static void take_begin(PartReader *parts) {
    if (!text_is(parts->text, parts->groups->grouping->by == BY_PATH ? "treemerge" : "statsum"))
        reader_refuse(parts->reader,
                      "this part has the groups of %.*s, so combine it with that tool",
                      SHOWN(parts->text));
}

static void take_keys(PartReader *parts) {
    Grouping *grouping = parts->groups->grouping;
    if (!parts->has_keys && parts->text.len) {
        grouping->by = BY_COLUMNS;
        grouping->keys = arena_copy(&parts->groups->texts, parts->text);
    }
    parts->has_keys = true;
    require_same(parts, "--by", grouping->keys, parts->text);
}

static void take_rule(PartReader *parts) {
    Grouping *grouping = parts->groups->grouping;
    for (size_t i = 0; thread_rule_names[i]; i++)
        if (grouping->rule == THREADS_UNSTATED && text_is(parts->text, thread_rule_names[i]))
            grouping->rule = (ThreadRule)i;
    if (grouping->rule == THREADS_UNSTATED)
        reader_refuse(parts->reader, "this part is damaged: there is no such thread rule");
    else
        require_same(parts, "--per-thread", text_of(thread_rule_names[grouping->rule]),
                     parts->text);
}

static void take_metric(PartReader *parts) {
    Groups *groups = parts->groups;
    if (groups->grouping->metric.len == 0)
        groups->grouping->metric = arena_copy(&groups->texts, parts->text);
    require_same(parts, "--metric", groups->grouping->metric, parts->text);
    uint64_t records[2] = {0};
    values_count(&parts->values, &records[0]);
    values_count(&parts->values, &records[1]);
    groups->measured += records[0];
    groups->unmeasured += records[1];
}

static void end_run(PartReader *parts) {
    if (parts->run)
        rank_order_add(&parts->run->order, parts->lowest_rank);
    parts->run = NULL;
}

static void take_run(PartReader *parts) {
    end_run(parts);
    Run part = {0};
    values_run(&parts->values, &part);
    size_t index = groups_run(parts->groups, parts->text);
    Run *run = parts->run = &parts->groups->runs.items[index];
    moments_merge(&run->wall, &part.wall);
    sum_merge(&run->self, part.self);
    run->largest_incl = fmax(run->largest_incl, part.largest_incl);
    run->last_thread = LARGER(run->last_thread, part.last_thread);
    parts->label = parts->groups->labels.keys.items[index];
    parts->lowest_rank = INT32_MAX;
    parts->ranks = 0;
}

static void take_facts(PartReader *parts) {
    double facts[RUN_FACTS] = {0};
    values_facts(&parts->values, facts);
    join_run_facts(parts->run->facts, facts);
}

static void take_ranks(PartReader *parts) {
    do {
        Index rank = 0;
        values_index(&parts->values, &rank);
        if (rank == NO_INDEX || parts->values.malformed) {
            reader_refuse(parts->reader, "this part is damaged: expected a list of ranks");
            return;
        }
        if (!rankset_add(&parts->run->ranks, rank))
            reader_refuse(parts->reader,
                          "rank %d of run '%.*s' is given twice; parts must have disjoint ranks",
                          rank, SHOWN(parts->label));
        parts->lowest_rank = SMALLER(parts->lowest_rank, rank);
        parts->ranks++;
    } while (parts->values.unread.len);
}

static void take_group(PartReader *parts) {
    Group part = {0};
    Index absent = 0;
    values_group(&parts->values, &part, &absent);
    Run *run = parts->run;
    size_t index = run_group(run, buffer_padded(&parts->decoded));
    Group *group = &run->groups.items[index];
    if (part.ranks > parts->ranks || group->coverage.next_position > run->order.count)
        reader_refuse(parts->reader, "this part is damaged: a group has more ranks than its run");
    moments_merge(&group->samples, &part.samples);
    sum_merge(&group->incl, part.incl);
    sum_merge(&group->self, part.self);
    sum_merge(&group->all_threads, part.all_threads);
    count_add(&group->calls, part.calls, &parts->reader->input.place);
    group->ranks += part.ranks;
    group->threads = LARGER(group->threads, part.threads);
    mark_present(&run->order, &group->coverage);
    mark_absent(&group->coverage, absent);
}

static void take_end(PartReader *parts) {
    uint64_t lines = 0;
    values_count(&parts->values, &lines);
    if (!text_is(parts->text, "end"))
        reader_refuse(parts->reader, "this part was cut in its last line");
    if (lines != parts->lines)
        reader_refuse(parts->reader, "this part should have %" PRIu64 " items, but has %" PRIu64,
                      lines, parts->lines);
    end_run(parts);
}

static bool may_follow(Item last, Item item) {
    return item == (last + 1) % ITEMS || (last == BEGIN && item == END) ||
           (last == RUN && item == RANKS) || (last == item && (item == RANKS || item == GROUP)) ||
           (last == GROUP && item == RUN);
}

static const struct {
    const char *name;
    void (*take)(PartReader *parts);
} items[ITEMS] = {[BEGIN] = {"begin", take_begin},
                  [BY] = {"by", take_keys},
                  [PER_THREAD] = {"per-thread", take_rule},
                  [METRIC] = {"metric", take_metric},
                  [RUN] = {"run", take_run},
                  [STATED] = {"facts", take_facts},
                  [RANKS] = {"ranks", take_ranks},
                  [GROUP] = {"group", take_group},
                  [END] = {"end", take_end}};

static void take_item(PartReader *parts) {
    const Cell *cells = parts->reader->cells;
    if (!text_is_among(cells[PARTIAL_VERSION_COLUMN].text, TEXT(PARTIAL_VERSIONS)))
        reader_refuse(parts->reader,
                      "expected a part of version 1 or 2, found version '%.*s'; is it "
                      "from a later release?",
                      SHOWN(cells[PARTIAL_VERSION_COLUMN].text));
    size_t item = 0;
    while (item < ITEMS && !text_is(cells[PARTIAL_ITEM].text, items[item].name))
        item++;
    if (item == ITEMS || !may_follow(parts->last, (Item)item))
        reader_refuse(parts->reader,
                      "the part before this line was cut, or its lines were reordered");
    if (has_refused(parts->reader->remarks))
        return;
    parts->lines = item == BEGIN ? 0 : parts->lines + 1;
    parts->last = (Item)item;
    parts->values = (Values){.unread = cells[PARTIAL_VALUES].text};
    parts->decoded.count = 0;
    parts->text = name_decode(&parts->decoded, cells[PARTIAL_TEXT].text);
    items[item].take(parts);
    if (parts->values.malformed || text_trim(parts->values.unread).len)
        reader_refuse(parts->reader, "this part is damaged: the values are not those of its item");
}

void partial_read(Groups *groups, Reader *reader) {
    PartReader parts = {.groups = groups,
                        .reader = reader,
                        .last = END,
                        .has_keys = groups->grouping->by != BY_NAME};
    groups->of_timers = true;
    /* Each header stands for a part, so one that nothing follows is a part that was cut. */
    size_t ended = 0;
    while (reader_next(reader)) {
        take_item(&parts);
        ended += parts.last == END;
    }
    if (parts.last != END || ended < reader->headers)
        reader_refuse(reader, "a part lacks its end; it was cut");
    ARRAY_FREE(parts.decoded);
}

void partial_note_gaps(const Groups *groups, Remarks *remarks) {
    for (size_t i = 0; i < groups->runs.count; i++) {
        const RankSet *ranks = &groups->runs.items[i].ranks;
        if (ranks->count > (uint64_t)ranks->highest)
            continue;
        Index first = 0;
        while (rankset_has(ranks, first))
            first++;
        add_note(remarks, NOWHERE,
                 "run '%.*s' lacks %" PRIu64
                 " of the ranks from 0 to %d, first rank %d; is a part missing?",
                 SHOWN(groups->labels.keys.items[i]), (uint64_t)ranks->highest + 1 - ranks->count,
                 ranks->highest, first);
    }
}
