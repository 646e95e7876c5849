#include "cli/cli.h"
#include "render/tables/tables.h"

static const Tool tool = {
    .name = "stepsum",
    .operands = "[file ...]",
    .purpose =
        "Parts the seconds of a run's steps into ordinary, first, periodic, slowed and irregular.",
    .example = "prof2tsv --steps rundir | stepsum",
    .has_table = true,
};

int main(int argc, char **argv) {
    Cli cli = cli_parse(&tool, NULL, argc, argv);

    StepRuns runs = {.keeps_series = true};
    step_runs_read(&runs, cli_open(&cli));
    cli_show_remarks();
    bool streams = cli_streams(&cli, KIND_STEP_CAUSE);
    for (StepRun *run = runs.runs.items; run <= &ARRAY_LAST(runs.runs); run++) {
        StepSum sum = step_sum_of(run);
        if (run->steps < PACE_STEPS_MIN)
            diag_note(NOWHERE,
                      "run '%.*s' has under three steps, which is too few to tell a dear one",
                      LABEL_SHOWN(run->label));
        if (streams)
            step_sum_write(cli.out, &sum);
        else
            view_write(&cli.view, step_sum_table(&sum));
        ARRAY_FREE(sum.rows);
    }
    step_runs_free(&runs);
    return cli_finish();
}
