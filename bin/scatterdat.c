#include "cli/cli.h"
#include "render/gnuplot/gnuplot.h"

static const Tool tool = {
    .name = "scatterdat",
    .operands = "[file ...]",
    .purpose = "Writes any stream as data blocks, or as a script, for gnuplot.",
    .example = "drhook2tsv rundir | treegrep HALO_EXCHANGE | scatterdat --gnuplot | gnuplot",
};

int main(int argc, char **argv) {
    PlotOptions wanted = {.message_plot = NOT_FOUND};
    bool script = false;
    const char *picture = NULL;

    const Option options[] = {
        {"x", "COLUMN", "the horizontal axis (for timers, rank or step)",
         .text = &wanted.columns[AXIS_X]},
        {"y", "COLUMN", "the vertical axis (for timers, self_s)", .text = &wanted.columns[AXIS_Y]},
        {"series", "COLUMN", "make a series of each value of this column", .text = &wanted.series},
        {"color", "COLUMN", "colour the points by this number",
         .text = &wanted.columns[AXIS_COLOR]},
        {"plot", "NAME", "one plot of messages: sends, recvs or completions",
         .choice = &wanted.message_plot, .choices = message_plot_names},
        {"bins", "N", "keep one point in each cell of an N by N grid", .count = &wanted.bins},
        {"gnuplot", NULL, "write a whole script, which draws in text", .flag = &script},
        {"output", "FILE", "have the script draw in FILE.png, .svg or .pdf", .text = &picture},
        {"logx", NULL, "make the horizontal axis logarithmic", .flag = &wanted.is_log[AXIS_X]},
        {"logy", NULL, "make the vertical axis logarithmic", .flag = &wanted.is_log[AXIS_Y]},
        {"lines", NULL, "join the points of each series, in order of x", .flag = &wanted.has_lines},
        {"title", "TEXT", "have the script write this above the plot", .text = &wanted.title},
        {0}};
    Cli cli = cli_parse(&tool, options, argc, argv);
    if (picture && !script)
        cli_refuse("--output names the picture that gnuplot draws, so it needs --gnuplot");
    if (picture && !script_can_make(picture))
        cli_refuse("--output: expected a name that ends in .png, .svg or .pdf, found '%s'",
                   picture);
    if (wanted.title && !script)
        diag_note(NOWHERE, "data blocks have no title; --title needs --gnuplot");

    Plot plot = {0};
    cli_require(plot_read(&plot, cli_open(&cli), &wanted));
    if (!script) {
        plot_write_data(cli.out, &plot);
    } else if (plot.kind == PLOT_MAP) {
        gnuplot_write_maps(cli.out, &plot, picture, cli.remarks);
    } else if (plot.kind == PLOT_BARS) {
        gnuplot_write_bars(cli.out, &plot, picture);
    } else {
        plot_keep_leading_regions(&plot, cli.remarks);
        gnuplot_write_points(cli.out, &plot, picture, cli.remarks);
    }
    plot_free(&plot);
    return cli_finish();
}
