#include "analysis/compare/scale.h"
#include "cli/cli.h"
#include "render/comparison_table.h"

enum { KEY_WEAK = TOOL_KEYS, KEY_STAT };

static const Option options[] = {
    {KEY_WEAK, "weak", NULL, "the work grows with the ranks, so the ideal time is constant"},
    {KEY_STAT, "stat", "NAME", "compare mean (default), max or sum"},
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

int main(int argc, char **argv) {
    Cli cli;
    bool weak = false;
    size_t statistic = 0;
    cli_start(&cli, &tool, argc, argv);
    for (int key; (key = cli_next(&cli)) != CLI_END;) {
        if (key == KEY_WEAK)
            weak = true;
        else
            statistic = cli_choice(&cli, statistic_names);
    }

    Reader reader;
    Compared compared = {0};
    reader_open(&reader, cli_operands(&cli));
    compared_read(&compared, &reader, statistic_names[statistic]);
    Scaling scaling = scale_runs(&compared, weak);
    if (cli.view.form == FORM_STREAM)
        scaling_write(cli.out, &scaling);
    for (size_t i = 0; cli.view.form != FORM_STREAM && i < scaling_table_count(&scaling); i++) {
        Table table = scaling_table(&scaling, i);
        view_write(&cli.view, &table);
    }
    scaling_free(&scaling);
    compared_free(&compared);
    reader_close(&reader);
    return cli_finish();
}
