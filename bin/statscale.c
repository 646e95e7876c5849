#include "cli/comparing.h"
#include "render/tables/tables.h"

static const Tool tool = {
    .name = "statscale",
    .operands = "[file ...]",
    .purpose = "Gives each region's speedup and efficiency over runs of several sizes.",
    .example = "drhook2tsv n64 n128 n256 | statsum | statscale",
    .has_table = true,
};

int main(int argc, char **argv) {
    static const char *const orders[] = {"value", "lost", NULL};
    Comparing job;
    ScaleOptions wanted = {0};
    size_t order = 0;
    const Option options[] = {
        {"weak", NULL, "the work grows with the ranks, so the ideal time is constant",
         .flag = &wanted.weak},
        {"loop", NULL, "keep the regions within the time loop, after a row for all of it",
         .flag = &wanted.of_loop},
        {"fit", NULL, "add the time lost, a fit of a + b / ranks, and its error",
         .flag = &wanted.fit},
        {"predict", "RANKS", "fit, and add the time predicted on so many ranks",
         .count = &wanted.predicted_ranks, .flag = &wanted.fit},
        {"sort", "KEY", "order the regions by value (default) or by the time lost",
         .choice = &order, .choices = orders},
        {"top", "N", "keep the first N regions", .count = &wanted.top},
        {0}};
    comparing_start(&job, &tool, options, argc, argv);
    wanted.by_loss = order == 1;
    bool shows_losses = wanted.fit || wanted.by_loss;
    if (shows_losses && (wanted.weak || job.statistic == STATISTIC_SUM))
        cli_refuse("--fit, --predict and --sort lost expect a rank's time to fall as ranks are "
                   "added, so they cannot apply with %s",
                   wanted.weak ? "--weak" : "--stat sum");

    Scaling scaling;
    job.options.to_smallest = true;
    comparing_read(&job);
    if (shows_losses && metric_is_not_seconds(job.compared.measure.metric))
        cli_refuse("--fit, --predict and --sort lost cannot apply to a metric that is not a time");
    cli_require(scale_runs(&scaling, &job.compared, wanted, job.cli.remarks));
    if (job.cli.view.form == FORM_STREAM)
        scaling_write(job.cli.out, &scaling);
    else if (shows_losses)
        view_write(&job.cli.view, loss_table(&scaling));
    else
        scaling_show(&job.cli.view, &scaling);
    scaling_free(&scaling);
    return comparing_finish(&job);
}
