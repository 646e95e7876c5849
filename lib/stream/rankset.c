#include "stream/rankset.h"

static uint64_t bit_of(Index rank) {
    return UINT64_C(1) << rank % RANKS_PER_WORD;
}

bool rankset_has(const RankSet *set, Index rank) {
    size_t block = idmap_find(&set->blocks, (uint64_t)rank / RANKS_PER_WORD);
    return block != NOT_FOUND && (set->words.items[block] & bit_of(rank));
}

bool rankset_add(RankSet *set, Index rank) {
    size_t block = idmap_intern(&set->blocks, (uint64_t)rank / RANKS_PER_WORD);
    ARRAY_REACH(set->words, block, 0);
    if (set->words.items[block] & bit_of(rank))
        return false;
    set->words.items[block] |= bit_of(rank);
    set->count++;
    return true;
}

void rankset_free(RankSet *set) {
    idmap_free(&set->blocks);
    ARRAY_FREE(set->words);
    set->count = 0;
}
