/* Gathers the points of a scatter plot from any stream. */
#ifndef ANALYSIS_PLOT_POINTS_H
#define ANALYSIS_PLOT_POINTS_H

#include "analysis/plot/axes.h"

/* Returns false after a usage error. */
bool plot_read(Plot *plot, Reader *reader, const PlotOptions *options);
void plot_free(Plot *plot);

#endif
