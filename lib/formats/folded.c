/*  main;solve;halo exchange 1250
 *  main;solve 4100
 *  main;write 75
 *
 * The count is the last frame's own cost. Stacks come in any order and may repeat, so they are
 * gathered in a tree, which gives the callers their inclusive times. */
#include "convert/reader/report.h"
#include "formats/formats.h"
#include "stream/tree.h"

typedef struct {
    Report *report;
    Tree tree;
    ARRAY(double) self; /* by node */
    size_t stacks, stacks_with_two_counts;
    Place first_place;
    bool has_other_format, has_other_lines;
    Buffer scratch;
} Folded;

static void add_stack(Folded *folded, Text stack, double count) {
    Report *report = folded->report;
    if (path_depth(stack) > DEPTH_MAX) {
        report_error(report, DEPTH_MESSAGE);
        return;
    }
    if (folded->stacks++ == 0) {
        folded->first_place = report_place(report);
        if (report_stray_line(report).file)
            diag_note(report_stray_line(report), "skipping the text before the stacks");
        report_forget_stray(report);
    }
    report_row_follows(report);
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

/* py-spy writes one blank and a count for the samples that have no Python frame. */
static bool parse_stack(Text line, Text *stack, double *count) {
    line = text_trim_end(line);
    Text last = text_last_part(text_last_part(line, ' '), '\t');
    *stack = text_trim(text_head(line, line.len - last.len));
    *count = number_or_unknown(last);
    return (stack->len || line.len == last.len + 1) && *count >= 0;
}

static bool is_comment(Text line) {
    return text_starts(text_trim_end(line), TEXT("# "));
}

static void take_line(Folded *folded, Text line) {
    Text stack;
    double count = 0;
    if (text_trim(line).len == 0 || is_comment(line))
        return;
    if (parse_stack(line, &stack, &count)) {
        add_stack(folded, stack, count);
        return;
    }
    Likeness likeness = folded->stacks ? LIKE_ROW_START : LIKE_TEXT;
    if (text_has(line, TEXT(";")) || (stack.len && is_known(count)))
        likeness = LIKE_ROW;
    report_other_line(folded->report, line, likeness, "a stack, a blank and a count of 0 or more");
}

/* The rows of many reports end in numbers, and a frame's name can be another format's heading. So
 * a file is another format's only if it also has a line that is no stack. */
static bool shows_other_format(Folded *folded, Text line) {
    Text stack;
    double count = 0;
    bool identifies_other = !folded->has_other_format && report_has_other_format(folded->report);
    folded->has_other_format |= identifies_other;
    if (is_comment(line))
        folded->has_other_lines |= identifies_other;
    else if (!parse_stack(line, &stack, &count))
        folded->has_other_lines |=
            text_trim(line).len && (identifies_other || !text_has(line, TEXT(";")));
    return folded->has_other_format && folded->has_other_lines;
}

/* perf's collapsers write sums of periods, which are easily taken for numbers of samples. */
static void note_implausible_total(const Folded *folded, double counts_per_second) {
    enum { DAY = 24 * 60 * 60, MONTH = 31 * DAY };
    double total = 0;
    for (size_t node = 0; node < folded->self.count; node++)
        total += folded->self.items[node] / counts_per_second;
    if (total > MONTH && counts_per_second < 1e9)
        diag_note(folded->first_place,
                  "the stacks add up to %.0f days; perf's counts are not samples but nanoseconds "
                  "(--unit ns) or cycles (--hz with the processor's clock rate)",
                  total / DAY);
}

static void write_timers(Folded *folded, double counts_per_second) {
    Report *report = folded->report;
    const Tree *tree = &folded->tree;
    double *incl = memory_allocate(tree_size(tree), sizeof *incl);
    for (size_t node = tree_size(tree); node-- > 0;) {
        incl[node] += folded->self.items[node];
        if (tree_parent(tree, node) != NO_PARENT)
            incl[tree_parent(tree, node)] += incl[node];
    }
    size_t *order = tree_preorder(tree, incl);
    report_begin_rank(report, (RankHeading){.rank = NO_INDEX});
    for (size_t i = 0; i < tree_size(tree); i++) {
        size_t node = order[i];
        Timer timer = {.name = tree_name(tree, node),
                       .path = tree_path(tree, node, &folded->scratch)};
        timer.incl = report_computed(report, incl[node] / counts_per_second);
        timer.self = report_computed(report, folded->self.items[node] / counts_per_second);
        report_write_timer(report, &timer);
    }
    free(order);
    free(incl);
}

static void read_folded(Report *report) {
    Folded folded = {.report = report};
    for (Text line; report_line(report, &line);) {
        if (text_starts(line, TEXT("run\trank")) || shows_other_format(&folded, line)) {
            folded.stacks = 0;
            break;
        }
        take_line(&folded, line);
    }
    bool two_counts = folded.stacks && folded.stacks_with_two_counts == folded.stacks;
    if (two_counts && folded.stacks > 2) {
        report_error_at(report, folded.first_place,
                        "every stack has two counts, as in a difference of two "
                        "profiles; convert each profile, and use statdiff");
    } else if (folded.stacks) {
        if (two_counts)
            diag_note(folded.first_place, "of two numbers, the first is taken as part of the name");
        report_end_table(report);
        note_implausible_total(&folded, report_options(report)->hz);
        if (report_accepts(report, KIND_TIMER))
            write_timers(&folded, report_options(report)->hz);
    }
    tree_free(&folded.tree);
    ARRAY_FREE(folded.self);
    ARRAY_FREE(folded.scratch);
}

static bool identifies(Text line) {
    line = text_trim_end(line);
    Text count = text_last_part(line, ' ');
    return count.len < line.len && is_number(count);
}

const Signature folded_signature = {
    .name = "folded", .title = "folded stacks", .tool = "folded2tsv", .identifies = identifies};

const Format folded_format = {&folded_signature, read_folded, .kind = KIND_TIMER, .is_tree = true,
                              .rank_from_any_name = true};
