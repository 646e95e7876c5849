#include "cli/conversion.h"
#include "formats/formats.h"

enum { KEY_FORMAT = TOOL_KEYS, KEY_METRIC };

static const Option options[] = {
    {KEY_FORMAT, "format", "NAME", "read this format, whatever else is there"},
    {KEY_METRIC, "metric", "COLUMN", "self_s or incl_s, where a report has a table for each"},
    {0},
};

static const Tool tool = {
    .name = "prof2tsv",
    .operands = "[file | directory ...]",
    .purpose = "Converts any timing report that it knows, in a file, a job log or a run directory.",
    .example = "prof2tsv slurm-4711.out | statsum",
    .options = options,
};

int main(int argc, char **argv) {
    static const char *const metrics[] = {"self_s", "incl_s", NULL};
    const char *names[64] = {0};
    for (size_t i = 0; all_formats[i]; i++)
        names[i] = all_formats[i]->signature->name;
    Conversion job;
    conversion_start(&job, &tool, NULL, argc, argv);
    job.options.formats = all_formats;
    for (int key; (key = conversion_next_option(&job)) != CLI_END;) {
        if (key == KEY_FORMAT)
            job.options.format = all_formats[cli_choice(&job.cli, names)];
        else
            job.options.reading.metric = metrics[cli_choice(&job.cli, metrics)];
    }
    return conversion_run(&job);
}
