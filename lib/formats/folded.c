/*  main;solve;halo exchange 1250
 *
 * The count is the last frame's own cost. Stacks come in any order and may repeat, so they are
 * gathered in a tree, which gives the callers their inclusive times. */
#include "formats/folded.h"

#include "stream/tree.h"

typedef struct {
    Converter *converter;
    Tree tree;
    ARRAY(double) self; /* by node */
    size_t stacks, stacks_with_two_counts;
    Place first_place;
    Buffer scratch;
} Folded;

static void add_stack(Folded *folded, Text stack, double count) {
    Converter *converter = folded->converter;
    if (path_depth(stack) > DEPTH_MAX) {
        diag_error(converter_place(converter), DEPTH_MESSAGE);
        return;
    }
    if (folded->stacks++ == 0) {
        folded->first_place = converter_place(converter);
        if (converter_in_doubt(converter))
            diag_note(converter->doubtful_line, "skipping the text before the stacks");
        converter_drop_doubt(converter);
    }
    converter_confirm_doubt(converter);
    Text last_word = text_last_part(stack, ' ');
    folded->stacks_with_two_counts += last_word.len < stack.len && is_number(last_word);

    size_t node = NO_PARENT;
    Parts frames = path_parts(stack);
    for (Text frame; parts_next(&frames, &frame);)
        node =
            tree_child(&folded->tree, node, name_from_report(&folded->scratch, text_trim(frame)));
    ARRAY_REACH(folded->self, node, 0);
    folded->self.items[node] += count;
}

static void take_line(Folded *folded, Text line) {
    Converter *converter = folded->converter;
    line = text_trim_end(line);
    if (line.len == 0 || text_starts(line, TEXT("# ")))
        return;
    Text count = text_last_part(text_last_part(line, ' '), '\t');
    Text stack = text_trim(text_head(line, line.len - count.len));
    if (stack.len && number_or_unknown(count) >= 0)
        add_stack(folded, stack, number_or_unknown(count));
    else if (text_has(line, TEXT(";")) ||
             (converter->input.unfinished && folded->stacks && !converter_in_doubt(converter)) ||
             (stack.len && is_number(count)))
        converter_bad_row(converter, "a stack, a blank and a count of 0 or more", line);
    else
        converter_doubt(converter, line);
}

static void write_timers(Folded *folded, double counts_per_second) {
    Converter *converter = folded->converter;
    const Tree *tree = &folded->tree;
    double *incl = memory_allocate(tree_size(tree), sizeof *incl);
    for (size_t node = tree_size(tree); node-- > 0;) {
        incl[node] += folded->self.items[node];
        if (tree_parent(tree, node) != NO_PARENT)
            incl[tree_parent(tree, node)] += incl[node];
    }
    size_t *order = tree_preorder(tree, incl);
    converter_accepts(converter, KIND_TIMER);
    converter_begin_rank(converter, (RankHeading){.rank = NO_INDEX});
    for (size_t i = 0; i < tree_size(tree); i++) {
        size_t node = order[i];
        Timer timer = {.name = tree_name(tree, node),
                       .path = tree_path(tree, node, &folded->scratch)};
        timer.incl = converter_computed(converter, incl[node] / counts_per_second);
        timer.self = converter_computed(converter, folded->self.items[node] / counts_per_second);
        converter_write_timer(converter, &timer);
    }
    free(order);
    free(incl);
}

/* The lines of any report end in numbers, so they would pass for stacks. */
static bool is_other_format(const Converter *converter, Text first_line) {
    return !text_has(first_line, TEXT(";")) &&
           (converter_for(buffer_text(&converter->input.beginning)) ||
            text_starts(first_line, TEXT("run\trank")));
}

static void read_file(Converter *converter, double counts_per_second) {
    Folded folded = {.converter = converter};
    for (Text line; input_line(&converter->input, &line);) {
        if (converter_place(converter).line == 1 && is_other_format(converter, line))
            break;
        take_line(&folded, line);
    }
    bool two_counts = folded.stacks && folded.stacks_with_two_counts == folded.stacks;
    if (two_counts && folded.stacks > 2) {
        diag_error(folded.first_place, "every stack has two counts, as in a difference of two "
                                       "profiles; convert each profile, and use statdiff");
    } else if (folded.stacks) {
        if (two_counts)
            diag_note(folded.first_place, "of two numbers, the first is taken as part of the name");
        converter_note_doubt(converter);
        write_timers(&folded, counts_per_second);
    }
    tree_free(&folded.tree);
    ARRAY_FREE(folded.self);
    ARRAY_FREE(folded.scratch);
}

void folded_convert(Sources *sources, double counts_per_second) {
    while (sources_next(sources))
        read_file(&sources->converter, counts_per_second);
}

const Format folded_format = {.table = "folded stacks"};
