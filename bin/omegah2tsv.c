#include "cli/conversion.h"
#include "formats/formats.h"

static const Tool tool = {
    .name = "omegah2tsv",
    .operands = "[file ...]",
    .purpose = "Converts Omega_h's timing report to rank 0's timers, or to a summary.",
    .example = "omegah2tsv job.out | treeinvert | treemerge --top 20",
};

int main(int argc, char **argv) {
    Conversion job;
    conversion_start(&job, &tool, NULL, &omegah_format, argc, argv);
    return conversion_run(&job, list_by_names);
}
