#include "cli/comparing.h"

#include "cli/meaning_options.h"

void comparing_start(Comparing *job, const Tool *tool, const Option options[], int argc,
                     char **argv) {
    size_t statistic = STATISTIC_USUAL;
    const Option shared[] = {
        {"stat", "NAME", "compare mean (default, or max if there is none), max or sum",
         .choice = &statistic, .choices = statistic_names},
        {"per", "NAME", "divide times by this region's calls per rank", .text = &job->options.per},
        {"unscaled", NULL, "compare the seconds as they are, also if the runs differ in length",
         .flag = &job->options.is_unscaled},
        {"meanings", "FILE", MEANINGS_HELP, .text = &job->meanings.file},
        {0}};
    *job = (Comparing){.options = {.meanings = &job->meanings}};
    cli_start(&job->cli, tool, options, argc, argv);
    cli_add_options(&job->cli, shared);
    cli_read_options(&job->cli);
    job->statistic = (Statistic)statistic;
}

void comparing_read(Comparing *job) {
    job->compared = compared_begin(job->statistic);
    cli_require(meanings_load(&job->meanings, job->cli.remarks));
    cli_note_order(cli_order_runs(&job->cli));
    compared_read(&job->compared, cli_open(&job->cli));
    cli_require(compared_finish(&job->compared, job->options, job->cli.remarks));
}

int comparing_finish(Comparing *job) {
    compared_free(&job->compared);
    meanings_free(&job->meanings);
    return cli_finish();
}
