#include "cli/summarise.h"

enum { KEY_DEPTH = TOOL_KEYS };

static const Option options[] = {
    {KEY_DEPTH, "depth", "N", "keep the first N levels"},
    {0},
};

static const Tool tool = {
    .name = "treemerge",
    .operands = "[file ...]",
    .purpose = "Merges the call trees of all ranks, and summarises inclusive time by path.",
    .example = "esmf2tsv rundir | treemerge --threshold 1",
    .options = options,
    .has_table = true,
};

int main(int argc, char **argv) {
    Summarising job;
    summarise_start(&job, &tool, BY_PATH, argc, argv);
    while (summarise_next_option(&job) == KEY_DEPTH)
        job.selection.depth = cli_count(&job.cli, 1);
    return summarise(&job);
}
