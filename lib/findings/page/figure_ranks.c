#include "findings/page/figures.h"
#include "findings/page/html.h"
#include "render/write/wording.h"

/* A role is named under the picture if it has this percentage of the ranks. */
enum { LEAST_NAMED_PCT = 4 };

static void draw_block(Buffer *out, Canvas canvas, const MapPicture *work, const MapPicture *comm,
                       size_t block, double scale) {
    size_t ranks = canvas.count;
    size_t first = block * work->block_width;
    size_t end = first + work->block_width < ranks ? first + work->block_width : ranks;
    Box box = {100 * (double)first / (double)ranks, 100,
               100 * (double)(end - first) / (double)ranks, 0};
    for (int is_comm = 0; is_comm < 2; is_comm++) {
        double seconds = (is_comm ? comm : work)->values[block];
        box.height = scale * seconds;
        box.y -= box.height;
        svg_open_rect(out, is_comm ? "comm" : "work", box);
        say_places(out, canvas, first, end);
        say(out, "%s%s", is_comm ? ": communication " : ": work ", SECONDS(seconds));
        svg_close_rect(out);
    }
}

/* Ranks are in the order of their roles. */
static void draw_roles(Buffer *out, const RunBalance *balance) {
    say(out, "<div class=\"roles\">");
    for (size_t i = 0, first = 0; i < balance->roles.count;
         first += balance->roles.items[i++].ranks) {
        double pct = 100 * (double)balance->roles.items[i].ranks / (double)balance->basis.ranks;
        if (pct < LEAST_NAMED_PCT)
            continue;
        say(out, "<div style=\"left:%.2f%%;width:%.2f%%\"><span>%s</span></div>",
            100 * (double)first / (double)balance->basis.ranks, pct,
            RANK_LIST(balance->roles.items[i].rank_list));
    }
    say(out, "</div>\n");
}

void figure_ranks(Buffer *out, const Diagnosis *diagnosis) {
    Canvas canvas = {diagnosis->ranks, diagnosis->ranks->ranks.items, diagnosis->ranks->ranks.count,
                     0};
    MapPicture work = picture_of(canvas, ALL_WORK);
    MapPicture comm = picture_of(canvas, ALL_COMM);
    double longest = 0;
    for (size_t i = 0; i < work.columns; i++)
        longest = fmax(longest, work.values[i] + comm.values[i]);
    say(out,
        "<figure class=\"plot\"><div "
        "class=\"up\"><span>%s</span><span>%s</span><span>0</span></div><svg role=\"img\" "
        "class=\"%s\">\n",
        SECONDS(longest), SECONDS(longest / 2), work.columns <= 32 ? "apart" : "blocks");
    for (size_t block = 0; block < work.columns; block++)
        draw_block(out, canvas, &work, &comm, block, 100 / longest);
    say(out, "</svg>");
    if (diagnosis->balance.roles.count > 1)
        draw_roles(out, &diagnosis->balance);
    else
        say(out, "<div class=\"across\"><span>rank %d</span><span>rank %d</span></div>",
            canvas.ranks[0].rank, canvas.ranks[canvas.count - 1].rank);
    say(out, "</figure>\n<p class=\"legend\">");
    html_add_key(out, "work", "work");
    html_add_key(out, "comm", "communication and waiting");
    if (work.block_width > 1)
        say(out, "<span>Each bar is the mean of %zu ranks.</span>", work.block_width);
    say(out, "</p>\n");
    free(work.values);
    free(comm.values);
}
