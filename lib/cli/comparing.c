#include "cli/comparing.h"

enum { KEY_STAT = FAMILY_KEYS, KEY_PER };

void comparing_start(Comparing *job, const Tool *tool, int argc, char **argv) {
    static const Option options[] = {
        {KEY_STAT, "stat", "NAME", "compare mean (default), max or sum"},
        {KEY_PER, "per", "NAME", "divide times by this region's calls per rank"},
        {0}};
    *job = (Comparing){.statistic = STATISTIC_MEAN};
    cli_start(&job->cli, tool, argc, argv);
    cli_add_options(&job->cli, options);
}

int comparing_next_option(Comparing *job) {
    for (;;) {
        int key = cli_next(&job->cli);
        if (key == KEY_STAT)
            job->statistic = (Statistic)cli_choice(&job->cli, statistic_names);
        else if (key == KEY_PER)
            job->per = cli_text(&job->cli);
        else
            return key;
    }
}

void comparing_read(Comparing *job) {
    Reader reader;
    job->compared = compared_begin(job->statistic);
    cli_open(&job->cli, &reader);
    compared_read(&job->compared, &reader);
    reader_close(&reader);
    cli_require(compared_finish(&job->compared, job->per, job->cli.remarks));
}

int comparing_finish(Comparing *job) {
    compared_free(&job->compared);
    return cli_finish();
}
