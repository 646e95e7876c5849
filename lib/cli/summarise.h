/* What statsum and treemerge share: their options, and the way from any input to the output. */
#ifndef CLI_SUMMARISE_H
#define CLI_SUMMARISE_H

#include "analysis/ranks/grouping.h"
#include "analysis/statistics/select.h"
#include "cli/cli.h"

typedef struct {
    Cli cli;
    Question question;
    Selection selection;
    const char *sort;
    int form;
    bool partial, absent_given;
    bool table;
} Summarising;

void summarise_start(Summarising *job, const Tool *tool, GroupBy by, int argc, char **argv);

/* The key of the next option that is the tool's own, or CLI_END. */
int summarise_next_option(Summarising *job);

/* Does the work, and returns the exit status. */
int summarise(Summarising *job);

#endif
