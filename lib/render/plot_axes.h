/* Which columns a plot shows, and their units. */
#ifndef RENDER_PLOT_AXES_H
#define RENDER_PLOT_AXES_H

#include "render/plot.h"

/* Sets up the panels. The reader is at its first record, from which the units are taken. */
void plot_choose_axes(Plot *plot, const Reader *reader, const PlotOptions *options);

#endif
