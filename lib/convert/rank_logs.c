#include "convert/rank_logs.h"

static HeldLines *lines_for(RankLogs *logs, Prefix prefix) {
    size_t index = idmap_intern(&logs->keys, key_of_pair(prefix.is_stderr, (uint32_t)prefix.rank));
    ARRAY_REACH(logs->logs, index, (RankLog){.rank = prefix.rank, .is_stderr = prefix.is_stderr});
    return &logs->logs.items[index].lines;
}

static void add_piece(RankLogs *logs, Prefix prefix, Text piece, uint64_t number, bool ends_line) {
    HeldLines *lines = lines_for(logs, prefix);
    logs->has_unspaced_line |= prefix.rank != NO_INDEX && piece.len && piece.at[0] != ' ';
    if (lines->is_open && prefix.rank != NO_INDEX)
        piece = text_from(piece, rank_logs_margin(logs));
    if (piece.len || ends_line)
        held_lines_add(lines, piece, number, ends_line);
}

void rank_logs_add(RankLogs *logs, Text line, uint64_t number, bool unfinished) {
    Prefix prefix;
    if (!prefix_parse(line, &prefix) || prefix.launcher != logs->launcher)
        prefix = (Prefix){.rank = NO_INDEX};
    line = text_from(line, prefix.len);
    Prefix inner;
    for (size_t start; logs->has_inner_tags && prefix.rank != NO_INDEX &&
                       (start = prefix_find_inner(line, logs->launcher, &inner)) != NOT_FOUND;
         prefix = inner) {
        add_piece(logs, prefix, text_head(line, start), number, false);
        line = text_from(line, start + inner.len);
    }
    add_piece(logs, prefix, line, number, !unfinished);
}

static int compare_logs(const void *left, const void *right) {
    const RankLog *a = left;
    const RankLog *b = right;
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
