/* A gnuplot script that draws ranks as the square cells of their process grid. */
#ifndef RENDER_GNUPLOT_MAP_H
#define RENDER_GNUPLOT_MAP_H

#include "render/gnuplot_script.h"

/* Each series is a map, and all have one scale. Without a file, the script draws in text. */
void gnuplot_write_maps(Output *out, const Plot *plot, const char *file);

#endif
