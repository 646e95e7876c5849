#include "cli/conversion.h"
#include "formats/formats.h"

enum { KEY_SPLIT_SHARED = TOOL_KEYS };

static const Option options[] = {
    {KEY_SPLIT_SHARED, "split-shared", NULL,
     "write a timer with several callers under each of them"},
    {0},
};

static const Tool tool = {
    .name = "gptl2tsv",
    .operands = "[file | directory ...]",
    .purpose = "Converts GPTL reports to timers or summaries.\nColumns: call_min, call_max, "
               "shared, rss_mb, and any heading as printed.",
    .example = "gptl2tsv timing | treemerge --threshold 1",
    .options = options,
};

int main(int argc, char **argv) {
    Conversion job;
    conversion_start(&job, &tool, &gptl_format, argc, argv);
    while (conversion_next_option(&job) == KEY_SPLIT_SHARED)
        job.options.reading.split_shared = true;
    return conversion_run(&job);
}
