/* What a launcher or a batch system puts before each line of a program's output.
 *
 *       12: text               srun -l
 *     [12] text                MPICH, Intel MPI
 *     [1,12]<stdout>:text      Open MPI; from version 5 with a blank after the colon
 *     node7 12: text           PALS
 *     2030-05-06T09:00:00.123: text      a time stamp, alone or before any of these */
#ifndef CONVERT_LINES_PREFIX_H
#define CONVERT_LINES_PREFIX_H

#include "base/number.h"
#include "base/padded.h"

typedef enum {
    LAUNCHER_NONE,
    LAUNCHER_SRUN,
    LAUNCHER_MPICH,
    LAUNCHER_OPEN_MPI,
    LAUNCHER_PALS
} Launcher;

typedef struct {
    Launcher launcher;
    Index rank; /* NO_INDEX for a time stamp alone */
    bool is_stderr;
    size_t len;
} Prefix;

/* False for nearly all lines without a prefix, at the cost of a few instructions. */
static inline bool may_have_prefix(Padded line) {
    if (line.text.len == 0)
        return false;
    const char *at = line.text.at;
    uint64_t colons =
        at[0] == ' ' ? scan_byte(at, ':') : SCAN_ALL(scan_byte, at, ':') & ~UINT64_C(1);
    return at[0] == '[' || (colons && is_digit(at[scan_first(colons) - 1]));
}

bool prefix_parse(Text line, Prefix *prefix);

/* The length of the time stamp that starts the line, or 0. */
size_t prefix_stamp_length(Text line);

/* Where a prefix of this launcher starts within the text, or NOT_FOUND. MPICH and Open MPI tag each
 * block that a rank writes, also if it starts in the middle of a line. */
size_t prefix_find_inner(Text text, Launcher launcher, Prefix *prefix);

#endif
