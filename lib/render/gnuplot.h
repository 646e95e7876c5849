/* A plot as a whole gnuplot script, with its data inline. */
#ifndef RENDER_GNUPLOT_H
#define RENDER_GNUPLOT_H

#include "base/output.h"
#include "stream/plot.h"

/* Whether the file's name says which kind of picture to make. */
bool gnuplot_can_make(const char *file);

/* Without a file, the script draws in text on gnuplot's standard output. */
void gnuplot_write(Output *out, const Plot *plot, const char *file);

#endif
