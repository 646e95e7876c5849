/* Which columns a plot shows, and their units. */
#ifndef ANALYSIS_PLOT_AXES_H
#define ANALYSIS_PLOT_AXES_H

#include "stream/plot.h"
#include "stream/reader.h"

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

/* Sets up the panels. The reader is at its first record, from which the units are taken. Returns
 * false after a usage error. */
bool plot_choose_axes(Plot *plot, const Reader *reader, const PlotOptions *options);

#endif
