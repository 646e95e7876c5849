#include "analysis/plot/plot.h"

typedef struct {
    Point point;
    Text run, region;
} Bar;

COMPARISON(compare_bars, Bar) {
    return THEN(falling_order(a->point.value[AXIS_Y], b->point.value[AXIS_Y]),
                ORDER(a->point.series, b->point.series));
}

bool plot_read_bars(Plot *plot, Reader *reader) {
    if (reader->kind == KIND_TIMER)
        return reader_refuse(
            reader,
            "a bar chart has one record for each region; pipe the timers through statsum first");
    Panel *panel = &plot->panels[0];
    ARRAY(Bar) bars = {0};
    do {
        Point point = {.value[AXIS_Y] = reader_number(reader, panel->axes[AXIS_Y].column),
                       .series = (uint32_t)bars.count};
        point.places[AXIS_Y] =
            (uint8_t)number_places(reader->cells[panel->axes[AXIS_Y].column].text);
        size_t run = dict_intern(&plot->runs, reader->run->text);
        if (is_known(point.value[AXIS_Y]))
            ARRAY_PUSH(bars, (Bar){point, plot->runs.keys.items[run],
                                   arena_copy(&plot->texts,
                                              reader->cells[panel->axes[AXIS_X].column].text)});
    } while (reader_next(reader));

    ARRAY_SORT(bars, compare_bars);
    if (bars.count > LEGEND_MAX)
        add_note(reader->remarks, NOWHERE, "of %zu records, the %d largest get a bar", bars.count,
                 LEGEND_MAX);
    Buffer label = {0};
    for (uint32_t i = 0; i < SMALLER(bars.count, LEGEND_MAX); i++) {
        Bar *bar = &bars.items[i];
        buffer_set(&label, bar->region);
        if (plot->runs.keys.count > 1)
            buffer_format(&label, " (%.*s)", SHOWN(bar->run));
        bar->point.value[AXIS_X] = i + 1;
        bar->point.series = (uint32_t)dict_intern(&plot->series, buffer_text(&label));
        panel_add_point(panel, bar->point);
    }
    ARRAY_FREE(label);
    ARRAY_FREE(bars);
    return panel->points.count || reader_refuse(reader, "nothing to plot: no record has a value");
}
