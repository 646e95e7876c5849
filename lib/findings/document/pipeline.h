/* The commands that a report prints. They work in a POSIX shell as they stand. */
#ifndef FINDINGS_DOCUMENT_PIPELINE_H
#define FINDINGS_DOCUMENT_PIPELINE_H

#include "findings/diagnosis.h"

/* What follows the converter. All zeros is a pipeline without filters. */
typedef struct {
    Buffer filters;
    size_t first_len;    /* of the first filter, once there is a second */
    bool needs_columns;  /* the converter must write its extra columns */
    bool takes_all_runs; /* and not only the one that the report describes */
} Pipeline;

/* Adds a filter with its first options. */
void pipeline_filter(Pipeline *pipeline, const char *filter);

/* Adds a rank tool, which also gets the report's --comm and --work. */
void pipeline_rank_tool(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter);

/* Adds a filter that compares the summaries of all runs. */
void pipeline_comparison(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter);

/* Adds a filter of messages. */
void pipeline_of_messages(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter);

/* Adds --match with a pattern for the encoded name. */
void pipeline_match(Pipeline *pipeline, Text name);

/* Appends the whole command, and frees the pipeline. */
void pipeline_write(Buffer *out, Pipeline *pipeline, const Diagnosis *diagnosis);

/* Whether the operands are too many to list, so that "$@" stands for them. */
bool has_too_many_operands(const Origin *origin);

#endif
