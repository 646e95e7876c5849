#include "cli/conversion.h"
#include "formats/formats.h"

static const Tool tool = {
    .name = "folded2tsv",
    .operands = "[file ...]",
    .purpose = "Converts folded stacks to timers, one file a rank. Needs --unit or --hz.",
    .example = "folded2tsv --unit ns rank*.folded | statsum --top 10",
};

int main(int argc, char **argv) {
    static const char *const units[] = {"s", "ms", "us", "ns", NULL};
    Conversion job;
    size_t unit = NOT_FOUND;
    double hz = 0;
    const Option options[] = {
        {"unit", "UNIT", "counts are times in s, ms, us or ns; perf's cpu-clock gives ns",
         .choice = &unit, .choices = units},
        {"hz", "RATE", "RATE counts make a second, as for py-spy's samples", .positive = &hz},
        {"by-position", NULL, "number the ranks in the order of the files, whatever their names",
         .flag = &job.options.reading.by_position},
        {0}};
    conversion_start(&job, &tool, options, &folded_format, argc, argv);
    if ((unit != NOT_FOUND) == (hz > 0))
        cli_refuse("give either --unit or --hz, as folded stacks do not say what they count");
    job.options.reading.hz = hz > 0 ? hz : powers_of_ten[3 * unit];
    return conversion_run(&job, list_by_names);
}
