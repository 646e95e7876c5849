/* The reports in a run's directory. */
#ifndef CONVERT_DIRECTORY_H
#define CONVERT_DIRECTORY_H

#include "convert/format.h"

typedef struct {
    const char *name;
    FileRole role;
} DirectoryEntry;

typedef struct {
    ARRAY(DirectoryEntry) entries;
    Arena names;
} Directory;

/* Lists the files that have the producer's default names: per-rank files first, in rank order.
 * Reports an error if there are none. */
void directory_list(Directory *directory, const char *path, const Format *format);
void directory_free(Directory *directory);

#endif
