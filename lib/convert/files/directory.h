/* The names in a directory. */
#ifndef CONVERT_FILES_DIRECTORY_H
#define CONVERT_FILES_DIRECTORY_H

#include "base/arena.h"

typedef struct {
    ARRAY(Text) names; /* each is followed by a NUL */
    Arena texts;
} Directory;

/* Lists all but the hidden names, with numbers in the order of their values. False after an error.
 */
bool directory_list(Directory *directory, const char *path);
void directory_free(Directory *directory);

typedef enum { PATH_FILE, PATH_DIRECTORY, PATH_OTHER } PathType;

/* A path that cannot be examined, and "-", are PATH_OTHER. */
PathType path_type(const char *path);

bool is_symbolic_link(const char *path);

/* DIRECTORY/NAME, as a string in the arena. */
const char *path_join(Arena *arena, Text directory, Text name);

Text without_trailing_slashes(Text path);

#endif
