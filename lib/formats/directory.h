/* The reports in a run's directory. */
#ifndef FORMATS_DIRECTORY_H
#define FORMATS_DIRECTORY_H

#include "formats/format.h"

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
