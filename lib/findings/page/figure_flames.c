#include "findings/page/figures.h"
#include "findings/page/html.h"

enum { LEVELS_MAX = 24, LEVEL_PIXELS = 22 };

/* Narrower frames than these percentages cannot be seen, and have no room for a name. */
static const double least_drawn = 0.1, least_named = 2.5;

/* A frame's width. A mean over some of the ranks counts for less, so that components which run side
 * by side fit under their caller. */
static double weight_of(const Summary *row) {
    double ranks = is_known(row->value[SUMMARY_RANKS]) ? row->value[SUMMARY_RANKS] : 1;
    return is_known(row->value[SUMMARY_SUM]) ? row->value[SUMMARY_SUM]
                                             : summary_time_per_rank(row) * ranks;
}

typedef struct {
    const Summary *row;
    size_t level;
    double start, end;
    double next; /* where its next callee starts */
} Frame;

typedef ARRAY(Frame) Frames;

/* Lays each row under its nearest caller that has a row. A callee is cut off where its caller ends,
 * as maxima and threads can add up to more. Returns the width of all. */
static double lay_out(Frames *frames, const RunSummary *tree) {
    size_t callers[LEVELS_MAX];
    size_t depth = 0;
    double width = 0;
    for (size_t i = 0; i < tree->rows.count; i++) {
        const Summary *row = &tree->rows.items[i];
        while (depth && !path_is_under(row->path, frames->items[callers[depth - 1]].row->path))
            depth--;
        if (depth == LEVELS_MAX)
            continue;
        Frame *caller = depth ? &frames->items[callers[depth - 1]] : NULL;
        double *next = caller ? &caller->next : &width;
        Frame frame = {row, depth, *next,
                       fmin(*next + weight_of(row), caller ? caller->end : INFINITY), *next};
        *next = frame.end;
        callers[depth++] = frames->count;
        ARRAY_PUSH(*frames, frame);
    }
    return width;
}

static void draw_frame(Buffer *out, const Frame *frame, Box box, const char *style) {
    const Summary *row = frame->row;
    double ranks = row->value[SUMMARY_RANKS];
    svg_add_rect(out, style, box, "%s: %s%s", HTML_NAME(row->name),
                 SECONDS(summary_time_per_rank(row)),
                 ranks > 1 ? phrase(" on %.0f ranks", ranks).text : "");
    if (box.width >= least_named)
        svg_add_label(out, box, row->name);
}

void draw_flames(Buffer *out, const Diagnosis *diagnosis, const RunSummary *tree) {
    bool has_part[PARTS] = {false};
    Frames frames = {0};
    double scale = 100 / lay_out(&frames, tree);
    size_t levels = 0;
    for (size_t i = 0; i < frames.count; i++)
        if (scale * (frames.items[i].end - frames.items[i].start) >= least_drawn &&
            frames.items[i].level >= levels)
            levels = frames.items[i].level + 1;
    if (levels)
        say(out, "<figure><svg role=\"img\" class=\"frames flames\" height=\"%zu\">\n",
            levels * LEVEL_PIXELS);
    for (size_t i = 0; levels && i < frames.count; i++) {
        const Frame *frame = &frames.items[i];
        double height = 100 / (double)levels;
        Box box = {scale * frame->start, height * (double)frame->level,
                   scale * (frame->end - frame->start), height};
        if (box.width < least_drawn)
            continue;
        BudgetPart part = part_of(diagnosis, region_at(diagnosis, frame->row->path));
        has_part[part] = true;
        draw_frame(out, frame, box, part_styles[part]);
    }
    if (levels) {
        say(out,
            "</svg><div class=\"across\"><span>0</span><span>%s</span></div></figure>\n<p "
            "class=\"legend\">",
            SECONDS(100 / scale / fmax(1, summary_ranks_read(tree))));
        draw_part_keys(out, has_part);
        say(out, "<span>Callees lie under their callers. The width is the sum of the roots, on the "
                 "mean rank.</span></p>\n");
    }
    ARRAY_FREE(frames);
}
