#include "analysis/trees/invert.h"
#include "cli/cli.h"

static const Tool tool = {
    .name = "treeinvert",
    .operands = "[file ...]",
    .purpose = "Turns call trees bottom-up: roots are functions, and their children are callers.",
    .example = "esmf2tsv rundir | treeinvert | treemerge --top 20",
};

int main(int argc, char **argv) {
    Cli cli;
    cli_start(&cli, &tool, argc, argv);
    cli_next(&cli);

    Reader reader;
    reader_open(&reader, cli_operands(&cli));
    reader_require_kind(&reader, KIND_TIMER, KIND_SUMMARY, "they come from a converter");
    if (reader.kind == KIND_TIMER)
        invert_timers(&reader);
    else
        invert_summaries(&reader);
    reader_close(&reader);
    return cli_finish();
}
