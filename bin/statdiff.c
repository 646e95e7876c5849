#include "cli/comparing.h"
#include "render/tables/tables.h"
#include "stream/record.h"

enum { KEY_BASE = TOOL_KEYS, KEY_THRESHOLD, KEY_TOP, KEY_FAIL_ABOVE };

static const Option options[] = {
    {KEY_BASE, "base", "RUN", "compare with this run, not with the first"},
    {KEY_THRESHOLD, "threshold", "PCT", "keep rows over PCT % of the base run, before or after"},
    {KEY_TOP, "top", "N", "keep the N largest changes of each run"},
    {KEY_FAIL_ABOVE, "fail-above", "PCT", "exit with status 3 if a row slowed by over PCT %"},
    {0},
};

static const Tool tool = {
    .name = "statdiff",
    .operands = "[file ...]",
    .purpose = "Compares the summaries of runs with those of a base run.",
    .example = "drhook2tsv old new | statsum | statdiff --fail-above 10",
    .options = options,
    .has_table = true,
};

static void write_changes(Cli *cli, const Compared *compared, DiffOptions wanted) {
    View *view = &cli->view;
    Diff diff;
    cli_require(diff_begin(&diff, compared, wanted, cli->remarks));
    if (view->form == FORM_STREAM)
        record_header(view->out, KIND_CHANGE, TEXT(""));
    for (size_t run = 0; run < compared->runs.count; run++) {
        if (run == diff.base)
            continue;
        RunChanges changes = diff_run(&diff, run, cli->remarks);
        if (view->form == FORM_STREAM)
            changes_write(view->out, &changes);
        else
            view_write(view, changes_table(&changes));
        ARRAY_FREE(changes.rows);
    }
    diff_free(&diff);
}

int main(int argc, char **argv) {
    Comparing job;
    DiffOptions wanted = {.threshold = UNKNOWN, .fail_above = UNKNOWN};
    comparing_start(&job, &tool, argc, argv);
    for (int key; (key = comparing_next_option(&job)) != CLI_END;) {
        if (key == KEY_BASE)
            wanted.base = cli_text(&job.cli);
        else if (key == KEY_THRESHOLD)
            wanted.threshold = cli_number(&job.cli);
        else if (key == KEY_TOP)
            wanted.top = cli_count(&job.cli, 1);
        else
            wanted.fail_above = cli_number(&job.cli);
    }

    comparing_read(&job);
    write_changes(&job.cli, &job.compared, wanted);
    return comparing_finish(&job);
}
