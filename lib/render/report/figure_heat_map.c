#include "render/rank_phrases.h"
#include "render/report/blocks.h"
#include "render/report/figures.h"
#include "render/report/html.h"
#include "render/report/words.h"

void figure_heat_map(Buffer *out, const Diagnosis *diagnosis) {
    const RankPictures *pictures = &diagnosis->pictures;
    if (pictures->strips.count == 0)
        return;
    say(out, "<figure class=\"rows\">\n");
    for (size_t i = 0; i < pictures->strips.count; i++) {
        const RegionPicture *strip = &pictures->strips.items[i];
        say(out, "<div class=\"label\">");
        html_add_breaking_name(out, strip->path);
        say(out, "</div><svg role=\"img\" class=\"blocks\">\n");
        draw_shaded_blocks(out, pictures, &strip->picture, pictures->places);
        int places = time_places(strip->picture.max);
        buffer_format(out, "</svg><div class=\"value\">%.*f to %.*f s</div>\n", places,
                      strip->picture.min, places, strip->picture.max);
    }
    const Index *ranks = &pictures->ranks.items[pictures->first_place];
    buffer_format(out,
                  "<div class=\"across\"><span>rank %d</span><span>rank %d</span></div></figure>\n",
                  ranks[0], ranks[pictures->places - 1]);
    say(out, "<p class=\"legend\"><span>least");
    draw_shades(out);
    say(out, "most in its row</span>");
    if (pictures->strips.items[0].picture.block_width > 1)
        buffer_format(out, "<span>Each cell is the mean of %zu ranks.</span>",
                      pictures->strips.items[0].picture.block_width);
    say(out, "</p>\n");
}
