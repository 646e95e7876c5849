#include "cli/conversion.h"
#include "formats/formats.h"

enum { KEY_FORMAT = TOOL_KEYS, KEY_METRIC, KEY_LIST, KEY_FORMATS };

static const Option options[] = {
    {KEY_FORMAT, "format", "NAME", "read this format, whatever else is there"},
    {KEY_METRIC, "metric", "COLUMN", "self_s or incl_s, where a report has a table for each"},
    {KEY_LIST, "list", NULL, "list the reports that are there, and convert nothing"},
    {KEY_FORMATS, "formats", NULL, "list the formats that are known"},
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
    Conversion job;
    int listing = 0;
    conversion_start(&job, &tool, NULL, argc, argv);
    job.options.formats = all_formats;
    for (int key; (key = conversion_next_option(&job)) != CLI_END;) {
        if (key == KEY_FORMAT)
            job.options.format = all_formats[cli_choice(&job.cli, all_format_names)];
        else if (key == KEY_METRIC)
            job.options.reading.metric = metrics[cli_choice(&job.cli, metrics)];
        else
            listing = key;
    }
    if (listing == 0)
        return conversion_run_with(&job, list_by_survey);
    if (listing == KEY_FORMATS)
        list_formats(&job.options, job.cli.out);
    else
        list_reports(&job.options, cli_operands(&job.cli), job.cli.out);
    ARRAY_FREE(job.options.columns);
    return cli_finish();
}
