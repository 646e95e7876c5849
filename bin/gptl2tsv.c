#include "cli/conversion.h"
#include "formats/formats.h"

static const Tool tool = {
    .name = "gptl2tsv",
    .operands = "[file | directory ...]",
    .purpose = "Converts GPTL reports to timers or summaries.\nColumns: call_min, call_max, "
               "shared, rss_mb, and any heading as printed.",
    .example = "gptl2tsv timing | treemerge --threshold 1",
};

int main(int argc, char **argv) {
    Conversion job;

    const Option options[] = {{"split-shared", NULL,
                               "write a timer with several callers under each of them",
                               .flag = &job.options.reading.split_shared},
                              {0}};
    conversion_start(&job, &tool, options, &gptl_format, argc, argv);
    return conversion_run(&job, list_by_names);
}
