#include "analysis/plot/plot.h"
#include "stream/message.h"

/* Gathering */

static uint8_t places_of(Padded number) {
    Numeral numeral;
    size_t places = padded_places(number);
    if (!places && !padded_is_digits(number) && numeral_parse(number.text, &numeral))
        places = (size_t)numeral_places(&numeral);
    return (uint8_t)(places < UINT8_MAX ? places : UINT8_MAX);
}

/* Returns false if a value is missing. */
static bool read_point(Plot *plot, const Panel *panel, const Reader *reader, Point *point) {
    bool whole = true;
    size_t first = AXIS_X;
    if (plot->kind == PLOT_TREND)
        point->value[first++] = (double)dict_intern(&plot->runs, reader->run->text) + 1;
    for (size_t i = first; i < AXES && panel->axes[i].column != NOT_FOUND; i++) {
        point->value[i] = reader_number(reader, panel->axes[i].column);
        point->places[i] = places_of(cell_padded(&reader->cells[panel->axes[i].column]));
        whole &= is_known(point->value[i]);
    }
    return whole;
}

static bool fits_axes(const Panel *panel, const Point *point) {
    return (!panel->axes[AXIS_X].is_log || point->value[AXIS_X] > 0) &&
           (!panel->axes[AXIS_Y].is_log || point->value[AXIS_Y] > 0);
}

/* The number in a column that the stream may lack. */
static double number_in(const Reader *reader, Text name) {
    size_t column = reader_find(reader, name);
    return column == NOT_FOUND ? UNKNOWN : reader_number(reader, column);
}

/* Returns false if the record gives nothing to hold a point against. */
static bool read_reference(const Plot *plot, const Reader *reader, const Point *point,
                           Reference *reference) {
    double y = point->value[AXIS_Y];
    *reference = (Reference){0, point->value[AXIS_X], UNKNOWN, UNKNOWN, UNKNOWN};
    if (plot->kind == PLOT_TREND) {
        Text verdict = reader_cell(reader, TEXT("verdict"))->text;
        reference->expected = number_in(reader, TEXT("base"));
        reference->margin = number_in(reader, TEXT("limit"));
        /* A region that was added or removed may still be within its limit. */
        bool is_within =
            text_is(verdict, "same") || fabs(y - reference->expected) < reference->margin;
        reference->marked = is_within ? UNKNOWN : y;
    } else {
        /* This product is the ideal time in strong scaling and in weak scaling. */
        reference->expected = y * number_in(reader, TEXT("efficiency"));
        reference->marked = is_known(y) ? UNKNOWN : number_in(reader, TEXT("fit_s"));
    }
    return is_known(reference->x) && (is_known(reference->expected) || is_known(reference->marked));
}

typedef struct {
    size_t series_column;
    bool has_references;
    size_t incomplete, not_positive; /* the records that were left out */
} Gathering;

static void read_record(Plot *plot, const Reader *reader, Gathering *gathering) {
    Text series = reader->cells[gathering->series_column].text;
    bool incomplete = false;
    bool not_positive = false;
    for (size_t i = 0; i < plot->panel_count; i++) {
        Panel *panel = &plot->panels[i];
        Point point = {0};
        Reference reference;
        bool whole = read_point(plot, panel, reader, &point);
        if (whole && !fits_axes(panel, &point)) {
            not_positive = true;
            continue;
        }
        bool refers = gathering->has_references && read_reference(plot, reader, &point, &reference);
        if (whole) {
            point.series = (uint32_t)dict_intern(&plot->series, series);
            panel_add_point(panel, point);
        }
        if (refers && dict_find(&plot->series, series) != NOT_FOUND) {
            reference.series = (uint32_t)dict_find(&plot->series, series);
            ARRAY_PUSH(panel->references, reference);
        }
        incomplete |= !whole && !refers;
    }
    gathering->incomplete += incomplete;
    gathering->not_positive += not_positive;
}

static bool read_points(Plot *plot, Reader *reader) {
    bool of_messages = plot->kind == PLOT_MESSAGES;
    Gathering gathering = {.series_column = plot->series_name.len
                                                ? reader_require(reader, plot->series_name)
                                                : reader->most_columns,
                           .has_references = is_of_regions(plot) &&
                                             text_is(plot->panels[0].axes[AXIS_Y].name, "value")};
    size_t latency = of_messages ? reader_require(reader, TEXT("latency")) : NOT_FOUND;
    do {
        if (latency == NOT_FOUND || reader->cells[latency].text.len)
            read_record(plot, reader, &gathering);
        else if (!ranks_share_clock((uint32_t)cell_index(reader->known[MESSAGE_STEP]),
                                    reader->unit->text))
            plot->omitted++;
        else
            gathering.incomplete++;
    } while (reader_next(reader));

    const char *lacking = of_messages ? "a latency; in step 0 none has" : "all the values";
    if (gathering.not_positive)
        lacking = "values above 0, which a logarithmic axis needs";
    if (plot->series.keys.count == 0)
        return reader_refuse(reader, "nothing to plot: no record has %s", lacking);
    if (plot->omitted)
        add_note(reader->remarks, NOWHERE, STEP_0_NOTE, plot->omitted);
    if (gathering.incomplete)
        add_note(reader->remarks, NOWHERE,
                 "%zu records lack %s, and give no point where it is needed", gathering.incomplete,
                 of_messages ? "a latency or a time" : "a value");
    if (gathering.not_positive)
        add_note(reader->remarks, NOWHERE,
                 "%zu records have a value of 0 or less, which a logarithmic axis omits",
                 gathering.not_positive);
    return true;
}

/* Arranging */

static void share_range(Plot *plot) {
    double high = 0;
    for (size_t i = 0; i < plot->panel_count; i++)
        high =
            fmax(high, fmax(plot->panels[i].axes[AXIS_X].high, plot->panels[i].axes[AXIS_Y].high));
    for (size_t i = 0; i < plot->panel_count; i++) {
        for (size_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
            if (!plot->panels[i].axes[axis].is_log)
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
    double share = axis->is_log ? quotient(log(value / axis->low), log(axis->high / axis->low))
                                : quotient(value - axis->low, axis->high - axis->low);
    double bin = share * (double)bins;
    return bin > 0 ? (uint64_t)fmin(bin, (double)bins - 1) : 0;
}

/* Keeps the first point in each cell, or the one with the highest colour. With `by_series`, each
 * series has a grid of its own. */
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

COMPARISON(compare_along_x, Point) {
    size_t axis = a->value[AXIS_X] != b->value[AXIS_X] ? AXIS_X : AXIS_Y;
    return THEN(ORDER(a->series, b->series), ORDER(a->value[axis], b->value[axis]));
}

COMPARISON(compare_references, Reference) {
    return a->series != b->series ? ORDER(a->series, b->series) : ORDER(a->x, b->x);
}

static void arrange(Plot *plot, Panel *panel, size_t bins) {
    if (bins && plot->kind == PLOT_MESSAGES)
        thin_out(panel, bins, false);
    group_by_series(panel, plot->series.keys.count);
    if (bins && plot->kind != PLOT_MESSAGES)
        thin_out(panel, bins, true);
    if (plot->has_lines)
        ARRAY_SORT(panel->points, compare_along_x);
    ARRAY_SORT(panel->references, compare_references);
}

static void check_map(const Panel *panel, const Reader *reader) {
    for (size_t i = AXIS_X; i <= AXIS_Y; i++)
        if (!panel->axes[i].is_whole || panel->axes[i].low < 0 || panel->axes[i].high > INT32_MAX)
            reader_refuse(
                reader,
                "a map needs places in a grid, but column %.*s has other numbers; name the "
                "axes with -x and -y to get points",
                SHOWN(panel->axes[i].name));
}

bool plot_read(Plot *plot, Reader *reader, const PlotOptions *options) {
    if (!reader_next(reader))
        return reader_refuse(reader, "nothing to plot: the stream has no records");
    if (!plot_choose_axes(plot, reader, options))
        return false;
    if (plot->kind == PLOT_BARS)
        return plot_read_bars(plot, reader);
    if (!read_points(plot, reader))
        return false;
    if (!options->series && plot->kind == PLOT_SCATTER && plot->series.keys.count == 1)
        plot->series_name = TEXT("");
    if (plot->kind == PLOT_MESSAGES)
        share_range(plot);
    if (plot->kind == PLOT_MAP)
        check_map(&plot->panels[0], reader);
    for (size_t i = 0; i < plot->panel_count; i++)
        arrange(plot, &plot->panels[i], options->bins);
    return true;
}

void plot_free(Plot *plot) {
    for (size_t i = 0; i < plot->panel_count; i++)
        panel_free(&plot->panels[i]);
    dict_free(&plot->series);
    dict_free(&plot->runs);
    arena_free(&plot->texts);
}
