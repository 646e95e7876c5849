#include "cli/conversion.h"
#include "formats/formats.h"

enum { KEY_HZ = TOOL_KEYS, KEY_SEND_TYPE };

static const Option options[] = {
    {KEY_HZ, "hz", "RATE", "give times in seconds, at RATE ticks a second"},
    {KEY_SEND_TYPE, "send-type", "N", "the simulator's itype of a send (default 22)"},
    {0},
};

static const Tool tool = {
    .name = "mpilog2tsv",
    .operands = "[file | directory ...]",
    .purpose = "Converts the MPI logs of SWIFT or its simulator to requests.\n"
               "Columns, of the simulator: logticin, logtic, nr_tests, tsum, tmin, tmax.",
    .example = "mpilog2tsv --hz 2.6e9 logs | msgmatch | statsum --percentiles 50,95",
    .options = options,
};

int main(int argc, char **argv) {
    Conversion job;
    conversion_start(&job, &tool, &swift_format, argc, argv);
    for (int key; (key = conversion_next_option(&job)) != CLI_END;) {
        job.options.reading.has_send_type |= key == KEY_SEND_TYPE;
        if (key == KEY_HZ)
            job.options.reading.hz = cli_positive(&job.cli);
        else
            job.options.reading.send_type = (Index)cli_count(&job.cli, 0);
    }
    return conversion_run(&job);
}
