#include "cli/conversion.h"
#include "formats/formats.h"

static const Tool tool = {
    .name = "prof2tsv",
    .operands = "[file | directory ...]",
    .purpose = "Converts any timing report that it knows, in a file, a job log or a run directory.",
    .example = "prof2tsv slurm-4711.out | statsum",
};

int main(int argc, char **argv) {
    static const char *const metrics[] = {"self_s", "incl_s", NULL};
    Conversion job;
    size_t format = NOT_FOUND;
    size_t metric = COUNT_OF(metrics) - 1;
    bool lists_reports = false;
    bool lists_formats = false;
    const Option options[] = {
        {"format", "NAME", "read this format, whatever else is there", .choice = &format,
         .choices = all_format_names},
        {"metric", "COLUMN", "self_s or incl_s, where a report has a table for each",
         .choice = &metric, .choices = metrics},
        {"steps", NULL, "read the lines that time each step, and no table",
         .flag = &job.options.wants_steps},
        {"recursive", NULL, "read every run in a directory, at any depth",
         .flag = &job.options.is_recursive},
        {"no-split-shared", NULL, "keep a GPTL timer with several callers whole, under the first",
         .flag = &job.options.reading.keeps_shared},
        {"start-up", NULL, "add the rows of ICON's table of its start-up",
         .flag = &job.options.reading.takes_start_up},
        {"list", NULL, "list the reports that are there, and convert nothing",
         .flag = &lists_reports},
        {"formats", NULL, "list the formats that are known", .flag = &lists_formats},
        {0}};
    conversion_start(&job, &tool, options, NULL, argc, argv);
    job.options.formats = all_formats;
    job.options.format = format == NOT_FOUND ? NULL : all_formats[format];
    job.options.reading.metric = metrics[metric];
    if (job.options.wants_steps && job.options.kind == KIND_SUMMARY)
        cli_refuse("--steps and --summary exclude each other");
    if (job.options.wants_steps && job.options.format)
        job.options.format = format_for_steps(all_formats, job.options.format);
    if (format != NOT_FOUND && !job.options.format)
        cli_refuse("--steps: the format %s has no lines that time steps", all_format_names[format]);
    if (!lists_reports && !lists_formats)
        return conversion_run(&job, list_by_survey);

    if (lists_formats)
        list_formats(&job.options, job.cli.out);
    else
        list_reports(&job.options, cli_operands(&job.cli), job.cli.out);
    ARRAY_FREE(job.options.columns);
    return cli_finish();
}
