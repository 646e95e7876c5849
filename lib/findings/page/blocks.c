#include "findings/page/html.h"

/* There is a style for each, from s0 up. */
enum { SHADES = 9 };

/* These bound the size of a page. */
enum { BLOCKS_IN_ROW = 128, GRID_COLUMNS = 32, GRID_BLOCKS = 640 };

static double seconds_of(const RunMatrix *run, const RankTimes *rank, int64_t region) {
    return region == ALL_WORK ? rank->work : rank_seconds(run, rank, (uint32_t)region);
}

/* Only a grid has holes for missing ranks. */
static size_t place_of(Canvas canvas, size_t index) {
    return canvas.width ? canvas.ranks[index].place : index;
}

/* The index of the first rank at or after a place, or the count. */
static size_t index_at(Canvas canvas, size_t place) {
    size_t index = SMALLER(place, canvas.count);
    while (index > 0 && place_of(canvas, index - 1) >= place)
        index--;
    return index;
}

MapPicture picture_of(Canvas canvas, int64_t region) {
    size_t places = place_of(canvas, canvas.count - 1) + 1;
    size_t width = canvas.width && canvas.width < places ? canvas.width : places;
    size_t columns = SMALLER(canvas.width, GRID_COLUMNS);
    columns = canvas.width ? columns : BLOCKS_IN_ROW;
    size_t rows = GRID_BLOCKS / columns < BLOCKS_IN_ROW ? GRID_BLOCKS / columns : BLOCKS_IN_ROW;
    MapPicture picture = picture_begin(width, (places + width - 1) / width, columns, rows);
    for (size_t i = 0; i < canvas.count; i++)
        picture_add(&picture, place_of(canvas, i) % width, place_of(canvas, i) / width,
                    seconds_of(canvas.run, &canvas.ranks[i], region));
    picture_end(&picture);
    return picture;
}

Phrase places_phrase(Canvas canvas, size_t first, size_t end) {
    if (first + 1 == end)
        return phrase("rank %d", canvas.ranks[first].rank);
    return phrase("ranks %d to %d", canvas.ranks[first].rank, canvas.ranks[end - 1].rank);
}

static int shade_of(const MapPicture *picture, double value) {
    double part = (value - picture->min) / (picture->max - picture->min);
    return is_known(part) ? (int)fmin(SHADES - 1, part * SHADES) : 0;
}

void draw_shaded_blocks(Buffer *out, Canvas canvas, const MapPicture *picture) {
    double across = 100 / (double)picture->columns;
    double up = 100 / (double)picture->rows;
    for (size_t row = 0; row < picture->rows; row++) {
        for (size_t column = 0; column < picture->columns; column++) {
            double value = picture->values[row * picture->columns + column];
            if (!is_known(value))
                continue;
            char style[] = {'s', (char)('0' + shade_of(picture, value)), '\0'};
            Box box = {across * (double)column, 100 - up * (double)(row + 1), across, up};
            size_t place =
                row * picture->block_height * canvas.width + column * picture->block_width;
            size_t first = SMALLER(index_at(canvas, place), canvas.count - 1);
            size_t end = index_at(canvas, place + picture->block_width);
            bool is_area = picture->rows > 1 && picture->block_width * picture->block_height > 1;
            Phrase ranks = places_phrase(canvas, first, is_area ? first + 1 : end);
            svg_add_rect(out, style, box, "%s%s: %s", is_area ? "near " : "", ranks.text,
                         SECONDS(value));
        }
    }
}

void draw_shades(Buffer *out) {
    say(out, "<span class=\"shades\">");
    for (int shade = 0; shade < SHADES; shade++)
        say(out, "<i class=\"s%d\"></i>", shade);
    say(out, "</span>");
}
