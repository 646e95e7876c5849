#include "render/map_table.h"

#include "base/sum.h"
#include "render/rank_phrases.h"
#include "stream/name.h"

enum { LEVELS = 5 };

static const char *const shade_marks[][LEVELS] = {
    [SHADES_ASCII] = {".", ":", "+", "X", "@"},
    [SHADES_UTF8] = {"\xc2\xb7", "\xe2\x96\x91", "\xe2\x96\x92", "\xe2\x96\x93", "\xe2\x96\x88"}};

/* Shades always span the range, so one this narrow is said to be so. */
static const double even_range_of_mean = 0.02;

/* The environment is asked, since a cluster often lacks the locale that a login names. */
Shades shades_for(const View *view) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; view->form == FORM_SCREEN && i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale)
            return text_is_among(text_last_part(text_of(locale), '.'),
                                 TEXT("UTF-8 utf-8 UTF8 utf8"))
                       ? SHADES_UTF8
                       : SHADES_ASCII;
    }
    return SHADES_ASCII;
}

void map_caveats(Buffer *caveats, const RankMap *map) {
    basis_caveats(caveats, &map->basis);
    if (map->points.count == 1)
        return;
    if (map->basis.missing_ranks)
        buffer_add(caveats, TEXT("if a missing rank belongs in the grid, those after it are "
                                 "out of place\n"));
    if (map->grid.source == WIDTH_GUESSED)
        buffer_format(caveats, "the width of %zu is a guess from the times; --width sets it\n",
                      map->grid.width);
    if (map->grid.source == WIDTH_OF_SQUARE)
        buffer_format(caveats,
                      "no grid was found, so the ranks are in rows of %zu, and shapes mean "
                      "nothing; give the grid's --width\n",
                      map->grid.width);
}

static void add_subject(Buffer *out, const RankMap *map) {
    if (map->is_work) {
        buffer_add(out, TEXT("work"));
        return;
    }
    buffer_add(out, TEXT("the time in "));
    name_display(out, path_name(map->largest));
    if (map->regions > 1)
        buffer_format(out, " and %zu more region%s", map->regions - 1, plural(map->regions - 1));
}

static void add_finding(Buffer *out, const RankMap *map) {
    phrase_run(out, map->basis.run);
    if (map->basis.roles > 1)
        buffer_format(out, "in role %zu, ", map->role);
    add_subject(out, map);
    if (map->min.value == map->max.value) {
        phrase_time(out, " is ", map->max.value);
        buffer_add(out, map->points.count > 1 ? TEXT(" on every rank.\n") : TEXT(".\n"));
        return;
    }
    if (map->max.value - map->min.value < even_range_of_mean * map->mean)
        buffer_add(out, TEXT(" is nearly even: it"));
    phrase_time(out, " goes from ", map->min.value);
    buffer_format(out, " on rank %d", map->min.rank);
    phrase_time(out, " to ", map->max.value);
    buffer_format(out, " on rank %d, %.1f%% above the mean.\n", map->max.rank,
                  100 * (quotient(map->max.value, map->mean) - 1));
}

static size_t level_of(const MapPicture *picture, double value) {
    double level = LEVELS * quotient(value - picture->min, picture->max - picture->min);
    return level > 0 ? (size_t)fmin(level, LEVELS - 1) : 0;
}

static void add_marks(Buffer *out, const char *mark, size_t count) {
    while (count--)
        buffer_add(out, text_of(mark));
}

static void add_map_row(Buffer *out, const RankMap *map, const MapPicture *picture, size_t row,
                        Shades shades) {
    /* A terminal's characters are about twice as high as wide. */
    size_t marks = 2 * picture->columns <= MAP_COLUMNS ? 2 : 1;
    buffer_add(out, TEXT("  "));
    for (size_t column = 0; column < picture->columns; column++) {
        double value = picture->values[row * picture->columns + column];
        add_marks(out, is_known(value) ? shade_marks[shades][level_of(picture, value)] : " ",
                  marks);
    }
    size_t row_ranks = picture->block_height * map->grid.width;
    size_t end =
        (row + 1) * row_ranks < map->points.count ? (row + 1) * row_ranks : map->points.count;
    buffer_format(out, "  %d", map->points.items[row * row_ranks].rank);
    if (end - 1 > row * row_ranks)
        buffer_format(out, "-%d", map->points.items[end - 1].rank);
    buffer_add_byte(out, '\n');
}

static void add_scale(Buffer *out, const MapPicture *picture, Shades shades) {
    double step = (picture->max - picture->min) / LEVELS;
    int places = time_places(10 * step);
    buffer_add(out, TEXT("  "));
    for (size_t level = 0; level < LEVELS; level++) {
        buffer_format(out, "%.*f ", places, picture->min + (double)level * step);
        add_marks(out, shade_marks[shades][level], 2);
        buffer_add_byte(out, ' ');
    }
    buffer_format(out, "%.*f s\n", places, picture->max);
}

static void add_layout(Buffer *out, const RankMap *map, const MapPicture *picture) {
    buffer_format(
        out,
        "The grid is %zu x %zu, with rank %d at the bottom left and each row's ranks beside it.",
        map->grid.width, rank_map_height(map), map->points.items[0].rank);
    if (picture->block_width * picture->block_height > 1)
        buffer_format(out, " A mark is the mean of %zu x %zu ranks.", picture->block_width,
                      picture->block_height);
    buffer_add_byte(out, '\n');
    if (map->basis.roles > 1)
        buffer_format(out,
                      "The run has %zu roles; rankbalance lists them, and --role chooses one.\n",
                      map->basis.roles);
}

Table map_table(const RankMap *map, const MapPicture *picture, Shades shades) {
    Table table = {0};
    add_finding(&table.opening, map);
    buffer_add_byte(&table.opening, '\n');
    for (size_t row = picture->rows; row--;)
        add_map_row(&table.opening, map, picture, row, shades);
    buffer_add_byte(&table.opening, '\n');
    if (picture->max > picture->min)
        add_scale(&table.opening, picture, shades);
    add_layout(&table.closing, map, picture);
    if (map->is_work)
        phrase_comm_briefly(&table.closing, &map->basis);
    Buffer caveats = {0};
    map_caveats(&caveats, map);
    phrase_caveats(&table.closing, &caveats);
    if (map->is_work && map->most_uneven.len) {
        buffer_add(&table.closing, TEXT("Next: one region often shows a cause, such as land or "
                                        "daylight. The most uneven is mapped by\n"));
        phrase_map_command(&table.closing, &map->basis, map->role, map->most_uneven);
    }
    return table;
}
