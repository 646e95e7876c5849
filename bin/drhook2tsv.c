#include "cli/conversion.h"
#include "formats/formats.h"

enum { KEY_PACKED = TOOL_KEYS };

static const Option options[] = {
    {KEY_PACKED, "packed", NULL, "names are call paths, with / between their parts"},
    {0},
};

static const Tool tool = {
    .name = "drhook2tsv",
    .operands = "[file | directory ...]",
    .purpose = "Converts the time profiles of Dr.Hook and Vernier to timers.\nColumns: program, "
               "mflops, mips, size, rss_mb, heap_mb, overhead_pct, and a csv file's counters.",
    .example = "cat drhook.* | drhook2tsv | statsum --threshold 0.1",
    .options = options,
};

int main(int argc, char **argv) {
    Conversion job;
    conversion_start(&job, &tool, &drhook_format, argc, argv);
    while (conversion_next_option(&job) == KEY_PACKED)
        job.options.reading.packed = true;
    return conversion_run(&job);
}
