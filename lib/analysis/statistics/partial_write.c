#include "analysis/statistics/partial.h"

enum { RANKS_PER_ITEM = 64 };

typedef struct {
    Output *out;
    Buffer numbers;
    Values values;
    uint64_t lines;
    bool has_facts;
} Part;

static void write_item(Part *part, const char *item, Text text) {
    Buffer *out = &part->out->text;
    buffer_add(out, part->has_facts ? TEXT("2\t") : TEXT("1\t"));
    buffer_add(out, text_of(item));
    buffer_add_byte(out, '\t');
    buffer_add(out, buffer_text(&part->numbers));
    buffer_add_byte(out, '\t');
    name_encode(out, text);
    output_end_line(part->out);
    part->numbers.count = 0;
    part->lines++;
}

static void write_ranks(Part *part, const RankSet *ranks) {
    uint64_t position = 0;
    uint64_t written = 0;
    for (Index rank; rankset_next(ranks, &position, &rank);) {
        values_index(&part->values, &rank);
        if (++written % RANKS_PER_ITEM == 0 || written == ranks->count)
            write_item(part, "ranks", TEXT(""));
    }
}

static void write_run(Part *part, Text label, Run run) {
    values_run(&part->values, &run);
    write_item(part, "run", label);
    if (part->has_facts) {
        values_facts(&part->values, run.facts);
        write_item(part, "facts", TEXT(""));
    }
    write_ranks(part, &run.ranks);
    for (size_t i = 0; i < run.groups.count; i++) {
        Group group = run.groups.items[i];
        Index absent = lowest_absent(&run.order, group.coverage);
        values_group(&part->values, &group, &absent);
        write_item(part, "group", run.keys.keys.items[i]);
    }
}

void partial_write(Output *out, const Groups *groups) {
    const Grouping *grouping = groups->grouping;
    Part part = {.out = out};
    part.values.written = &part.numbers;
    for (size_t i = 0; i < groups->runs.count; i++)
        for (size_t fact = 0; fact < RUN_FACTS; fact++)
            part.has_facts |= is_known(groups->runs.items[i].facts[fact]);
    output_line(out, TEXT(PARTIAL_HEADER));
    write_item(&part, "begin", grouping->by == BY_PATH ? TEXT("treemerge") : TEXT("statsum"));
    /* A part without ranks fits with any other. */
    if (groups->runs.count) {
        uint64_t records[] = {groups->measured, groups->unmeasured};
        write_item(&part, "by", grouping->keys);
        write_item(&part, "per-thread", text_of(thread_rule_names[grouping->rule]));
        values_count(&part.values, &records[0]);
        values_count(&part.values, &records[1]);
        write_item(&part, "metric", grouping->metric);
    }
    for (size_t i = 0; i < groups->runs.count; i++)
        write_run(&part, groups->labels.keys.items[i], groups->runs.items[i]);
    values_count(&part.values, &part.lines);
    write_item(&part, "end", TEXT("end"));
    ARRAY_FREE(part.numbers);
}
