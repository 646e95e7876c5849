#include "render/rank_phrases.h"
#include "render/report/blocks.h"
#include "render/report/figures.h"
#include "render/report/html.h"
#include "render/report/words.h"

static void draw_map(Buffer *out, const RankPictures *pictures, const RegionPicture *map) {
    say(out, "<figure><figcaption>");
    if (map->path.len)
        html_add_breaking_name(out, map->path);
    else
        say(out, "All work");
    say(out, "</figcaption><svg role=\"img\" class=\"blocks\">\n");
    draw_shaded_blocks(out, pictures, &map->picture, pictures->grid.width);
    phrase_time(out, "</svg><p class=\"legend\"><span>", map->picture.min);
    draw_shades(out);
    phrase_time(out, "", map->picture.max);
    say(out, "</span></p></figure>\n");
}

void figure_maps(Buffer *out, const Diagnosis *diagnosis) {
    const RankPictures *pictures = &diagnosis->pictures;
    if (pictures->maps.count == 0)
        return;
    const MapPicture *first = &pictures->maps.items[0].picture;
    buffer_format(
        out,
        "<p class=\"caption\">On a process grid %zu ranks wide%s. Rank %d is at the bottom left.",
        pictures->grid.width,
        pictures->grid.source == WIDTH_GUESSED ? ", which is a guess that --width corrects" : "",
        pictures->ranks.items[pictures->first_place]);
    if (first->block_width * first->block_height > 1)
        buffer_format(out, " Each cell is the mean of %zu x %zu ranks.", first->block_width,
                      first->block_height);
    say(out, "</p>\n<div class=\"maps\">\n");
    for (size_t i = 0; i < pictures->maps.count; i++)
        draw_map(out, pictures, &pictures->maps.items[i]);
    say(out, "</div>\n");
}
