#include "base/print.h"
#include "render/gnuplot/gnuplot.h"

void point_write(Output *out, const Panel *panel, const Point *point) {
    for (size_t i = 0; i < AXES && panel->axes[i].column != NOT_FOUND; i++) {
        if (i > 0)
            buffer_add_byte(&out->text, '\t');
        print_fixed(&out->text, point->value[i], point->places[i]);
    }
}

static void write_block(Output *out, const Plot *plot, const Panel *panel, size_t start,
                        size_t end) {
    Buffer header = {0};
    for (size_t i = 0; i < AXES && panel->axes[i].column != NOT_FOUND; i++) {
        buffer_add(&header, i ? TEXT("\t") : TEXT("# "));
        name_display(&header, panel->axes[i].name);
    }
    buffer_repeat(&header, '\t', plot->series_name.len > 0);
    name_display(&header, plot->series_name);
    output_header(out, buffer_text(&header));
    ARRAY_FREE(header);
    /* gnuplot would not count an empty block. */
    if (start == end)
        output_line(out, TEXT("NaN\tNaN"));
    for (size_t i = start; i < end; i++) {
        const Point *point = &panel->points.items[i];
        point_write(out, panel, point);
        if (plot->series_name.len) {
            buffer_add_byte(&out->text, '\t');
            buffer_add(&out->text, plot->series.keys.items[point->series]);
        }
        output_end_line(out);
    }
}

void plot_write_data(Output *out, const Plot *plot) {
    for (size_t i = 0; i < plot->panel_count; i++) {
        const Panel *panel = &plot->panels[i];
        size_t start = 0;
        do {
            if (i > 0 || start > 0)
                output_line(out, TEXT("\n"));
            size_t end = plot->kind == PLOT_MESSAGES || plot->kind == PLOT_BARS
                             ? panel->points.count
                             : series_end(panel, start);
            write_block(out, plot, panel, start, end);
            start = end;
        } while (start < panel->points.count);
    }
}
