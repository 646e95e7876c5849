/* A set of ranks. Those that come in order from 0 take no memory, and others about a bit each. */
#ifndef STREAM_RANKSET_H
#define STREAM_RANKSET_H

#include "base/intern.h"
#include "base/number.h"

enum { RANKS_PER_WORD = 64 };

typedef struct {
    uint64_t count;
    Index highest;
    uint32_t in_order;     /* it has all ranks below this, which the words do not hold */
    IdMap blocks;          /* rank / RANKS_PER_WORD */
    ARRAY(uint64_t) words; /* for each block, a bit for each rank */
} RankSet;

bool rankset_has(const RankSet *set, Index rank);

/* False if the rank was there already. */
bool rankset_add(RankSet *set, Index rank);

/* Walks the ranks in no set order, from a position of 0. */
bool rankset_next(const RankSet *set, uint64_t *position, Index *rank);

void rankset_free(RankSet *set);

#endif
