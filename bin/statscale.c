#include "cli/comparing.h"
#include "render/tables/tables.h"

enum { KEY_WEAK = TOOL_KEYS, KEY_FIT, KEY_PREDICT, KEY_SORT, KEY_TOP };

static const Option options[] = {
    {KEY_WEAK, "weak", NULL, "the work grows with the ranks, so the ideal time is constant"},
    {KEY_FIT, "fit", NULL, "add the time lost, a fit of a + b / ranks, and its error"},
    {KEY_PREDICT, "predict", "RANKS", "fit, and add the time predicted on so many ranks"},
    {KEY_SORT, "sort", "KEY", "order the regions by value (default) or by the time lost"},
    {KEY_TOP, "top", "N", "keep the first N regions"},
    {0},
};

static const Tool tool = {
    .name = "statscale",
    .operands = "[file ...]",
    .purpose = "Gives each region's speedup and efficiency over runs of several sizes.",
    .example = "drhook2tsv n64 n128 n256 | statsum | statscale",
    .options = options,
    .has_table = true,
};

static void write_scaling(View *view, const Scaling *scaling, bool shows_losses) {
    if (view->form == FORM_STREAM) {
        scaling_write(view->out, scaling);
        return;
    }
    for (size_t i = 0; i < (shows_losses ? 1 : scaling_table_count(scaling)); i++) {
        Table table = shows_losses ? loss_table(scaling) : scaling_table(scaling, i);
        view_write(view, table);
    }
}

int main(int argc, char **argv) {
    static const char *const orders[] = {"value", "lost", NULL};
    Comparing job;
    ScaleOptions wanted = {0};
    comparing_start(&job, &tool, argc, argv);
    for (int key; (key = comparing_next_option(&job)) != CLI_END;) {
        if (key == KEY_WEAK)
            wanted.weak = true;
        else if (key == KEY_FIT)
            wanted.fit = true;
        else if (key == KEY_PREDICT)
            wanted.predicted_ranks = cli_count(&job.cli, 1);
        else if (key == KEY_SORT)
            wanted.by_loss = cli_choice(&job.cli, orders) == 1;
        else
            wanted.top = cli_count(&job.cli, 1);
    }
    wanted.fit |= wanted.predicted_ranks > 0;
    bool shows_losses = wanted.fit || wanted.by_loss;
    if (shows_losses && (wanted.weak || job.statistic == STATISTIC_SUM))
        cli_refuse("--fit, --predict and --sort lost expect a rank's time to fall as ranks are "
                   "added, so they cannot apply with %s",
                   wanted.weak ? "--weak" : "--stat sum");

    Scaling scaling;
    comparing_read(&job);
    if (shows_losses && metric_is_not_seconds(job.compared.measure.metric))
        cli_refuse("--fit, --predict and --sort lost cannot apply to a metric that is not a time");
    cli_require(scale_runs(&scaling, &job.compared, wanted, job.cli.remarks));
    write_scaling(&job.cli.view, &scaling, shows_losses);
    scaling_free(&scaling);
    return comparing_finish(&job);
}
