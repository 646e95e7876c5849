#include "cli/conversion.h"
#include "formats/formats.h"

enum { KEY_UNIT = TOOL_KEYS, KEY_HZ, KEY_BY_POSITION };

static const Option options[] = {
    {KEY_UNIT, "unit", "UNIT", "counts are times in s, ms, us or ns; perf's cpu-clock gives ns"},
    {KEY_HZ, "hz", "RATE", "RATE counts make a second, as for py-spy's samples"},
    {KEY_BY_POSITION, "by-position", NULL,
     "number the ranks in the order of the files, whatever their names"},
    {0},
};

static const Tool tool = {
    .name = "folded2tsv",
    .operands = "[file ...]",
    .purpose = "Converts folded stacks to timers, one file a rank. Needs --unit or --hz.",
    .example = "folded2tsv --unit ns rank*.folded | statsum --top 10",
    .options = options,
};

int main(int argc, char **argv) {
    static const char *const units[] = {"s", "ms", "us", "ns", NULL};
    Conversion job;
    double units_per_second = 0;
    double hz = 0;
    conversion_start(&job, &tool, &folded_format, argc, argv);
    for (int key; (key = conversion_next_option(&job)) != CLI_END;) {
        if (key == KEY_UNIT)
            units_per_second = powers_of_ten[3 * cli_choice(&job.cli, units)];
        else if (key == KEY_HZ)
            hz = cli_positive(&job.cli);
        else
            job.options.reading.by_position = true;
    }
    if ((units_per_second > 0) == (hz > 0))
        cli_refuse("give either --unit or --hz, as folded stacks do not say what they count");
    job.options.reading.hz = hz > 0 ? hz : units_per_second;
    return conversion_run(&job);
}
