/* The points of a scatter plot, gathered from any stream. */
#ifndef ANALYSIS_PLOT_POINTS_H
#define ANALYSIS_PLOT_POINTS_H

#include "stream/reader.h"

typedef enum { AXIS_X, AXIS_Y, AXIS_COLOR, AXES } AxisName;

enum { PANELS_MAX = 3 };

/* The plots of messages, with NULL after them. */
extern const char *const message_plot_names[PANELS_MAX + 1];

typedef struct {
    const char *columns[AXES]; /* each may be NULL */
    const char *series;
    size_t message_plot; /* NOT_FOUND for all */
    size_t bins;         /* 0 to keep every point */
} PlotOptions;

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

void plot_read(Plot *plot, Reader *reader, const PlotOptions *options);
void plot_free(Plot *plot);

static inline bool has_color(const Panel *panel) {
    return panel->axes[AXIS_COLOR].column != NOT_FOUND;
}

#endif
