#include "analysis/plot/plot.h"

enum { REGIONS_KEPT = 7 };

/* The points of one series. */
typedef struct {
    const Point *points;
    size_t count;
} Curve;

/* A region and its only callee have nearly the same times, and one line would hide the other. */
static bool hides(Curve a, Curve b) {
    for (size_t i = 0; a.count == b.count && i < a.count; i++) {
        const double *one = a.points[i].value;
        const double *other = b.points[i].value;
        if (one[AXIS_X] != other[AXIS_X] ||
            fabs(one[AXIS_Y] - other[AXIS_Y]) > 0.1 * fabs(one[AXIS_Y]))
            return false;
    }
    return a.count == b.count;
}

static size_t choose_curves(const Panel *panel, Curve kept[]) {
    size_t count = 0;
    for (size_t start = 0; start < panel->points.count && count < REGIONS_KEPT;) {
        Curve curve = {&panel->points.items[start], series_end(panel, start) - start};
        size_t i = 0;
        while (i < count && !hides(kept[i], curve))
            i++;
        if (i == count)
            kept[count++] = curve;
        start += curve.count;
    }
    return count;
}

void plot_keep_leading_regions(Plot *plot, Remarks *remarks) {
    if (!is_of_regions(plot) || plot->series.keys.count <= LEGEND_MAX)
        return;
    Panel *panel = &plot->panels[0];
    Curve kept[REGIONS_KEPT];
    size_t count = choose_curves(panel, kept);
    add_note(remarks, NOWHERE,
             "of %zu series, the first %zu that differ by over 10%% are drawn; select up to %d, "
             "with treegrep or --top, to draw exactly those",
             plot->series.keys.count, count, LEGEND_MAX);

    Panel chosen = {.title = panel->title};
    Dict names = {0};
    for (size_t i = 0; i < AXES; i++) {
        chosen.axes[i] = panel->axes[i];
        chosen.axes[i].low = INFINITY;
        chosen.axes[i].high = -INFINITY;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t old = kept[i].points[0].series;
        uint32_t series = (uint32_t)dict_intern(&names, plot->series.keys.items[old]);
        for (size_t k = 0; k < kept[i].count; k++) {
            panel_add_point(&chosen, kept[i].points[k]);
            ARRAY_LAST(chosen.points).series = series;
        }
        for (size_t k = 0; k < panel->references.count; k++) {
            if (panel->references.items[k].series == old) {
                ARRAY_PUSH(chosen.references, panel->references.items[k]);
                ARRAY_LAST(chosen.references).series = series;
            }
        }
    }
    panel_free(panel);
    dict_free(&plot->series);
    *panel = chosen;
    plot->series = names;
}
