#include "findings/page/figures.h"
#include "findings/page/html.h"
#include "render/tables/tables.h"

/* A role is named under the picture if it has this percentage of the ranks. */
enum { LEAST_NAMED_PCT = 4, BARS_MAX = 96 };

/* The mean of some neighbouring ranks. */
typedef struct {
    double seconds[PARTS], total;
} Stack;

/* The caller frees the stacks. */
static Stack *stack_ranks(const Diagnosis *diagnosis, size_t width) {
    const RunMatrix *run = diagnosis->ranks;
    BudgetPart *parts = memory_allocate(run->paths.keys.count, sizeof *parts);
    for (size_t i = 0; i < run->paths.keys.count; i++)
        parts[i] = part_of(diagnosis, region_at(diagnosis, run_path(run, i)));
    Stack *stacks = memory_allocate(BARS_MAX, sizeof *stacks);
    for (size_t i = 0; i < run->ranks.count; i++) {
        const RankTimes *rank = &run->ranks.items[i];
        double ranks = (double)SMALLER(width, run->ranks.count - i / width * width);
        int64_t units[PARTS] = {0};
        for (RowWalk walk = rank_walk(run, rank); row_next(&walk);)
            units[parts[walk.region]] += cell_units(walk.cell);
        for (BudgetPart part = 0; part < PARTS; part++)
            stacks[i / width].seconds[part] += row_seconds(&rank->row, units[part]) / ranks;
        stacks[i / width].total += (rank->work + rank->comm) / ranks;
    }
    free(parts);
    return stacks;
}

/* Work is at the bottom, where its differences show best. */
static void draw_stack(Buffer *out, Canvas canvas, const Stack *stack, size_t first, size_t end,
                       double scale, bool has_part[]) {
    static const BudgetPart upwards[PARTS] = {PART_WORK, PART_DIAG,  PART_IO, PART_UNTIMED,
                                              PART_COMM, PART_START, PART_END};
    Box box = {100 * (double)first / (double)canvas.count, 100,
               100 * (double)(end - first) / (double)canvas.count, 0};
    for (size_t i = 0; i < PARTS; i++) {
        BudgetPart part = upwards[i];
        box.height = scale * stack->seconds[part];
        box.y -= box.height;
        if (box.height < 0.4)
            continue;
        has_part[part] = true;
        svg_add_rect(out, part_styles[part], box, "%s: %s %s",
                     places_phrase(canvas, first, end).text, part_names[part],
                     SECONDS(stack->seconds[part]));
    }
}

/* Ranks are in the order of their roles. A label may have no room, so the legend repeats them. */
static void draw_roles(Buffer *out, const RunBalance *balance) {
    say(out, "<div class=\"roles\">");
    for (size_t i = 0, first = 0; i < balance->roles.count;
         first += balance->roles.items[i++].ranks) {
        double pct = 100 * (double)balance->roles.items[i].ranks / (double)balance->basis.ranks;
        if (pct >= LEAST_NAMED_PCT)
            say(out, "<div style=\"left:%.2f%%;width:%.2f%%\"><span>%s</span></div>",
                100 * (double)first / (double)balance->basis.ranks, pct,
                RANK_LIST(balance->roles.items[i].rank_list));
    }
    say(out, "</div></figure>\n<p class=\"legend\"><span>From the left, ranks");
    for (size_t i = 0; i < balance->roles.count && i < ROWS_SHOWN; i++)
        say(out, "%s %s", i ? ";" : "", RANK_LIST(balance->roles.items[i].rank_list));
    say(out, "%s.</span>", balance->roles.count > ROWS_SHOWN ? " and more" : "");
}

void figure_ranks(Buffer *out, const Diagnosis *diagnosis) {
    Canvas canvas = {diagnosis->ranks, diagnosis->ranks->ranks.items, diagnosis->ranks->ranks.count,
                     0};
    size_t width = (canvas.count + BARS_MAX - 1) / BARS_MAX;
    Stack *stacks = stack_ranks(diagnosis, width);
    double longest = 0;
    for (size_t i = 0; i < BARS_MAX; i++)
        longest = fmax(longest, stacks[i].total);
    bool has_part[PARTS] = {false};
    say(out,
        "<figure class=\"plot\"><div "
        "class=\"up\"><span>%s</span><span>%s</span><span>0</span></div><svg role=\"img\" "
        "class=\"%s\">\n",
        SECONDS(longest), SECONDS(longest / 2), canvas.count <= 32 ? "apart" : "blocks");
    for (size_t first = 0; first < canvas.count; first += width)
        draw_stack(out, canvas, &stacks[first / width], first, SMALLER(first + width, canvas.count),
                   100 / longest, has_part);
    say(out, "</svg>");
    if (diagnosis->balance.roles.count > 1)
        draw_roles(out, &diagnosis->balance);
    else
        say(out,
            "<div class=\"across\"><span>rank %d</span><span>rank %d</span></div></figure>\n<p "
            "class=\"legend\">",
            canvas.ranks[0].rank, canvas.ranks[canvas.count - 1].rank);
    draw_part_keys(out, has_part);
    if (width > 1)
        say(out, "<span>Each bar is the mean of %zu ranks.</span>", width);
    say(out, "</p>\n");
    free(stacks);
}
