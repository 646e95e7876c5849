/* The ranges, tics and labels of a plot's axes. */
#ifndef RENDER_GNUPLOT_AXES_H
#define RENDER_GNUPLOT_AXES_H

#include "render/gnuplot_script.h"

/* The axes are those of the panel, with ranges that hold what is drawn. */
void script_write_axes(const Script *script, const Plot *plot, const Panel *panel,
                       const Axis axes[AXES]);

/* The height that the x axis needs for its tics and its label. */
double x_axis_height(const Plot *plot);

#endif
