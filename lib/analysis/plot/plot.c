#include "analysis/plot/plot.h"

void axis_cover(Axis *axis, double value) {
    if (axis->is_log && value <= 0)
        return;
    axis->low = SMALLER(value, axis->low);
    axis->high = LARGER(value, axis->high);
}

void panel_add_point(Panel *panel, Point point) {
    for (size_t i = 0; i < AXES; i++) {
        axis_cover(&panel->axes[i], point.value[i]);
        panel->axes[i].is_whole &= point.places[i] == 0;
    }
    ARRAY_PUSH(panel->points, point);
}

size_t series_end(const Panel *panel, size_t start) {
    size_t end = start;
    while (end < panel->points.count &&
           panel->points.items[end].series == panel->points.items[start].series)
        end++;
    return end;
}

void panel_free(Panel *panel) {
    ARRAY_FREE(panel->points);
    ARRAY_FREE(panel->references);
}
