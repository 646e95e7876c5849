#include <ctype.h>

#include "convert/lines/lines.h"

/* A C library writes to a pipe in blocks of this size, or of a multiple. */
enum { BLOCK_SIZE = 4096 };

static RankLog *log_for(RankLogs *logs, Prefix prefix) {
    size_t index = idmap_intern(&logs->keys, key_of_pair(prefix.is_stderr, (uint32_t)prefix.rank));
    ARRAY_REACH(logs->logs, index, (RankLog){.rank = prefix.rank, .is_stderr = prefix.is_stderr});
    return &logs->logs.items[index];
}

void rank_logs_count(RankLogs *logs, Prefix prefix, Text line) {
    log_for(logs, prefix)->written += line.len - prefix.len + 1;
}

static void add_piece(RankLogs *logs, Prefix prefix, Text piece, unsigned long long number,
                      bool ends_line) {
    RankLog *log = log_for(logs, prefix);
    logs->has_unspaced_line |= prefix.rank != NO_INDEX && piece.len && piece.at[0] != ' ';
    log->written = ends_line ? log->written + piece.len + 1 : 0;
    if (log->lines.is_open && prefix.rank != NO_INDEX)
        piece = text_from(piece, rank_logs_margin(logs));
    if (piece.len || ends_line)
        held_lines_add(&log->lines, piece, number, ends_line);
}

/* MPICH's prefix looks like the end of a name such as g[1]. Right after a word it therefore counts
 * only where a block of the rank's output ends. */
static size_t find_inner(RankLogs *logs, Prefix outer, Text text, Prefix *inner) {
    for (size_t start = 0; logs->has_inner_tags && outer.rank != NO_INDEX; start++) {
        size_t found = prefix_find_inner(text_from(text, start), logs->launcher, inner);
        if (found == NOT_FOUND)
            break;
        start += found;
        bool after_word = start > 0 && (isalnum((unsigned char)text.at[start - 1]) ||
                                        text_count(TEXT("_])"), text.at[start - 1]));
        if (logs->launcher != LAUNCHER_MPICH || (start > 0 && !after_word) ||
            (start > 0 && (log_for(logs, outer)->written + start) % BLOCK_SIZE == 0))
            return start;
    }
    return NOT_FOUND;
}

void rank_logs_add(RankLogs *logs, Text line, unsigned long long number, bool unfinished) {
    Prefix prefix;
    if (!prefix_parse(line, &prefix) || prefix.launcher != logs->launcher)
        prefix = (Prefix){.rank = NO_INDEX};
    line = text_from(line, prefix.len);
    Prefix inner;
    for (size_t start; (start = find_inner(logs, prefix, line, &inner)) != NOT_FOUND;
         prefix = inner) {
        add_piece(logs, prefix, text_head(line, start), number, false);
        line = text_from(line, start + inner.len);
    }
    add_piece(logs, prefix, line, number, !unfinished);
}

COMPARISON(compare_logs, RankLog) {
    return a->rank != b->rank ? ORDER(a->rank, b->rank) : ORDER(a->is_stderr, b->is_stderr);
}

void rank_logs_sort(RankLogs *logs) {
    ARRAY_SORT(logs->logs, compare_logs);
    idmap_free(&logs->keys);
}

void rank_logs_free(RankLogs *logs) {
    for (size_t i = 0; i < logs->logs.count; i++)
        held_lines_free(&logs->logs.items[i].lines);
    ARRAY_FREE(logs->logs);
    idmap_free(&logs->keys);
}
