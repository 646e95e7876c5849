/* The options that all converters share. */
#ifndef CLI_CONVERSION_H
#define CLI_CONVERSION_H

#include "cli/cli.h"
#include "convert/job.h"

typedef struct {
    Cli cli;
    Sources sources; /* ready when the options have been read */
} Conversion;

void conversion_start(Conversion *job, const Tool *tool, const Format *format, int argc,
                      char **argv);

/* The key of the next option that is the tool's own, or CLI_END. */
int conversion_next_option(Conversion *job);

int conversion_finish(Conversion *job);

/* The whole of a converter that has no options of its own. */
int conversion_main(const Tool *tool, const Format *format, void (*convert)(Sources *), int argc,
                    char **argv);

#endif
