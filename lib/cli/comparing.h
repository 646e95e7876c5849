/* What statdiff, statgate and statscale share: some options, and reading the runs. */
#ifndef CLI_COMPARING_H
#define CLI_COMPARING_H

#include "analysis/compare/runs.h"
#include "cli/cli.h"

typedef struct {
    Cli cli;
    Statistic statistic;
    Meanings meanings;
    CompareOptions options;
    Compared compared;
} Comparing;

void comparing_start(Comparing *job, const Tool *tool, const Option options[], int argc,
                     char **argv);

/* Reads the operands. Runs that cannot be compared end the tool. */
void comparing_read(Comparing *job);

/* Returns the exit status. */
int comparing_finish(Comparing *job);

#endif
