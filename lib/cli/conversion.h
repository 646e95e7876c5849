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
void conversion_start(Conversion *job, const Tool *tool, const Format *format, int argc,
                      char **argv);

/* The key of the next option that is the tool's own, or CLI_END. */
int conversion_next_option(Conversion *job);

/* Converts the operands, and returns the exit status. */
int conversion_run(Conversion *job);

/* The same with another way to find the files in a directory. */
int conversion_run_with(Conversion *job, DirectoryLister *lister);

/* Takes --per-rank or --summary. Both together are a usage error. */
void conversion_choose_kind(ConvertOptions *options, Kind kind);

/* The present option's argument as the value of --jobs. */
size_t conversion_jobs(const Cli *cli);

/* The whole of a converter that has no options of its own. */
int conversion_main(const Tool *tool, const Format *format, int argc, char **argv);

/* Takes the value of --share: K/N, or "auto" for those that the launcher gave this process. */
void share_parse(ConvertOptions *options, const char *value);

#endif
