/* Chooses the regions that a figure shows, where the stream has more than it can hold. */
#ifndef ANALYSIS_PLOT_SELECT_H
#define ANALYSIS_PLOT_SELECT_H

#include "stream/plot.h"

/* Does nothing to other plots than those of regions, or to those of up to LEGEND_MAX series. */
void plot_keep_leading_regions(Plot *plot);

#endif
