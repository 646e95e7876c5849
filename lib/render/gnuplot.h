/* A plot as a whole gnuplot script, with its data inline. */
#ifndef RENDER_GNUPLOT_H
#define RENDER_GNUPLOT_H

#include "render/gnuplot_script.h"

/* Without a file, the script draws in text on gnuplot's standard output. A plot of regions
 * has at most LEGEND_MAX series. */
void gnuplot_write(Output *out, const Plot *plot, const char *file);

#endif
