#include "cli/comparing.h"
#include "render/tables/tables.h"

static const Tool tool = {
    .name = "statdiff",
    .operands = "[file ...]",
    .purpose = "Compares the summaries of runs with those of a base run.",
    .example = "drhook2tsv old new | statsum | statdiff --fail-above 10",
    .has_table = true,
};

static void write_changes(Cli *cli, const Compared *compared, DiffOptions wanted) {
    Diff diff;
    cli_require(diff_begin(&diff, compared, wanted, cli->remarks));
    bool streams = cli_streams(cli, KIND_CHANGE);
    for (size_t run = 0; run < compared->runs.count; run++) {
        if (run == diff.base)
            continue;
        RunChanges changes = diff_run(&diff, run, cli->remarks);
        if (streams)
            changes_write(cli->out, &changes);
        else
            view_write(&cli->view, changes_table(&changes));
        ARRAY_FREE(changes.rows);
    }
    diff_free(&diff);
}

int main(int argc, char **argv) {
    Comparing job;
    DiffOptions wanted = {.threshold = UNKNOWN, .fail_above = UNKNOWN};

    const Option options[] = {
        {"base", "RUN", "compare with this run, not with the first", .text = &wanted.base},
        {"threshold", "PCT", "keep rows over PCT % of the base run, before or after",
         .number = &wanted.threshold},
        {"top", "N", "keep the N largest changes of each run", .count = &wanted.top},
        {"fail-above", "PCT", "exit with status 3 if a row slowed by over PCT %",
         .number = &wanted.fail_above},
        {0}};
    comparing_start(&job, &tool, options, argc, argv);
    comparing_read(&job);
    write_changes(&job.cli, &job.compared, wanted);
    return comparing_finish(&job);
}
