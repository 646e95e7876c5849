#include "analysis/trees/stacks.h"

#include "analysis/ranks/loop.h"
#include "base/print.h"

static const char *const missing_self =
    "this record has no self time, which a flame graph is made of; convert per-rank reports that "
    "have a tree, or try statsum --metric incl_s";

/* A tab parts the label from the path, as a label may hold a semicolon. */
static Sum *sum_for(Stacks *stacks, Buffer *key, Text label, Index rank, Text path) {
    buffer_set(key, label);
    buffer_add_byte(key, '\t');
    if (rank != NO_INDEX)
        buffer_format(key, "rank_%d;", rank);
    buffer_add(key, path);
    return stacks_at(stacks, buffer_text(key));
}

static void read_timers(Stacks *stacks, Reader *reader, bool rank_frames, Buffer *key) {
    RankLoop loop;
    Tally tally;
    rank_loop_open(&loop, reader);
    loop.any_order = true;
    tally_open(&tally, &(Grouping){.by = BY_PATH, .metric = TEXT("self_s")}, reader);
    tally.missing_metric = missing_self;
    rank_loop_add_tally(&loop, &tally);
    while (rank_loop_next(&loop)) {
        rank_loop_tally(&loop);
        for (size_t i = 0; i < tally.totals.count; i++) {
            const ThreadTotal *total = &tally.totals.items[i];
            Text path = tally_key(&tally, loop.run, total->group);
            sum_add(sum_for(stacks, key, loop.label, rank_frames ? loop.rank : NO_INDEX, path),
                    total->self);
        }
    }
    stacks->runs = loop.labels.keys.count;
    tally_free(&tally);
    rank_loop_free(&loop);
}

static void read_summaries(Stacks *stacks, Reader *reader, Buffer *key) {
    Dict labels = {0};
    while (reader_next(reader)) {
        double self = cell_real(reader->known[SUMMARY_SELF]);
        if (!is_known(self))
            reader_refuse(reader, "%s", missing_self);
        if (cell_count(reader->known[SUMMARY_THREADS]).value > 1)
            reader_note(reader, "a summary has only each rank's slowest thread, unless "
                                "it was made with --per-thread sum");
        dict_intern(&labels, reader->run->text);
        sum_add(sum_for(stacks, key, reader->run->text, NO_INDEX, reader->path->text), self);
    }
    stacks->runs = labels.keys.count;
    dict_free(&labels);
}

Stacks stacks_read(Reader *reader, bool rank_frames) {
    Stacks stacks = {0};
    Buffer key = {0};
    reader->needs_paths = true;
    if (reader->kind == KIND_TIMER)
        read_timers(&stacks, reader, rank_frames, &key);
    else
        read_summaries(&stacks, reader, &key);
    ARRAY_FREE(key);
    return stacks;
}

/* Folded stacks have no escapes, their readers trim frames, and they take a number after a blank
 * for a second count, and "# " for a comment. */
static void add_frame(Buffer *stack, Text name) {
    size_t start = stack->count;
    if (name_decode(stack, name).len == 0)
        buffer_add_byte(stack, '_');
    char *bytes = stack->items + start;
    Text frame = {bytes, stack->count - start};
    Text last_word = text_last_part(frame, ' ');
    if (last_word.len < frame.len && is_number(last_word))
        bytes[frame.len - last_word.len - 1] = '_';
    for (size_t i = 0; i < frame.len; i++) {
        bool outer = i == 0 || i + 1 == frame.len || (i == 1 && bytes[0] == '#');
        if (bytes[i] == ';')
            bytes[i] = ':';
        else if (is_control(bytes[i]) || (bytes[i] == ' ' && outer))
            bytes[i] = '_';
    }
}

Stacks stacks_fold(const Stacks *stacks, Remarks *remarks) {
    Stacks folded = {.runs = stacks->runs};
    Buffer stack = {0};
    if (stacks->runs > 1)
        add_note(remarks, NOWHERE, "there are several runs, so each has a root frame of its own");
    for (size_t i = 0; i < stacks->seconds.count; i++) {
        Text key = stacks->paths.keys.items[i];
        stack.count = 0;
        if (stacks->runs > 1)
            add_frame(&stack, text_part(key, '\t', 0));
        Parts names = path_parts(text_part(key, '\t', 1));
        for (Text name; parts_next(&names, &name);) {
            buffer_repeat(&stack, ';', stack.count > 0);
            add_frame(&stack, name);
        }
        sum_merge(stacks_at(&folded, buffer_text(&stack)), stacks->seconds.items[i]);
    }
    ARRAY_FREE(stack);
    return folded;
}

typedef struct {
    Text stack;
    double whole, fraction; /* of a microsecond */
} Line;

COMPARISON(compare_stacks, Line) {
    return text_compare(a->stack, b->stack);
}

COMPARISON(compare_fractions, Line) {
    return THEN(falling_order(a->fraction, b->fraction), compare_stacks(a, b));
}

/* The largest fractions are rounded up, as many as it takes for the counts to add up. */
void stacks_write(Output *out, const Stacks *folded, Remarks *remarks) {
    ARRAY(Line) lines = {0};
    double fractions = 0;
    for (size_t i = 0; i < folded->seconds.count; i++) {
        double microseconds = as_printed(1e6 * sum_value(folded->seconds.items[i]));
        if (microseconds < 0)
            add_note(remarks, NOWHERE, "a negative self time is written as 0");
        microseconds = fmax(microseconds, 0);
        ARRAY_PUSH(lines, (Line){folded->paths.keys.items[i], floor(microseconds),
                                 microseconds - floor(microseconds)});
        fractions += ARRAY_LAST(lines).fraction;
    }
    ARRAY_SORT(lines, compare_fractions);
    for (size_t i = 0; i < lines.count && (double)i + 0.5 <= fractions; i++)
        lines.items[i].whole++;
    ARRAY_SORT(lines, compare_stacks);
    for (size_t i = 0; i < lines.count; i++) {
        buffer_add(&out->text, lines.items[i].stack);
        buffer_add_byte(&out->text, ' ');
        print_fixed(&out->text, lines.items[i].whole, 0);
        output_end_line(out);
    }
    ARRAY_FREE(lines);
}
