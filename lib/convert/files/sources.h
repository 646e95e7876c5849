/* Directories, and the files in them that are read. */
#ifndef CONVERT_FILES_SOURCES_H
#define CONVERT_FILES_SOURCES_H

#include "convert/reader/format.h"

/* The names in a directory. */

typedef struct {
    ARRAY(Text) names; /* each is followed by a NUL */
    Arena texts;
} Directory;

/* Lists all but the hidden names, with numbers in the order of their values. False after an error.
 */
bool directory_list(Directory *directory, const char *path);
void directory_free(Directory *directory);

/* The order of the bytes, but with runs of digits in the order of their values. */
int compare_names(const char *a, const char *b);

/* Whether the name is that of a backup, which is no report of its own. */
bool is_backup(Text name);

typedef enum { PATH_FILE, PATH_DIRECTORY, PATH_OTHER } PathType;

/* A path that cannot be examined, and "-", are PATH_OTHER. */
PathType path_type(const char *path);

bool is_symbolic_link(const char *path);

/* DIRECTORY/NAME, as a string in the arena. */
const char *path_join(Arena *arena, Text directory, Text name);

Text without_trailing_slashes(Text path);

/* The files that a conversion reads, with what their names say of them. */

typedef struct {
    const char *path;
    const Format *format; /* NULL if the content is to tell */
    Text directory;       /* which labels the run, or empty */
    FileRole role;
    Index rank; /* in the file's name */
    bool in_directory, is_compressed;
    bool is_special; /* standard input, a pipe or the like, which must not be opened ahead */
    bool is_job_log; /* if its tables state no rank, it is a run of its own */
    bool is_own_run; /* it is one in any case */
    Kind kind;       /* that a survey found, or KIND_OTHER */
    uint32_t operand, group;
    uint32_t rank_files; /* in its directory, among the sources */
    uint64_t run_size;   /* as a summary beside it states, or 0 */
} Source;

typedef struct {
    ARRAY(Source) files;
    bool has_errors;
    const char *empty_folder; /* the last that a survey passed over, or NULL */
    Arena paths;              /* they last to the end, since a message there may name a file */
} Sources;

#define COMPRESSED_NOTE                                                                            \
    "skipping compressed files such as this; to read one, pipe it through zcat or xzcat, and "     \
    "label it with --run"

/* A file that was named as an operand. */
Source source_of_file(const char *path);

/* Files with default names are one run's if they share a folder. Any other file is one run's. */
bool is_same_run(const Source *a, const Source *b);

/* Sets the format, and the role and rank that the file's name has in it. */
void source_set_format(Source *source, const Format *format, const ReadOptions *options);

/* What labels the run of a table in this file, if no option does. It may be empty. */
Text source_label(const Source *source, Kind kind);

/* Adds the files of a listed directory that have the format's default names, in the order of their
 * roles and ranks, and returns how many. Compressed copies are added too, to be reported. */
size_t sources_add_named(Sources *sources, Text path, const Directory *directory,
                         const Format *format);

/* Whether some of the format's default names are in a folder of this name. */
bool is_default_folder(const Format *format, Text name);

/* Sets the role and rank that the name has in the first format that knows it. False if none does.
 */
bool source_guess_role(Source *source, const Format *const formats[]);

/* Appends the default names as a message gives them. */
void format_add_file_names(Buffer *buffer, const Format *format);

void sources_free(Sources *sources);

#endif
