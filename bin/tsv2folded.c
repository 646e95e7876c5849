#include "analysis/trees/stacks.h"
#include "cli/cli.h"

static const Tool tool = {
    .name = "tsv2folded",
    .operands = "[file ...]",
    .purpose = "Writes self times as folded stacks, in microseconds, for flame graphs.",
    .example = "esmf2tsv rundir | tsv2folded | flamegraph.pl > flame.svg",
};

int main(int argc, char **argv) {
    bool rank_frames = false;

    const Option options[] = {
        {"rank-frames", NULL, "give each rank a root frame of its own", .flag = &rank_frames}, {0}};
    Cli cli = cli_parse(&tool, options, argc, argv);

    Reader *reader = cli_open(&cli);
    reader_require_kind(reader, KIND_TIMER, KIND_SUMMARY, "they come from a converter");
    if (rank_frames && reader->kind != KIND_TIMER)
        cli_refuse("--rank-frames cannot apply to summaries; start from the timers");
    Stacks stacks = stacks_read(reader, rank_frames);
    cli_show_remarks();
    Stacks folded = stacks_fold(&stacks, cli.remarks);
    stacks_write(cli.out, &folded, cli.remarks);
    stacks_free(&stacks);
    stacks_free(&folded);
    return cli_finish();
}
