/* The options and the wiring that statsum and treemerge share. */
#ifndef CLI_SUMMARISE_H
#define CLI_SUMMARISE_H

#include "analysis/statistics/select.h"
#include "cli/cli.h"

typedef struct {
    Cli cli;
    Grouping grouping;
    Selection selection;
    const char *sort;
    bool partial, absent_given;
} Summarising;

void summarise_start(Summarising *job, const Tool *tool, const Option options[], GroupBy by,
                     int argc, char **argv);

/* Does the work, and returns the exit status. */
int summarise(Summarising *job);

#endif
