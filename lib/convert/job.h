/* A converter's walk over its operands, which are files or run directories. */
#ifndef CONVERT_JOB_H
#define CONVERT_JOB_H

#include "convert/damage.h"
#include "convert/directory.h"

typedef struct {
    Converter converter;
    Operands operands;
    const char *label; /* from --run */

    size_t next_operand, next_entry;
    const char *operand;
    Directory directory;
    bool file_is_open, directory_needs_table;
    Arena paths;
} Sources;

/* Closes the converter's present file, and opens the next. */
bool sources_next(Sources *sources);

/* Reports what can only be told at the end, and frees everything. */
void sources_finish(Sources *sources);

#endif
