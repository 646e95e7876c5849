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
    bool splits = false;

    const Option options[] = {
        {"no-split-shared", NULL, "keep a timer with several callers whole, under the first",
         .flag = &job.options.reading.keeps_shared},
        {"split-shared", NULL, "write it under each of them, as is the default", .flag = &splits},
        {0}};
    conversion_start(&job, &tool, options, &gptl_format, argc, argv);
    if (splits && job.options.reading.keeps_shared)
        cli_refuse("--split-shared and --no-split-shared exclude each other");
    return conversion_run(&job, list_by_names);
}
