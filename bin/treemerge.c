#include "cli/summarise.h"

static const Tool tool = {
    .name = "treemerge",
    .operands = "[file ...]",
    .purpose = "Merges the call trees of all ranks, and summarises inclusive time by path.",
    .example = "esmf2tsv rundir | treemerge --threshold 1",
    .has_table = true,
};

int main(int argc, char **argv) {
    Summarising job;

    const Option options[] = {
        {"depth", "N", "keep the first N levels", .count = &job.selection.depth}, {0}};
    summarise_start(&job, &tool, options, BY_PATH, argc, argv);
    return summarise(&job);
}
