/* Builds the pipelines that a report prints, so that they work in a POSIX shell as they stand. */
#ifndef RENDER_REPORT_COMMAND_H
#define RENDER_REPORT_COMMAND_H

#include "stream/origin.h"

/* What all pipelines of one report share. */
typedef struct {
    const Origin *origin;
    Buffer operands;          /* each after a blank; none if they are piped */
    bool lists_too_many;      /* "$@" stands for them */
    Buffer rank_options;      /* --comm and --work, each after a blank */
    const char *width, *days; /* as the user gave them, or NULL */
} Commands;

/* Adds --comm or --work. */
void commands_add_rank_option(Commands *commands, const char *option, const char *pattern);

void commands_set_origin(Commands *commands, const Origin *origin);
void commands_free(Commands *commands);

typedef struct {
    const Commands *commands;
    Buffer *out;
    size_t filters; /* so far */
} Pipeline;

/* Begins with the converter, if the input needs one, and with its extra columns if they are wanted.
 */
Pipeline pipeline_begin(const Commands *commands, Buffer *out, bool all_columns);

/* Adds a filter with its first options. */
void pipeline_filter(Pipeline *pipeline, const char *filter);

/* Adds an awk that keeps one run of a converter's stream. */
void pipeline_keep_run(Pipeline *pipeline, Text label);

/* Adds a rank tool, which also gets --comm and --work. */
void pipeline_rank_tool(Pipeline *pipeline, const char *filter);

/* Adds --match with a pattern for the encoded name. */
void pipeline_match(Pipeline *pipeline, Text name);

/* Adds an option with its value, unless that is NULL. */
void pipeline_option(Pipeline *pipeline, const char *option, const char *value);

void pipeline_end(Pipeline *pipeline);

#endif
