#include "cli/cli.h"
#include "render/gnuplot/gnuplot.h"
#include "render/gnuplot/script.h"

enum {
    KEY_SERIES = TOOL_KEYS,
    KEY_COLOR,
    KEY_PLOT,
    KEY_BINS,
    KEY_GNUPLOT,
    KEY_OUTPUT,
    KEY_LOGX,
    KEY_LOGY,
    KEY_LINES,
    KEY_TITLE
};

static const Option options[] = {
    {'x', NULL, "COLUMN", "the horizontal axis (for timers, rank)"},
    {'y', NULL, "COLUMN", "the vertical axis (for timers, self_s)"},
    {KEY_SERIES, "series", "COLUMN", "make a series of each value of this column"},
    {KEY_COLOR, "color", "COLUMN", "colour the points by this number"},
    {KEY_PLOT, "plot", "NAME", "one plot of messages: sends, recvs or completions"},
    {KEY_BINS, "bins", "N", "keep one point in each cell of an N by N grid"},
    {KEY_GNUPLOT, "gnuplot", NULL, "write a whole script, which draws in text"},
    {KEY_OUTPUT, "output", "FILE", "have the script draw in FILE.png, .svg or .pdf"},
    {KEY_LOGX, "logx", NULL, "make the horizontal axis logarithmic"},
    {KEY_LOGY, "logy", NULL, "make the vertical axis logarithmic"},
    {KEY_LINES, "lines", NULL, "join the points of each series, in order of x"},
    {KEY_TITLE, "title", "TEXT", "have the script write this above the plot"},
    {0},
};

static const Tool tool = {
    .name = "scatterdat",
    .operands = "[file ...]",
    .purpose = "Writes any stream as data blocks, or as a script, for gnuplot.",
    .example = "drhook2tsv rundir | treegrep HALO_EXCHANGE | scatterdat --gnuplot | gnuplot",
    .options = options,
};

int main(int argc, char **argv) {
    Cli cli;
    PlotOptions wanted = {.message_plot = NOT_FOUND};
    bool script = false;
    const char *picture = NULL;
    cli_start(&cli, &tool, argc, argv);
    for (int key; (key = cli_next(&cli)) != CLI_END;) {
        if (key == 'x' || key == 'y')
            wanted.columns[key == 'x' ? AXIS_X : AXIS_Y] = cli_text(&cli);
        else if (key == KEY_COLOR)
            wanted.columns[AXIS_COLOR] = cli_text(&cli);
        else if (key == KEY_SERIES)
            wanted.series = cli_text(&cli);
        else if (key == KEY_PLOT)
            wanted.message_plot = cli_choice(&cli, message_plot_names);
        else if (key == KEY_BINS)
            wanted.bins = cli_count(&cli, 1);
        else if (key == KEY_OUTPUT)
            picture = cli_text(&cli);
        else if (key == KEY_LOGX || key == KEY_LOGY)
            wanted.is_log[key == KEY_LOGX ? AXIS_X : AXIS_Y] = true;
        else if (key == KEY_LINES)
            wanted.has_lines = true;
        else if (key == KEY_TITLE)
            wanted.title = cli_text(&cli);
        else
            script = true;
    }
    if (picture && !script)
        cli_refuse("--output names the picture that gnuplot draws, so it needs --gnuplot");
    if (picture && !script_can_make(picture))
        cli_refuse("--output: expected a name that ends in .png, .svg or .pdf, found '%s'",
                   picture);
    if (wanted.title && !script)
        diag_note(NOWHERE, "data blocks have no title; --title needs --gnuplot");

    Reader reader;
    Plot plot = {0};
    cli_open(&cli, &reader);
    cli_require(plot_read(&plot, &reader, &wanted));
    if (script) {
        plot_keep_leading_regions(&plot, cli.remarks);
        gnuplot_write(cli.out, &plot, picture, cli.remarks);
    } else {
        plot_write_data(cli.out, &plot);
    }
    plot_free(&plot);
    reader_close(&reader);
    return cli_finish();
}
