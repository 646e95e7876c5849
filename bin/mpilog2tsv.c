#include "cli/conversion.h"
#include "formats/formats.h"

static const Tool tool = {
    .name = "mpilog2tsv",
    .operands = "[file | directory ...]",
    .purpose = "Converts the MPI logs of SWIFT or its simulator to requests.\n"
               "Columns, of the simulator: logticin, logtic, nr_tests, tsum, tmin, tmax.",
    .example = "mpilog2tsv --hz 2.6e9 logs | msgmatch | statsum --percentiles 50,95",
};

int main(int argc, char **argv) {
    Conversion job;
    ReadOptions *reading = &job.options.reading;
    const Option options[] = {
        {"hz", "RATE", "give times in seconds, at RATE ticks a second", .positive = &reading->hz},
        {"send-type", "N", "the simulator's itype of a send (default 22)",
         .whole = &reading->send_type, .flag = &reading->has_send_type},
        {0}};
    conversion_start(&job, &tool, options, &swift_format, argc, argv);
    return conversion_run(&job, list_by_names);
}
