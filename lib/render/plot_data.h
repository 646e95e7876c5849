/* A plot's points as lines of data. */
#ifndef RENDER_PLOT_DATA_H
#define RENDER_PLOT_DATA_H

#include "base/output.h"
#include "stream/plot.h"

/* Adds the point's values to the output's present line. */
void point_write(Output *out, const Panel *panel, const Point *point);

/* Writes data blocks for the user's own script. */
void plot_write_data(Output *out, const Plot *plot);

#endif
