#include "render/tables/ranks.h"
#include "render/write/wording.h"

enum { LEVELS = 5 };

/* The largest picture that fits the text's width, beside the ranks of its rows. */
enum { MAP_COLUMNS = 80, MAP_ROWS = 48 };

static const char *const shade_marks[][LEVELS] = {
    [SHADES_ASCII] = {".", ":", "+", "X", "@"},
    [SHADES_UTF8] = {"\xc2\xb7", "\xe2\x96\x91", "\xe2\x96\x92", "\xe2\x96\x93", "\xe2\x96\x88"}};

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

Buffer map_caveats(const RankMap *map) {
    Buffer caveats = basis_caveats(&map->basis);
    if (map->points.count == 1)
        return caveats;
    if (map->basis.missing_ranks)
        say(&caveats, "a missing rank is left as a hole, unless most are missing\n");
    if (map->grid.source == WIDTH_GUESSED)
        say(&caveats, "the width of %zu is a guess from the times; --width sets it\n",
            map->grid.width);
    if (map->grid.source == WIDTH_OF_SQUARE)
        say(&caveats,
            "no grid was found, so the ranks are in rows of %zu, and shapes mean nothing; give the "
            "grid's --width\n",
            map->grid.width);
    return caveats;
}

static void add_subject(Buffer *out, const RankMap *map) {
    if (map->is_work) {
        say(out, "work");
        return;
    }
    say(out, "the time in %s", NAME(map->largest));
    if (map->regions > 1)
        say(out, " and %zu more region%s", map->regions - 1, plural(map->regions - 1));
}

static void add_finding(Buffer *out, const RankMap *map) {
    say_run(out, map->basis.run);
    if (map->basis.roles > 1)
        say(out, "in role %zu, ", map->role);
    add_subject(out, map);
    if (map->min.value == map->max.value) {
        say(out, " is %s%s", SECONDS(map->max.value),
            map->points.count > 1 ? " on every rank.\n" : ".\n");
        return;
    }
    if (map->is_even)
        say(out, " is nearly even: it");
    say(out, " goes from %s on rank %d to %s on rank %d, %.1f%% above the mean.\n",
        SECONDS(map->min.value), map->min.rank, SECONDS(map->max.value), map->max.rank,
        100 * (quotient(map->max.value, map->mean) - 1));
}

static size_t level_of(const MapPicture *picture, double value) {
    double level = LEVELS * quotient(value - picture->min, picture->max - picture->min);
    return level > 0 ? (size_t)fmin(level, LEVELS - 1) : 0;
}

void say_shaded_row(Buffer *out, const MapPicture *picture, size_t row, Shades shades) {
    /* A terminal's characters are about twice as high as wide. */
    bool is_doubled = 2 * picture->columns <= MAP_COLUMNS;
    for (size_t column = 0; column < picture->columns; column++) {
        double value = picture->values[row * picture->columns + column];
        const char *mark = is_known(value) ? shade_marks[shades][level_of(picture, value)] : " ";
        say(out, "%s%s", mark, is_doubled ? mark : "");
    }
}

static void add_map_row(Buffer *out, const RankMap *map, const MapPicture *picture, size_t row,
                        Shades shades) {
    say(out, "  ");
    say_shaded_row(out, picture, row, shades);
    const MapPoint *first = NULL;
    const MapPoint *last = NULL;
    for (const MapPoint *point = map->points.items; point <= &ARRAY_LAST(map->points); point++) {
        if (point->place / map->grid.width / picture->block_height != row)
            continue;
        first = first ? first : point;
        last = point;
    }
    if (first)
        say(out, "  %s", SPAN("", ((RankBounds){first->rank, last->rank})));
    say(out, "\n");
}

void say_shade_scale(Buffer *out, const MapPicture *picture, Shades shades) {
    double step = (picture->max - picture->min) / LEVELS;
    int places = time_places(10 * step);
    for (size_t level = 0; level < LEVELS; level++) {
        const char *mark = shade_marks[shades][level];
        say(out, "%.*f %s%s ", places, picture->min + (double)level * step, mark, mark);
    }
    say(out, "%.*f", places, picture->max);
}

static void add_layout(Buffer *out, const RankMap *map, const MapPicture *picture) {
    say(out,
        "The grid is %zu x %zu, with rank %d at the bottom left and each row's ranks beside it.",
        map->grid.width, rank_map_height(map), map->points.items[0].rank);
    if (picture->block_width * picture->block_height > 1)
        say(out, " A mark is the mean of %zu x %zu ranks.", picture->block_width,
            picture->block_height);
    say(out, "\n");
    if (map->basis.roles > 1)
        say(out, "The run has %zu roles; rankbalance lists them, and --role chooses one.\n",
            map->basis.roles);
}

Table map_table(const RankMap *map, Shades shades) {
    Table table = {0};
    MapPicture picture = map_picture(map, MAP_COLUMNS, MAP_ROWS);
    add_finding(&table.opening, map);
    say(&table.opening, "\n");
    for (size_t row = picture.rows; row--;)
        add_map_row(&table.opening, map, &picture, row, shades);
    say(&table.opening, "\n");
    if (picture.max > picture.min) {
        say(&table.opening, "  ");
        say_shade_scale(&table.opening, &picture, shades);
        say(&table.opening, " s\n");
    }
    add_layout(&table.closing, map, &picture);
    free(picture.values);
    if (map->is_work)
        say_comm_briefly(&table.closing, &map->basis);
    say_caveats(&table.closing, map_caveats(map));
    if (map->is_work && map->most_uneven.len) {
        say(&table.closing, "Next: one region often shows a cause, such as land or daylight. The "
                            "most uneven is mapped by\n");
        say_map_command(&table.closing, &map->basis, map->role, map->most_uneven);
    }
    return table;
}
