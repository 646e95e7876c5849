#include "render/rank_phrases.h"
#include "render/report/blocks.h"
#include "render/report/figures.h"
#include "render/report/html.h"
#include "render/report/words.h"

/* A role is named under the picture if it has this percentage of the ranks. */
enum { LEAST_NAMED_PCT = 4 };

static void draw_block(Buffer *out, const RankPictures *pictures, size_t block, double scale) {
    size_t ranks = pictures->ranks.count;
    size_t first = block * pictures->work.block_width;
    size_t end =
        first + pictures->work.block_width < ranks ? first + pictures->work.block_width : ranks;
    Box box = {100 * (double)first / (double)ranks, 100,
               100 * (double)(end - first) / (double)ranks, 0};
    for (int is_comm = 0; is_comm < 2; is_comm++) {
        double seconds = (is_comm ? &pictures->comm : &pictures->work)->values[block];
        box.height = scale * seconds;
        box.y -= box.height;
        svg_open_rect(out, is_comm ? "comm" : "work", box);
        say_places(out, pictures, first, end);
        phrase_time(out, is_comm ? ": communication " : ": work ", seconds);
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
        buffer_format(out, "<div style=\"left:%.2f%%;width:%.2f%%\"><span>",
                      100 * (double)first / (double)balance->basis.ranks, pct);
        phrase_rank_list(out, balance->roles.items[i].rank_list);
        say(out, "</span></div>");
    }
    say(out, "</div>\n");
}

void figure_ranks(Buffer *out, const Diagnosis *diagnosis) {
    const RankPictures *pictures = &diagnosis->pictures;
    double longest = 0;
    for (size_t i = 0; i < pictures->work.columns; i++)
        longest = fmax(longest, pictures->work.values[i] + pictures->comm.values[i]);
    say(out, "<figure class=\"plot\"><div class=\"up\">");
    phrase_time(out, "<span>", longest);
    phrase_time(out, "</span><span>", longest / 2);
    buffer_format(out, "</span><span>0</span></div><svg role=\"img\" class=\"%s\">\n",
                  pictures->work.columns <= 32 ? "apart" : "blocks");
    for (size_t block = 0; block < pictures->work.columns; block++)
        draw_block(out, pictures, block, 100 / longest);
    say(out, "</svg>");
    if (diagnosis->balance.roles.count > 1)
        draw_roles(out, &diagnosis->balance);
    else
        buffer_format(out, "<div class=\"across\"><span>rank %d</span><span>rank %d</span></div>",
                      pictures->ranks.items[0], ARRAY_LAST(pictures->ranks));
    say(out, "</figure>\n<p class=\"legend\">");
    html_add_key(out, "work", "work");
    html_add_key(out, "comm", "communication and waiting");
    if (pictures->work.block_width > 1)
        buffer_format(out, "<span>Each bar is the mean of %zu ranks.</span>",
                      pictures->work.block_width);
    say(out, "</p>\n");
}
