#include "findings/page/figures.h"
#include "findings/page/html.h"

enum { STRIPS = 10, MAPS = 6 };

/* A region is worth a picture if its times range over this part of the role's span. Shades would
 * make a pattern of mere noise. */
static const double least_range = 0.005;

static bool is_worth_showing(const MapPicture *picture, const Role *role) {
    return picture->max - picture->min >= least_range * role->span;
}

static void draw_map(Buffer *out, Canvas grid, const MapPicture *map, Text path) {
    say(out, "<figure><figcaption>");
    html_add_breaking_name(out, path);
    say(out, "</figcaption><svg role=\"img\" class=\"blocks\">\n");
    draw_shaded_blocks(out, grid, map);
    say(out, "</svg><p class=\"legend\"><span>%s", SECONDS(map->min));
    draw_shades(out);
    say(out, "%s</span></p></figure>\n", SECONDS(map->max));
}

static void draw_maps(Buffer *out, const RoleRegions *regions, Grid grid,
                      const RoleRegion *const uneven[], size_t count) {
    Canvas canvas = {regions->run, regions->role->ranks, regions->role->count, grid.width};
    MapPicture map = picture_of(canvas, ALL_WORK);
    say(out,
        "<p class=\"caption\">On a process grid %zu ranks wide%s. Rank %d is at the bottom left.",
        grid.width, grid.source == WIDTH_GUESSED ? ", which is a guess that --width corrects" : "",
        canvas.ranks[0].rank);
    if (map.block_width * map.block_height > 1)
        say(out, " Each cell is the mean of %zu x %zu ranks.", map.block_width, map.block_height);
    say(out, "</p>\n<div class=\"maps\">\n");
    draw_map(out, canvas, &map, TEXT("All work"));
    free(map.values);
    for (size_t i = 0, maps = 1; i < count && maps < MAPS; i++) {
        map = picture_of(canvas, uneven[i]->region);
        if (is_worth_showing(&map, regions->role)) {
            draw_map(out, canvas, &map, uneven[i]->path);
            maps++;
        }
        free(map.values);
    }
    say(out, "</div>\n");
}

static void draw_strip(Buffer *out, Canvas row, const MapPicture *strip, Text path) {
    say(out, "<div class=\"label\">");
    html_add_breaking_name(out, path);
    say(out, "</div><svg role=\"img\" class=\"blocks\">\n");
    draw_shaded_blocks(out, row, strip);
    int places = time_places(strip->max);
    say(out, "</svg><div class=\"value\">%.*f to %.*f s</div>\n", places, strip->min, places,
        strip->max);
}

/* Returns the path of the first region that is drawn, or nothing. */
static Text draw_heat_map(Buffer *out, const RoleRegions *regions, const RoleRegion *const uneven[],
                          size_t count) {
    Canvas row = {regions->run, regions->role->ranks, regions->role->count, 0};
    Text first = TEXT("");
    size_t block_width = 0;
    for (size_t i = 0; i < count; i++) {
        MapPicture strip = picture_of(row, uneven[i]->region);
        block_width = strip.block_width;
        if (is_worth_showing(&strip, regions->role)) {
            if (first.len == 0)
                say(out, "<p class=\"caption\">The regions of work that differ most from rank to "
                         "rank, without their callees.</p>\n<figure class=\"rows\">\n");
            first = first.len ? first : uneven[i]->path;
            draw_strip(out, row, &strip, uneven[i]->path);
        }
        free(strip.values);
    }
    if (first.len == 0)
        return first;
    say(out, "<div class=\"across\"><span>rank %d</span><span>rank %d</span></div></figure>\n",
        row.ranks[0].rank, row.ranks[row.count - 1].rank);
    say(out, "<p class=\"legend\"><span>least");
    draw_shades(out);
    say(out, "most in its row</span>");
    if (block_width > 1)
        say(out, "<span>Each cell is the mean of %zu ranks.</span>", block_width);
    say(out, "</p>\n");
    return first;
}

static void add_map_command(Buffer *out, const Diagnosis *diagnosis, Text path) {
    Pipeline pipeline = {0};
    Buffer command = {0};
    pipeline_with_meanings(&pipeline, diagnosis, "rankmap");
    if (diagnosis->options->width)
        say(&pipeline.filters, " --width %zu", diagnosis->options->width);
    if (path.len)
        pipeline_pattern(&pipeline, "--match", path_name(path));
    pipeline_write(&command, &pipeline, diagnosis);
    html_add_command(out, buffer_text(&command));
    ARRAY_FREE(command);
}

void figure_uneven_work(Buffer *out, const Diagnosis *diagnosis) {
    const RoleRegions *regions = &diagnosis->role_regions;
    const RoleRegion *uneven[STRIPS];
    size_t count = most_uneven_work(regions, uneven, STRIPS);
    size_t width = diagnosis->options->width;
    Grid grid = width ? (Grid){width, WIDTH_GIVEN} : guess_grid(regions);
    if (diagnosis->balance.roles.count > 1)
        say(out, "<p class=\"caption\">On %s.</p>\n",
            RANKS("rank", diagnosis->balance.roles.items[regions->role_number].rank_list));
    size_t start = out->count;
    if (grid.source != WIDTH_OF_SQUARE)
        draw_maps(out, regions, grid, uneven, count);
    Text most_uneven = draw_heat_map(out, regions, uneven, count);
    if (out->count > start)
        add_map_command(out, diagnosis, most_uneven);
    else
        out->count = 0;
}
