/* A converter's options, and its walk over files and directories:
 *
 *     conversion_start(&job, &tool, &format, argc, argv);
 *     while (conversion_next_option(&job) != CLI_END) ...
 *     while (conversion_next_file(&job))
 *         format_read(&job.converter);
 *     return conversion_finish(&job);
 */
#ifndef CLI_CONVERSION_H
#define CLI_CONVERSION_H

#include "cli/cli.h"
#include "cli/directory.h"
#include "formats/converter.h"

typedef struct {
    Cli cli;
    Converter converter;
    const char *label; /* from --run */

    size_t next_operand, next_entry;
    const char *operand;
    Directory directory;
    bool file_is_open;
    bool directory_needs_table;
    Arena paths;
} Conversion;

void conversion_start(Conversion *job, const Tool *tool, const Format *format, int argc,
                      char **argv);

/* The key of the next option that is the tool's own, or CLI_END. */
int conversion_next_option(Conversion *job);

bool conversion_next_file(Conversion *job);
int conversion_finish(Conversion *job);

/* The whole of a converter that has no options of its own. */
int conversion_main(const Tool *tool, const Format *format, void (*read_file)(Converter *),
                    int argc, char **argv);

#endif
