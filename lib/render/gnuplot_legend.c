#include "render/gnuplot_legend.h"

#include "base/display.h"
#include "base/number.h"

enum { SIDE_MARGIN = 60, BOTTOM_MARGIN = 8, SYMBOL_WIDTH = 34, LINES_MAX = 20 };

/* The entries fill rows from left to right. A name that is wider than the picture is wrapped. */
typedef struct {
    size_t columns;
    size_t characters; /* in a line of one entry */
    double column_width;
} Grid;

void legend_add(Legend *legend, Symbol symbol, Text text) {
    ARRAY_PUSH(legend->entries, (LegendEntry){symbol, arena_copy(&legend->texts, text)});
}

static Grid grid_for(const Legend *legend, double width) {
    size_t longest = 1;
    for (size_t i = 0; i < legend->entries.count; i++)
        if (display_width(legend->entries.items[i].text) > longest)
            longest = display_width(legend->entries.items[i].text);
    double room = width - SIDE_MARGIN;
    double column_width = fmin(room, SYMBOL_WIDTH + CHARACTER_WIDTH * (double)(longest + 2));
    return (Grid){(size_t)(room / column_width),
                  (size_t)((column_width - SYMBOL_WIDTH) / CHARACTER_WIDTH) - 2, column_width};
}

static double entry_height(Text text, Grid grid) {
    return LINE_HEIGHT *
           fmax(1, fmin(LINES_MAX, (double)script_count_lines(text, grid.characters)));
}

double legend_height(const Legend *legend, double width) {
    Grid grid = grid_for(legend, width);
    double height = legend->entries.count ? BOTTOM_MARGIN : 0;
    for (size_t i = 0; i < legend->entries.count; i += grid.columns)
        height += entry_height(legend->entries.items[i].text, grid);
    return height;
}

static void add_position(const Script *script, const char *before, double x, double y) {
    buffer_format(&script->out->text, "%s screen %.5f,%.5f", before, x / script->width,
                  y / script->height);
}

static void write_symbol(const Script *script, Symbol symbol, double x, double y) {
    Buffer *text = &script->out->text;
    if (symbol.kind == SYMBOL_POINT) {
        add_position(script, "set label '' at", x + 12, y);
        buffer_format(text, " point pointtype %d pointsize 1.1", symbol.shape);
    } else {
        add_position(script, "set arrow from", x, y);
        add_position(script, " to", x + 24, y);
        buffer_format(text, " nohead %s",
                      symbol.kind == SYMBOL_BAND ? "linewidth 9" : "dashtype 2");
    }
    buffer_format(text, " linecolor rgb '#%s'", symbol.color);
    output_end_line(script->out);
}

static void write_entry(const Script *script, const LegendEntry *entry, Grid grid, double x,
                        double y) {
    write_symbol(script, entry->symbol, x, y);
    Text rest = entry->text;
    for (size_t line = 0; rest.len && line < LINES_MAX; line++) {
        buffer_add(&script->out->text, TEXT("set label \""));
        script_add_string(script, script_take_line(&rest, grid.characters));
        add_position(script, "\" at", x + SYMBOL_WIDTH, y - LINE_HEIGHT * (double)line);
        output_end_line(script->out);
    }
    if (rest.len)
        diag_note(NOWHERE, "the legend shows only the first %d lines of '%.*s'", LINES_MAX,
                  SHOWN(entry->text));
}

static void write_in_text(const Legend *legend, const Script *script) {
    for (size_t i = 0; i < legend->entries.count; i++) {
        const LegendEntry *entry = &legend->entries.items[i];
        if (!entry->symbol.letter)
            continue;
        buffer_add(&script->out->text, TEXT("print \"  "));
        script_add_string(script, (Text){&entry->symbol.letter, 1});
        script_add_string(script, TEXT("  "));
        script_add_string(script, entry->text);
        output_line(script->out, TEXT("\""));
    }
}

void legend_write(const Legend *legend, const Script *script) {
    if (!script->file) {
        write_in_text(legend, script);
        return;
    }
    Grid grid = grid_for(legend, script->width);
    double y = legend_height(legend, script->width) - LINE_HEIGHT / 2.0;
    for (size_t i = 0; i < legend->entries.count; i++) {
        const LegendEntry *entry = &legend->entries.items[i];
        size_t column = i % grid.columns;
        write_entry(script, entry, grid, SIDE_MARGIN + grid.column_width * (double)column, y);
        if (column + 1 == grid.columns)
            y -= entry_height(entry->text, grid);
    }
}

void legend_free(Legend *legend) {
    ARRAY_FREE(legend->entries);
    arena_free(&legend->texts);
}
