#include "render/gnuplot/gnuplot.h"
#include "render/tables/ranks.h"
#include "render/write/wording.h"

enum { MAPS_MAX = 12, MAPS_ABREAST = 3, LABEL_ROOM = 24 };

static double cells_along(const Panel *panel, AxisName axis) {
    return panel->axes[axis].high - panel->axes[axis].low + 1;
}

static size_t cell_along(const Panel *panel, const Point *point, AxisName axis) {
    return (size_t)(point->value[axis] - panel->axes[axis].low);
}

/* A single map needs no name. */
static void add_map_name(const Script *script, const Plot *plot, uint32_t series, size_t columns) {
    const Dict *names = &plot->series;
    Buffer shown = {0};
    if (names->keys.count > 1)
        label_display(&shown, names->keys.items[series],
                      labels_shared_ends(names->keys.items, names->keys.count, LABEL_ROOM),
                      2 * columns - 6);
    script_add_lines(script, buffer_text(&shown), columns);
    ARRAY_FREE(shown);
}

/* In text */

/* A cell is two characters wide, which makes it about square. */
enum { TEXT_CELLS_ACROSS = 35, TEXT_CELLS_DOWN = 100 };

/* Blocks show their highest value, so that one slow rank is seen. */
static void print_map(const Script *script, const Panel *panel, size_t start, bool is_last) {
    const Axis *axes = panel->axes;
    MapPicture picture =
        picture_begin((size_t)cells_along(panel, AXIS_X), (size_t)cells_along(panel, AXIS_Y),
                      TEXT_CELLS_ACROSS, TEXT_CELLS_DOWN);
    picture.keeps_highest = true;
    for (size_t i = start, end = series_end(panel, start); i < end; i++) {
        const Point *point = &panel->points.items[i];
        picture_add(&picture, cell_along(panel, point, AXIS_X), cell_along(panel, point, AXIS_Y),
                    point->value[AXIS_COLOR]);
    }
    picture_end(&picture);
    picture.min = axes[AXIS_COLOR].low;
    picture.max = axes[AXIS_COLOR].high;

    Buffer line = {0};
    for (size_t row = picture.rows; row-- > 0; script_print(script, &line)) {
        say(&line, "%6.0f |", axes[AXIS_Y].low + (double)(row * picture.block_height));
        say_shaded_row(&line, &picture, row, SHADES_ASCII);
        say(&line, "|");
    }
    free(picture.values);
    if (!is_last)
        return;
    say(&line, "x runs from %.0f to %.0f across, and y upwards.", axes[AXIS_X].low,
        axes[AXIS_X].high);
    script_print(script, &line);
    if (picture.block_width * picture.block_height > 1) {
        say(&line, "Each cell shows the highest of %zu by %zu ranks.", picture.block_width,
            picture.block_height);
        script_print(script, &line);
    }
    say_axis_name(&line, &axes[AXIS_COLOR]);
    say(&line, ": ");
    say_shade_scale(&line, &picture, SHADES_ASCII);
    script_print(script, &line);
}

static void print_maps(const Script *script, const Plot *plot, size_t maps) {
    const Panel *panel = &plot->panels[0];
    script_begin(script);
    if (plot->title.len) {
        buffer_add(&script->out->text, TEXT("print \""));
        script_add_lines(script, plot->title, TEXT_COLUMNS);
        output_line(script->out, TEXT("\""));
    }
    for (size_t map = 0, start = 0; map < maps; map++, start = series_end(panel, start)) {
        if (maps > 1) {
            buffer_add(&script->out->text, TEXT("print \""));
            add_map_name(script, plot, (uint32_t)map, TEXT_COLUMNS);
            output_line(script->out, TEXT("\""));
        }
        print_map(script, panel, start, map + 1 == maps);
    }
}

/* In a picture */

enum {
    MAP_SIDE = 620,      /* the longer side of a single map, unless its cells would be too small */
    MAP_SIDE_MAX = 8000, /* viewers refuse much larger pictures */
    CELL_MAX = 64,
    SLOT_WIDTH_MIN = 240, /* which leaves room for a name */
    LEFT_MARGIN = 76,
    BOTTOM_MARGIN = 60,
    SCALE_WIDTH = 180,
    BOXES_MAX = 4096 /* more cells than these are drawn as an image, which keeps the file small */
};

/* Each map has a slot of the picture, which also holds its axes and its name. */
typedef struct {
    double cell;
    double map[2], slot[2];
    size_t abreast, rows;
} MapSizes;

static MapSizes sizes_for(const Panel *panel, size_t maps) {
    double longer = fmax(cells_along(panel, AXIS_X), cells_along(panel, AXIS_Y));
    MapSizes sizes = {.abreast = maps < MAPS_ABREAST ? maps : MAPS_ABREAST};
    sizes.rows = (maps + sizes.abreast - 1) / sizes.abreast;
    sizes.cell = fmin(CELL_MAX, floor(MAP_SIDE / (maps > 1 ? 1.6 : 1) / longer));
    sizes.cell = fmin(fmax(sizes.cell, 2), MAP_SIDE_MAX / longer / (double)sizes.rows);
    for (AxisName axis = AXIS_X; axis <= AXIS_Y; axis++)
        sizes.map[axis] = fmax(4, sizes.cell * cells_along(panel, axis));
    sizes.slot[AXIS_X] = fmax(SLOT_WIDTH_MIN, LEFT_MARGIN + sizes.map[AXIS_X]);
    sizes.slot[AXIS_Y] =
        fmax(SLOT_WIDTH_MIN, BOTTOM_MARGIN + sizes.map[AXIS_Y]) + (maps > 1 ? 3 : 1) * LINE_HEIGHT;
    return sizes;
}

/* A step of 1, 2 or 5 times a power of ten that keeps the numbers apart. */
static double tic_step(double cell) {
    double step = 1;
    for (int i = 0; step * cell < 44; i++)
        step *= i % 3 == 1 ? 2.5 : 2;
    return step;
}

static void write_axes(const Script *script, const Panel *panel, double cell) {
    Buffer *text = &script->out->text;
    for (AxisName axis = AXIS_X; axis <= AXIS_Y; axis++) {
        char name = axis == AXIS_X ? 'x' : 'y';
        say(text, "set %crange [%.1f:%.1f]\nset %ctics %.0f out nomirror scale 0.5\n", name,
            panel->axes[axis].low - 0.5, panel->axes[axis].high + 0.5, name, tic_step(cell));
        say(text, "set %clabel '%c'\n", name, name);
    }
    const Axis *scale = &panel->axes[AXIS_COLOR];
    double margin = scale->high > scale->low ? 0 : fmax(fabs(scale->low) / 10, 1e-9);
    say(text, "set cbrange [%.17g:%.17g]\nset cblabel \"", scale->low - margin,
        scale->high + margin);
    script_add_axis_name(script, scale);
    output_line(script->out, TEXT("\" offset 1,0\nunset key"));
}

/* An image needs every cell of the grid, in order. Returns false if the ranks fill too little of
 * the grid, or are too few, for an image to pay. */
static bool write_image(Output *out, const Panel *panel, size_t start, size_t end) {
    double across = cells_along(panel, AXIS_X);
    double down = cells_along(panel, AXIS_Y);
    if (end - start <= BOXES_MAX || across < 2 || down < 2 ||
        across * down > 4 * (double)(end - start))
        return false;
    size_t columns = (size_t)across;
    const Point **grid = memory_allocate((size_t)(across * down), sizeof(const Point *));
    for (const Point *point = &panel->points.items[start]; start < end; start++, point++)
        grid[cell_along(panel, point, AXIS_Y) * columns + cell_along(panel, point, AXIS_X)] = point;
    for (size_t row = 0; row < (size_t)down; row++) {
        for (size_t column = 0; column < columns; column++) {
            const Point *point = grid[row * columns + column];
            if (point)
                point_write(out, panel, point);
            else
                say(&out->text, "%.0f\t%.0f\tNaN", panel->axes[AXIS_X].low + (double)column,
                    panel->axes[AXIS_Y].low + (double)row);
            output_end_line(out);
        }
    }
    free(grid);
    return true;
}

static void draw_map(Output *out, const Panel *panel, size_t start) {
    size_t end = series_end(panel, start);
    output_line(out, TEXT("$map << END"));
    bool is_image = write_image(out, panel, start, end);
    for (; !is_image && start < end; start++) {
        point_write(out, panel, &panel->points.items[start]);
        output_end_line(out);
    }
    /* A border in the cell's own colour hides the seams between cells. */
    output_line(out, is_image ? TEXT("END\nplot $map using 1:2:3 with image")
                              : TEXT("END\nplot $map using 1:2:(0.5):(0.5):3 with boxxyerror "
                                     "fillstyle solid linewidth 0.5 linecolor palette"));
}

static void place_map(const Script *script, const MapSizes *sizes, size_t map) {
    size_t rows_below = sizes->rows - 1 - map / sizes->abreast;
    double right = sizes->slot[AXIS_X] * (double)(map % sizes->abreast + 1);
    double bottom = sizes->slot[AXIS_Y] * (double)rows_below + BOTTOM_MARGIN;
    say(&script->out->text,
        "set lmargin at screen %.6f\nset rmargin at screen %.6f\n"
        "set bmargin at screen %.6f\nset tmargin at screen %.6f\n",
        (right - sizes->map[AXIS_X]) / script->width, right / script->width,
        bottom / script->height, (bottom + sizes->map[AXIS_Y]) / script->height);
}

static void draw_maps(Script *script, const Plot *plot, size_t maps) {
    const Panel *panel = &plot->panels[0];
    Buffer *text = &script->out->text;
    MapSizes sizes = sizes_for(panel, maps);
    double maps_width = sizes.slot[AXIS_X] * (double)sizes.abreast;
    script->width = ceil(maps_width) + SCALE_WIDTH;
    size_t columns = (size_t)script->width / CHARACTER_WIDTH;
    script->height = ceil(sizes.slot[AXIS_Y] * (double)sizes.rows) +
                     LINE_HEIGHT * (double)script_count_lines(plot->title, columns);
    script_begin(script);
    write_axes(script, panel, sizes.cell);
    say(text, "set colorbox user origin screen %.6f,%.6f size screen %.6f,%.6f\n",
        (maps_width + 20) / script->width, BOTTOM_MARGIN / script->height, 18 / script->width,
        fmin(MAP_SIDE, fmax(sizes.map[AXIS_Y], SLOT_WIDTH_MIN - BOTTOM_MARGIN)) / script->height);
    buffer_add(text, TEXT("set label 1 \""));
    script_add_lines(script, plot->title, columns);
    say(text, "\" at screen 0.5,%.6f center\nset multiplot\n", 1 - LINE_HEIGHT / script->height);
    for (size_t map = 0, start = 0; map < maps; map++, start = series_end(panel, start)) {
        place_map(script, &sizes, map);
        buffer_add(text, TEXT("set title \""));
        add_map_name(script, plot, (uint32_t)map, (size_t)sizes.slot[AXIS_X] / CHARACTER_WIDTH);
        output_line(script->out, TEXT("\" offset 0,-0.5"));
        draw_map(script->out, panel, start);
        if (map == 0)
            output_line(script->out, TEXT("unset colorbox\nunset label 1"));
    }
    output_line(script->out, TEXT("unset multiplot"));
}

void gnuplot_write_maps(Output *out, const Plot *plot, const char *file, Remarks *remarks) {
    Script script = {.out = out, .file = file};
    size_t maps = plot->series.keys.count;
    if (maps > MAPS_MAX) {
        add_note(remarks, NOWHERE, "of %zu maps, only the first %d are drawn", maps, MAPS_MAX);
        maps = MAPS_MAX;
    }
    if (file)
        draw_maps(&script, plot, maps);
    else
        print_maps(&script, plot, maps);
}
