/* Which columns a plot shows, and their units. */
#ifndef ANALYSIS_PLOT_AXES_H
#define ANALYSIS_PLOT_AXES_H

#include "analysis/plot/points.h"

/* Sets up the panels. The reader is at its first record, from which the units are taken. */
void plot_choose_axes(Plot *plot, const Reader *reader, const PlotOptions *options);

#endif
