/* Ranks as text, such as 0-287,300. */
#ifndef STREAM_RANK_LIST_H
#define STREAM_RANK_LIST_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/number.h"

typedef struct {
    Buffer text;
    Index last;
    size_t range_start; /* where the end of the last range is written */
} RankList;

/* Ranks must come in rising order. */
void rank_list_add(RankList *list, Index rank);

/* Moves the text to the arena, and leaves the list empty. */
Text rank_list_take(RankList *list, Arena *texts);

#endif
