#include "cli/conversion.h"
#include "formats/formats.h"

static const Tool tool = {
    .name = "esmf2tsv",
    .operands = "[file | directory ...]",
    .purpose = "Converts ESMF profiles and PET logs to timers or summaries.\nColumns: call_mean, "
               "call_min, call_max, pes.",
    .example = "esmf2tsv ESMF_Profile.summary | treemerge --depth 4",
};

int main(int argc, char **argv) {
    Conversion job;
    conversion_start(&job, &tool, NULL, &esmf_format, argc, argv);
    return conversion_run(&job, list_by_names);
}
