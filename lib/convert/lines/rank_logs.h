/* Parts a log that several ranks wrote into the lines of each, by their prefixes. It holds all of
 * them, as a rank's last line may be the log's last. */
#ifndef CONVERT_LINES_RANK_LOGS_H
#define CONVERT_LINES_RANK_LOGS_H

#include "base/intern.h"
#include "convert/lines/held_lines.h"
#include "convert/lines/prefix.h"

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

void rank_logs_add(RankLogs *logs, Text line, uint64_t number, bool unfinished);

/* Ends the adding, and puts the logs in the order of their ranks. */
void rank_logs_sort(RankLogs *logs);

/* The bytes to drop from the start of each tagged line. Open MPI 5 adds a blank, and 4 does not. */
static inline size_t rank_logs_margin(const RankLogs *logs) {
    return logs->launcher == LAUNCHER_OPEN_MPI && !logs->has_unspaced_line;
}

void rank_logs_free(RankLogs *logs);

#endif
