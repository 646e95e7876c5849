#include "render/stacks.h"

#include "base/output.h"
#include "base/print.h"

typedef struct {
    Dict keys;
    ARRAY(Sum) sums;
} Totals;

typedef struct {
    Text stack;
    double whole, fraction; /* of a microsecond */
} Line;

static Sum *total_for(Totals *totals, Text key) {
    size_t index = dict_intern(&totals->keys, key);
    ARRAY_REACH(totals->sums, index, (Sum){0});
    return &totals->sums.items[index];
}

static void totals_free(Totals *totals) {
    dict_free(&totals->keys);
    ARRAY_FREE(totals->sums);
}

/* Keys are the run, the rank if wanted, and the path, as one longer path. */
static bool read_paths(Totals *paths, Reader *reader, bool rank_frames) {
    size_t self_column = reader_find(reader, TEXT("self_s"));
    bool several_runs = false;
    Buffer key = {0};
    while (reader_next(reader)) {
        double self = self_column == NOT_FOUND ? UNKNOWN : cell_real(&reader->cells[self_column]);
        if (!is_known(self))
            diag_fail(reader_place(reader),
                      "this record has no self time, which a flame graph is made of; convert "
                      "per-rank reports that have a tree, or try statsum --metric incl_s");
        if (reader->kind == KIND_SUMMARY && cell_count(reader->known[SUMMARY_THREADS]).value > 1)
            diag_note(reader_place(reader),
                      "a summary has only each rank's slowest thread, unless it "
                      "was made with --per-thread sum");
        buffer_set(&key, reader->run->text);
        buffer_add_byte(&key, '\t');
        several_runs |=
            paths->sums.count && !text_starts(paths->keys.keys.items[0], buffer_text(&key));
        if (rank_frames) {
            buffer_add(&key, TEXT("rank_"));
            print_index(&key, cell_index(reader->known[TIMER_RANK]));
            buffer_add_byte(&key, ';');
        }
        buffer_add(&key, reader->path->text);
        sum_add(total_for(paths, buffer_text(&key)), self);
    }
    ARRAY_FREE(key);
    return several_runs;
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

static void fold_paths(Totals *stacks, const Totals *paths, bool run_frames) {
    Buffer stack = {0};
    for (size_t i = 0; i < paths->sums.count; i++) {
        Text key = paths->keys.keys.items[i];
        stack.count = 0;
        if (run_frames)
            add_frame(&stack, text_part(key, '\t', 0));
        Parts names = path_parts(text_part(key, '\t', 1));
        for (Text name; parts_next(&names, &name);) {
            buffer_repeat(&stack, ';', stack.count > 0);
            add_frame(&stack, name);
        }
        sum_merge(total_for(stacks, buffer_text(&stack)), paths->sums.items[i]);
    }
    ARRAY_FREE(stack);
}

static int compare_stacks(const void *left, const void *right) {
    return text_compare(((const Line *)left)->stack, ((const Line *)right)->stack);
}

static int compare_fractions(const void *left, const void *right) {
    int order = falling_order(((const Line *)left)->fraction, ((const Line *)right)->fraction);
    return order ? order : compare_stacks(left, right);
}

/* The largest fractions are rounded up, as many as it takes for the counts to add up. */
static void write_lines(const Totals *stacks) {
    ARRAY(Line) lines = {0};
    double fractions = 0;
    for (size_t i = 0; i < stacks->sums.count; i++) {
        double microseconds = as_printed(1e6 * sum_value(stacks->sums.items[i]));
        if (microseconds < 0)
            diag_note(NOWHERE, "a negative self time is written as 0");
        microseconds = fmax(microseconds, 0);
        ARRAY_PUSH(lines, (Line){stacks->keys.keys.items[i], floor(microseconds),
                                 microseconds - floor(microseconds)});
        fractions += ARRAY_LAST(lines).fraction;
    }
    ARRAY_SORT(lines, compare_fractions);
    for (size_t i = 0; i < lines.count && (double)i + 0.5 <= fractions; i++)
        lines.items[i].whole++;
    ARRAY_SORT(lines, compare_stacks);
    for (size_t i = 0; i < lines.count; i++) {
        buffer_add(output_buffer(), lines.items[i].stack);
        buffer_add_byte(output_buffer(), ' ');
        print_fixed(output_buffer(), lines.items[i].whole, 0);
        output_end_line();
    }
    ARRAY_FREE(lines);
}

void stacks_write(Reader *reader, bool rank_frames) {
    Totals paths = {0};
    Totals stacks = {0};
    reader->needs_paths = true;
    bool several_runs = read_paths(&paths, reader, rank_frames);
    if (several_runs)
        diag_note(NOWHERE, "there are several runs, so each has a root frame of its own");
    fold_paths(&stacks, &paths, several_runs);
    write_lines(&stacks);
    totals_free(&paths);
    totals_free(&stacks);
}
