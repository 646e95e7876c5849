/* The options that all converters share. */
#ifndef CLI_CONVERSION_H
#define CLI_CONVERSION_H

#include "cli/cli.h"
#include "convert/convert.h"

typedef struct {
    Cli cli;
    ConvertOptions options;
} Conversion;

/* The format is NULL for a tool that reads any. */
void conversion_start(Conversion *job, const Tool *tool, const Option options[],
                      const Format *format, int argc, char **argv);

/* Converts the operands, and returns the exit status. */
int conversion_run(Conversion *job, DirectoryLister *lister);

/* Takes --per-rank and --summary, and checks --jobs. */
void conversion_check(ConvertOptions *options, bool per_rank, bool summary);

/* Takes the value of --share: K/N, or "auto" for those that the launcher gave this process. */
void share_parse(ConvertOptions *options, const char *value);

/* Applies cli_order_runs if the operands are runs. */
void conversion_order_runs(const Cli *cli, const ConvertOptions *options);

#endif
