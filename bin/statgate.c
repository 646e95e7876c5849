#include "cli/comparing.h"
#include "render/tables/tables.h"

static const Tool tool = {
    .name = "statgate",
    .operands = "[file ...]",
    .purpose =
        "Exits with status 3 if the last run is slower than those before, beyond their noise.",
    .example = "esmf2tsv new | treemerge | statgate history/*.tsv -",
    .has_table = true,
};

static void judge_last(Cli *cli, Gate *gate) {
    Verdicts verdicts;
    cli_require(gate_judge_last(gate, &verdicts, cli->remarks));
    if (cli_streams(cli, KIND_GATE))
        verdicts_write(cli->out, &verdicts);
    else
        view_write(&cli->view, verdicts_table(&verdicts));
    verdicts_report_failures(&verdicts, cli->remarks);
    ARRAY_FREE(verdicts.rows);
}

/* A stream is written run by run, so that only a table holds the rows of all. */
static void judge_each(Cli *cli, Gate *gate) {
    ARRAY(Verdicts) trend = {0};
    Refusal refusal = {0};
    size_t runs = gate->compared->runs.count;
    for (size_t run = 1; run < runs; run++) {
        Verdicts verdicts;
        if (!gate_judge_run(gate, run, &verdicts, cli->remarks)) {
            refusal = take_refusal(cli->remarks);
            continue;
        }
        if (cli_streams(cli, KIND_GATE)) {
            verdicts_write(cli->out, &verdicts);
            ARRAY_FREE(verdicts.rows);
        }
        ARRAY_PUSH(trend, verdicts);
    }
    if (trend.count == 0)
        cli->remarks->refusal = refusal;
    cli_show_remarks();
    if (trend.count < runs - 1)
        diag_note(refusal.place, "%zu of the runs are left out, the last because %s",
                  runs - 1 - trend.count, refusal.reason);
    /* The newest runs matter most, and they come last. */
    cli->view.screen_rows = 0;
    if (cli->view.form != FORM_STREAM)
        view_write(&cli->view, trend_table(trend.items, trend.count));
    for (size_t i = 0; i < trend.count; i++)
        ARRAY_FREE(trend.items[i].rows);
    ARRAY_FREE(trend);
}

int main(int argc, char **argv) {
    Comparing job;
    GateOptions wanted = GATE_DEFAULTS;
    bool each = false;

    const Option options[] = {
        {"history", "N", "compare with up to N earlier runs (default 10)",
         .count = &wanted.history},
        {"last", "N", "judge the fastest of the last N runs", .count = &wanted.last},
        {"each", NULL, "judge every run, as a trend; never fail", .flag = &each},
        {"total", "PATTERN", "add up these regions as the total", .texts = &wanted.total},
        {"loop", NULL, "take the time loop as the total, and name the cause of a change",
         .flag = &wanted.by_loop},
        {"any-size", NULL, "take runs of other sizes as history too",
         .flag = &wanted.takes_any_size},
        {"match", "PATTERN", "also fail if one of these regions is slower", .texts = &wanted.gated},
        {"limit", "PCT", "allow a change of at least PCT % (default 5)",
         .number = &wanted.limit_pct},
        {"top", "N", "keep the N largest changes that are not gated", .count = &wanted.top},
        {0}};
    comparing_start(&job, &tool, options, argc, argv);
    if (each && (wanted.last > 1 || wanted.top))
        cli_refuse("--each gives the gated rows of every run, so --last and --top cannot apply");

    if (wanted.by_loop && wanted.total.count)
        cli_refuse("--loop and --total exclude each other");

    Gate gate;
    comparing_read(&job);
    cli_require(gate_begin(&gate, &job.compared, wanted, job.cli.remarks));
    if (each)
        judge_each(&job.cli, &gate);
    else
        judge_last(&job.cli, &gate);
    gate_free(&gate);
    ARRAY_FREE(wanted.total);
    ARRAY_FREE(wanted.gated);
    return comparing_finish(&job);
}
