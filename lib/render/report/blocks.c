#include "render/report/blocks.h"

#include "render/rank_phrases.h"
#include "render/report/html.h"
#include "render/report/words.h"

/* There is a style for each, from s0 up. */
enum { SHADES = 9 };

void say_places(Buffer *out, const RankPictures *pictures, size_t first, size_t end) {
    const Index *ranks = pictures->ranks.items;
    if (first + 1 == end)
        buffer_format(out, "rank %d", ranks[first]);
    else
        buffer_format(out, "ranks %d to %d", ranks[first], ranks[end - 1]);
}

static int shade_of(const MapPicture *picture, double value) {
    double part = (value - picture->min) / (picture->max - picture->min);
    return is_known(part) ? (int)fmin(SHADES - 1, part * SHADES) : 0;
}

void draw_shaded_blocks(Buffer *out, const RankPictures *pictures, const MapPicture *picture,
                        size_t width) {
    double across = 100 / (double)picture->columns;
    double up = 100 / (double)picture->rows;
    for (size_t row = 0; row < picture->rows; row++) {
        for (size_t column = 0; column < picture->columns; column++) {
            double value = picture->values[row * picture->columns + column];
            if (!is_known(value))
                continue;
            char style[] = {'s', (char)('0' + shade_of(picture, value)), '\0'};
            svg_open_rect(out, style,
                          (Box){across * (double)column, 100 - up * (double)(row + 1), across, up});
            size_t first = row * picture->block_height * width + column * picture->block_width;
            size_t end = first + picture->block_width < pictures->places
                             ? first + picture->block_width
                             : pictures->places;
            bool is_area = picture->rows > 1 && picture->block_width * picture->block_height > 1;
            say(out, is_area ? "near " : "");
            say_places(out, pictures, pictures->first_place + first,
                       pictures->first_place + (is_area ? first + 1 : end));
            phrase_time(out, ": ", value);
            svg_close_rect(out);
        }
    }
}

void draw_shades(Buffer *out) {
    say(out, "<span class=\"shades\">");
    for (int shade = 0; shade < SHADES; shade++)
        buffer_format(out, "<i class=\"s%d\"></i>", shade);
    say(out, "</span>");
}
