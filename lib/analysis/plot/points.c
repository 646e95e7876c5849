#include "analysis/plot/points.h"

/* Gathering */

static uint8_t places_of(Padded number) {
    Numeral numeral;
    size_t places = padded_places(number);
    if (!places && !padded_is_digits(number) && numeral_parse(number.text, &numeral))
        places = (size_t)numeral_places(&numeral);
    return (uint8_t)(places < UINT8_MAX ? places : UINT8_MAX);
}

/* False if a value is missing. */
static bool read_point(const Panel *panel, const Reader *reader, Point *point) {
    bool whole = true;
    for (size_t i = 0; i < AXES && panel->axes[i].column != NOT_FOUND; i++) {
        point->value[i] = reader_number(reader, panel->axes[i].column);
        point->places[i] = places_of(cell_padded(&reader->cells[panel->axes[i].column]));
        whole &= is_known(point->value[i]);
    }
    return whole;
}

static void add_point(Panel *panel, Point point) {
    for (size_t i = 0; i < AXES; i++) {
        Axis *axis = &panel->axes[i];
        axis->low = point.value[i] < axis->low ? point.value[i] : axis->low;
        axis->high = point.value[i] > axis->high ? point.value[i] : axis->high;
        axis->is_whole &= point.places[i] == 0;
    }
    ARRAY_PUSH(panel->points, point);
}

static void read_points(Plot *plot, Reader *reader) {
    size_t series =
        plot->series_name.len ? reader_require(reader, plot->series_name) : reader->width;
    size_t latency = plot->of_messages ? reader_require(reader, TEXT("latency")) : NOT_FOUND;
    size_t incomplete = 0;
    do {
        bool complete = latency == NOT_FOUND || reader->cells[latency].text.len;
        for (size_t i = 0, panels = complete ? plot->panel_count : 0; i < panels; i++) {
            Point point = {0};
            if (read_point(&plot->panels[i], reader, &point)) {
                point.series = (uint32_t)dict_intern(&plot->series, reader->cells[series].text);
                add_point(&plot->panels[i], point);
            } else {
                complete = false;
            }
        }
        incomplete += !complete;
    } while (reader_next(reader));

    if (plot->series.keys.count == 0)
        diag_fail(reader_place(reader), "nothing to plot: no record has %s",
                  plot->of_messages ? "a latency; in SWIFT's step 0 none has" : "all the values");
    if (incomplete)
        diag_note(NOWHERE, "%zu records lack %s, and give no point where it is needed", incomplete,
                  plot->of_messages ? "a latency or a time" : "a value");
}

/* Arranging */

static void share_range(Plot *plot) {
    double high = 0;
    for (size_t i = 0; i < plot->panel_count; i++)
        high =
            fmax(high, fmax(plot->panels[i].axes[AXIS_X].high, plot->panels[i].axes[AXIS_Y].high));
    for (size_t i = 0; i < plot->panel_count; i++) {
        for (size_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
            plot->panels[i].axes[axis].low = 0;
            plot->panels[i].axes[axis].high = high;
        }
    }
}

static void group_by_series(Panel *panel, size_t series_count) {
    if (series_count == 1 || panel->points.count == 0)
        return;
    size_t *next = memory_allocate(series_count + 1, sizeof *next);
    Point *grouped = memory_allocate(panel->points.count, sizeof *grouped);
    for (size_t i = 0; i < panel->points.count; i++)
        next[panel->points.items[i].series + 1]++;
    for (size_t series = 0; series < series_count; series++)
        next[series + 1] += next[series];
    for (size_t i = 0; i < panel->points.count; i++)
        grouped[next[panel->points.items[i].series]++] = panel->points.items[i];
    free(panel->points.items);
    free(next);
    panel->points.items = grouped;
    panel->points.capacity = panel->points.count;
}

static uint64_t bin_of(const Axis *axis, double value, size_t bins) {
    double bin = quotient(value - axis->low, axis->high - axis->low) * (double)bins;
    return bin >= (double)bins ? bins - 1 : bin > 0 ? (uint64_t)bin : 0;
}

/* Keeps the first point in each cell, or the one with the highest colour. A series that is a block
 * of its own has its own cells. */
static void thin_out(Panel *panel, size_t bins, bool by_series) {
    const Axis *x = &panel->axes[AXIS_X];
    const Axis *y = &panel->axes[AXIS_Y];
    Point *points = panel->points.items;
    IdMap cells = {0};
    size_t first = 0;
    size_t kept = 0;
    for (size_t i = 0; i < panel->points.count; i++) {
        if (by_series && points[i].series != points[first].series) {
            idmap_clear(&cells);
            first = kept;
        }
        size_t cell =
            first + idmap_intern(&cells, key_of_pair(bin_of(x, points[i].value[AXIS_X], bins),
                                                     bin_of(y, points[i].value[AXIS_Y], bins)));
        if (cell == kept)
            points[kept++] = points[i];
        else if (points[i].value[AXIS_COLOR] > points[cell].value[AXIS_COLOR])
            points[cell] = points[i];
    }
    panel->points.count = kept;
    idmap_free(&cells);
}

bool plot_read(Plot *plot, Reader *reader, const PlotOptions *options) {
    if (!reader_next(reader))
        diag_fail(reader_place(reader), "nothing to plot: the stream has no records");
    if (!plot_choose_axes(plot, reader, options))
        return false;
    read_points(plot, reader);
    if (!options->series && !plot->of_messages && plot->series.keys.count == 1)
        plot->series_name = TEXT("");
    if (plot->of_messages)
        share_range(plot);
    for (size_t i = 0; i < plot->panel_count; i++) {
        if (options->bins && plot->of_messages)
            thin_out(&plot->panels[i], options->bins, false);
        group_by_series(&plot->panels[i], plot->series.keys.count);
        if (options->bins && !plot->of_messages)
            thin_out(&plot->panels[i], options->bins, true);
    }
    return true;
}

void plot_free(Plot *plot) {
    for (size_t i = 0; i < plot->panel_count; i++)
        ARRAY_FREE(plot->panels[i].points);
    dict_free(&plot->series);
    arena_free(&plot->texts);
}
