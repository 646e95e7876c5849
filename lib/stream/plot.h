/* The points of a scatter plot. */
#ifndef STREAM_PLOT_H
#define STREAM_PLOT_H

#include "base/intern.h"

typedef enum { AXIS_X, AXIS_Y, AXIS_COLOR, AXES } AxisName;

enum { PANELS_MAX = 3 };

typedef struct {
    double value[AXES];
    uint8_t places[AXES];
    uint32_t series;
} Point;

typedef struct {
    Text name, unit;
    size_t column; /* NOT_FOUND if there is no such axis */
    bool is_time, is_whole;
    double low, high;
} Axis;

typedef struct {
    const char *title; /* may be NULL */
    Axis axes[AXES];
    ARRAY(Point) points; /* those of a series together */
} Panel;

typedef struct {
    Panel panels[PANELS_MAX];
    size_t panel_count;
    bool of_messages; /* the panels share one range from 0 */
    Text series_name; /* the column, or empty */
    Dict series;
    Arena texts;
} Plot;

static inline bool has_color(const Panel *panel) {
    return panel->axes[AXIS_COLOR].column != NOT_FOUND;
}

#endif
