/* A plot for gnuplot: as a whole script with its data inline, or as data alone. */
#ifndef RENDER_GNUPLOT_GNUPLOT_H
#define RENDER_GNUPLOT_GNUPLOT_H

#include "analysis/plot/plot.h"
#include "base/output.h"

/* Without a file, the script draws in text on gnuplot's standard output. A plot of regions
 * has at most LEGEND_MAX series. */
void gnuplot_write(Output *out, const Plot *plot, const char *file, Remarks *remarks);

/* Each series is a map, and all have one scale. Without a file, the script draws in text. */
void gnuplot_write_maps(Output *out, const Plot *plot, const char *file, Remarks *remarks);

/* Adds the point's values to the output's present line. */
void point_write(Output *out, const Panel *panel, const Point *point);

/* Writes data blocks for the user's own script. */
void plot_write_data(Output *out, const Plot *plot);

#endif
