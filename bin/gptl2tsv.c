#include "cli/conversion.h"
#include "formats/formats.h"

static const Tool tool = {
    .name = "gptl2tsv",
    .operands = "[file | directory ...]",
    .purpose = "Converts GPTL reports to timers or summaries.\nColumns: call_min, call_max, "
               "shared, and any heading as printed.",
    .example = "gptl2tsv timing | treemerge --threshold 1",
};

int main(int argc, char **argv) {
    return conversion_main(&tool, &gptl_format, argc, argv);
}
