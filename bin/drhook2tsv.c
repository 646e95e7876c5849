#include "cli/conversion.h"
#include "formats/formats.h"

static const Tool tool = {
    .name = "drhook2tsv",
    .operands = "[file | directory ...]",
    .purpose = "Converts the time profiles of Dr.Hook and Vernier to timers.\nColumns: program, "
               "mflops, mips, size, rss_mb, heap_mb, overhead_pct, and a csv file's counters.",
    .example = "cat drhook.* | drhook2tsv | statsum --threshold 0.1",
};

int main(int argc, char **argv) {
    Conversion job;

    const Option options[] = {{"packed", NULL, "names are call paths, with / between their parts",
                               .flag = &job.options.reading.packed},
                              {0}};
    conversion_start(&job, &tool, options, &drhook_format, argc, argv);
    return conversion_run(&job, list_by_names);
}
