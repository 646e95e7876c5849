/* Launchers' prefixes, and the logs that they part. */
#ifndef CONVERT_LINES_LINES_H
#define CONVERT_LINES_LINES_H

#include "base/buffer.h"
#include "base/intern.h"
#include "base/number.h"

/* What a launcher or a batch system puts before each line of a program's output.
 *
 *       12: text               srun -l
 *     [12] text                MPICH, Intel MPI
 *     [1,12]<stdout>:text      Open MPI; from version 5 with a blank after the colon
 *     node7 12: text           PALS
 *     2030-05-06T09:00:00.123: text      a time stamp, alone or before any of these
 *     > text                   mail's quote, before all the rest */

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
    return at[0] == '[' || at[0] == '>' || (colons && is_digit(at[scan_first(colons) - 1]));
}

bool prefix_parse(Text line, Prefix *prefix);

/* The length of the quote and the time stamp that start the line, or 0. */
size_t prefix_stamp_length(Text line);

/* Where a prefix of this launcher starts within the text, or NOT_FOUND. MPICH and Open MPI tag each
 * block that a rank writes, also if it starts in the middle of a line. */
size_t prefix_find_inner(Text text, Launcher launcher, Prefix *prefix);

/* Lines that are kept to be read later, with their numbers. Each costs its length and 9 bytes. */

typedef struct {
    Buffer bytes;
    size_t next;  /* where reading has come to */
    bool is_open; /* the last line has no end yet */
} HeldLines;

/* Adds text to the last line if that is open, and otherwise starts a line with this number. */
void held_lines_add(HeldLines *lines, Text text, unsigned long long number, bool ends_line);

/* The same for a whole line, but beyond a quarter of a MiB the oldest half of the lines is dropped.
 */
void held_lines_add_recent(HeldLines *lines, Text line, unsigned long long number);

/* Moves all of the other's lines to the end, and leaves it empty. */
void held_lines_append(HeldLines *lines, HeldLines *other);

/* Gives the next line, and whether it lacks its end. */
bool held_lines_next(HeldLines *lines, Padded *line, unsigned long long *number, bool *unfinished);

void held_lines_free(HeldLines *lines);

/* Parts a log that several ranks wrote into the lines of each, by their prefixes. It holds all of
 * them, as a rank's last line may be the log's last. */

typedef struct {
    Index rank; /* NO_INDEX for the lines without a prefix */
    bool is_stderr;
    HeldLines lines;
    size_t written; /* bytes since the start, or since its last block ended within a line */
} RankLog;

typedef struct {
    Launcher launcher;   /* set by the caller; other launchers' prefixes are text */
    bool has_inner_tags; /* set by the caller: a prefix within a line counts too */
    ARRAY(RankLog) logs;
    IdMap keys;
    bool has_unspaced_line; /* some text follows Open MPI's colon without a blank */
} RankLogs;

/* Counts a line that a rank wrote before its lines were kept. */
void rank_logs_count(RankLogs *logs, Prefix prefix, Text line);

void rank_logs_add(RankLogs *logs, Text line, unsigned long long number, bool unfinished);

/* Ends the adding, and puts the logs in the order of their ranks. */
void rank_logs_sort(RankLogs *logs);

/* The bytes to drop from the start of each tagged line. Open MPI 5 adds a blank, and 4 does not. */
static inline size_t rank_logs_margin(const RankLogs *logs) {
    return logs->launcher == LAUNCHER_OPEN_MPI && !logs->has_unspaced_line;
}

void rank_logs_free(RankLogs *logs);

#endif
