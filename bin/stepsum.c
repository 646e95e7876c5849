#include "cli/cli.h"
#include "render/tables/tables.h"
#include "stream/record.h"

static const Tool tool = {
    .name = "stepsum",
    .operands = "[file ...]",
    .purpose =
        "Parts the seconds of a run's steps into ordinary, first, periodic, slowed and irregular.",
    .example = "prof2tsv --steps rundir | stepsum",
    .has_table = true,
};

int main(int argc, char **argv) {
    Cli cli;
    cli_start(&cli, &tool, NULL, argc, argv);
    cli_read_options(&cli);

    Reader reader;
    StepRuns runs = {.keeps_series = true};
    cli_open(&cli, &reader);
    step_runs_read(&runs, &reader);
    cli_show_remarks();
    if (cli.view.form == FORM_STREAM)
        record_header(cli.out, KIND_STEP_CAUSE, TEXT(""));
    for (StepRun *run = runs.runs.items; run <= &ARRAY_LAST(runs.runs); run++) {
        StepSum sum = step_sum_of(run);
        if (run->steps < PACE_STEPS_MIN)
            diag_note(NOWHERE,
                      "run '%.*s' has under three steps, which is too few to tell a dear one",
                      LABEL_SHOWN(run->label));
        if (cli.view.form == FORM_STREAM)
            step_sum_write(cli.out, &sum);
        else
            view_write(&cli.view, step_sum_table(&sum));
        ARRAY_FREE(sum.rows);
    }
    step_runs_free(&runs);
    reader_close(&reader);
    return cli_finish();
}
