/* A plot for gnuplot: as a whole script with its data inline, or as data alone. */
#ifndef RENDER_GNUPLOT_GNUPLOT_H
#define RENDER_GNUPLOT_GNUPLOT_H

#include "analysis/plot/plot.h"

/* Without a file, the script draws in text on gnuplot's standard output. A plot of regions
 * has at most LEGEND_MAX series. */
void gnuplot_write_points(Output *out, const Plot *plot, const char *file, Remarks *remarks);

/* Each series is a map, and all have one scale. Without a file, the script draws in text. */
void gnuplot_write_maps(Output *out, const Plot *plot, const char *file, Remarks *remarks);

/* The bars lie on their sides, so that names have room. */
void gnuplot_write_bars(Output *out, const Plot *plot, const char *file);

/* Adds the point's values to the output's present line. */
void point_write(Output *out, const Panel *panel, const Point *point);

/* Writes data blocks for the user's own script. */
void plot_write_data(Output *out, const Plot *plot);

/* What all gnuplot scripts share: safe strings, the terminal and the output file. Users' text
 * enters a script only through script_add_string, and the data blocks hold only numbers. */

/* Lengths in pictures are pixels. A character's width allows for names in capitals. */
enum { CHARACTER_WIDTH = 10, LINE_HEIGHT = 20, TEXT_COLUMNS = 79 };

typedef struct {
    Output *out;
    const char *file;     /* NULL for a plot in text */
    double width, height; /* of the whole picture */
} Script;

/* Whether the file's name says which kind of picture to make. */
bool script_can_make(const char *file);

/* Chooses the terminal and the output. */
void script_begin(const Script *script);

/* These append to a string in double quotes.  */
void script_add_string(const Script *script, Text text);

void script_add_axis_name(const Script *script, const Axis *axis);

/* "time (s)" */
void say_axis_name(Buffer *out, const Axis *axis);

/* Adds the label of a tic. */
void script_add_tic(const Script *script, Text label);

/* Adds the text as lines of at most this many characters. */
void script_add_lines(const Script *script, Text text, size_t columns);

/* How many such lines the text has. */
size_t script_count_lines(Text text, size_t columns);

/* Has the script print the line, and frees it. */
void script_print(const Script *script, Buffer *line);

/* The axes are those of the panel, with ranges that hold what is drawn. */
void script_write_axes(const Script *script, const Plot *plot, const Panel *panel,
                       const Axis axes[AXES]);

/* The height that the x axis needs for its tics and its label. */
double x_axis_height(const Plot *plot);

#endif
