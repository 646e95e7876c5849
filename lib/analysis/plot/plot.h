/* The points of a plot, and what is drawn beside them. */
#ifndef ANALYSIS_PLOT_PLOT_H
#define ANALYSIS_PLOT_PLOT_H

#include "stream/reader.h"

typedef enum { AXIS_X, AXIS_Y, AXIS_COLOR, AXES } AxisName;

enum { PANELS_MAX = 3, LEGEND_MAX = 20 };

typedef enum {
    PLOT_SCATTER,
    PLOT_MESSAGES, /* its panels share one range from 0 */
    PLOT_MAP,      /* a grid of ranks for each series */
    PLOT_SCALING,
    PLOT_BARS, /* x counts the regions from 1, the largest first */
    PLOT_TREND /* x counts the runs from 1 */
} PlotKind;

typedef struct {
    double value[AXES];
    uint8_t places[AXES];
    uint32_t series;
} Point;

/* What a point is held against. Any of the values may be unknown. */
typedef struct {
    uint32_t series;
    double x;
    double expected; /* the ideal time in scaling, and the base in a trend */
    double margin;   /* the gate's limit, on either side of the base */
    double marked;   /* a predicted time, or a value beyond the limit */
} Reference;

typedef struct {
    Text name;
    Text label, unit; /* as a picture shows them */
    size_t column;    /* NOT_FOUND if there is no such axis */
    bool is_time, is_whole, is_log;
    double low, high;
} Axis;

typedef struct {
    const char *title; /* may be NULL */
    Axis axes[AXES];
    ARRAY(Point) points; /* those of a series together */
    ARRAY(Reference) references;
} Panel;

typedef struct {
    Panel panels[PANELS_MAX];
    size_t panel_count;
    PlotKind kind;
    bool has_lines;   /* they join the points of a series, which are then in order of x */
    Text title;       /* the user's, or empty */
    Text series_name; /* the column, or empty */
    Dict series;
    Dict runs;      /* the labels along a trend's x axis */
    size_t omitted; /* messages of step 0 */
    Arena texts;
} Plot;

#define STEP_0_NOTE                                                                                \
    "%zu messages of step 0 are left out, as each rank there counts from its own start"

/* Widens the axis to hold the value, if the axis can show it. */
void axis_cover(Axis *axis, double value);

void panel_add_point(Panel *panel, Point point);

/* The index after the last point of the series that starts at this one. */
size_t series_end(const Panel *panel, size_t start);

void panel_free(Panel *panel);

static inline bool is_of_regions(const Plot *plot) {
    return plot->kind == PLOT_SCALING || plot->kind == PLOT_TREND;
}

static inline bool has_color(const Panel *panel) {
    return panel->axes[AXIS_COLOR].column != NOT_FOUND;
}

/* The names of the plots of messages. The list ends with NULL. */
extern const char *const message_plot_names[PANELS_MAX + 1];

typedef struct {
    const char *columns[AXES]; /* each may be NULL */
    const char *series;
    size_t message_plot; /* NOT_FOUND for all */
    size_t bins;         /* 0 to keep every point */
    bool is_log[AXES];
    bool has_lines;
    const char *title; /* may be NULL */
} PlotOptions;

/* Sets up the panels. The reader is at its first record, from which the units are taken. */
bool plot_choose_axes(Plot *plot, const Reader *reader, const PlotOptions *options);

/* Gathers the points of any stream. */
bool plot_read(Plot *plot, Reader *reader, const PlotOptions *options);
void plot_free(Plot *plot);

/* Chooses the regions that a figure shows, if the plot has more than LEGEND_MAX of them. */
void plot_keep_leading_regions(Plot *plot, Remarks *remarks);

/* Makes a series of one point from each record, and keeps the largest. The reader is at the first.
 */
bool plot_read_bars(Plot *plot, Reader *reader);

#endif
