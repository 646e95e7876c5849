/* A set of ranks, in about a bit for each however large their numbers are. */
#ifndef STREAM_RANKSET_H
#define STREAM_RANKSET_H

#include "base/intern.h"
#include "base/number.h"

enum { RANKS_PER_WORD = 64 };

typedef struct {
    IdMap blocks;          /* rank / RANKS_PER_WORD */
    ARRAY(uint64_t) words; /* for each block, a bit for each rank */
    uint64_t count;
} RankSet;

bool rankset_has(const RankSet *set, Index rank);

/* False if the rank was there already. */
bool rankset_add(RankSet *set, Index rank);

void rankset_free(RankSet *set);

#endif
