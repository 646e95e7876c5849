#include "cli/comparing.h"

void comparing_start(Comparing *job, const Tool *tool, const Option options[], int argc,
                     char **argv) {
    size_t statistic = STATISTIC_USUAL;
    const Option shared[] = {
        {"stat", "NAME", "compare mean (default, or max if there is none), max or sum",
         .choice = &statistic, .choices = statistic_names},
        {"per", "NAME", "divide times by this region's calls per rank", .text = &job->per},
        {0}};
    *job = (Comparing){0};
    cli_start(&job->cli, tool, options, argc, argv);
    cli_add_options(&job->cli, shared);
    cli_read_options(&job->cli);
    job->statistic = (Statistic)statistic;
}

void comparing_read(Comparing *job) {
    Reader reader;
    job->compared = compared_begin(job->statistic);
    cli_note_order(cli_order_runs(&job->cli));
    cli_open(&job->cli, &reader);
    compared_read(&job->compared, &reader);
    reader_close(&reader);
    cli_require(compared_finish(&job->compared, job->per, job->cli.remarks));
}

int comparing_finish(Comparing *job) {
    compared_free(&job->compared);
    return cli_finish();
}
