/* The options that say what regions mean: --meanings, --comm and --work. */
#ifndef CLI_MEANING_OPTIONS_H
#define CLI_MEANING_OPTIONS_H

#include "analysis/meanings/meanings.h"
#include "cli/cli.h"

void meanings_add_options(Meanings *meanings, Cli *cli);

/* Notes a pattern that matched nothing, and frees the meanings. */
void meanings_finish(Meanings *meanings);

#define MEANINGS_HELP "a table of what regions mean, which goes before the built-in one"

#endif
