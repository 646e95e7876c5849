#include "stream/rankset.h"

static uint64_t bit_of(Index rank) {
    return UINT64_C(1) << rank % RANKS_PER_WORD;
}

bool rankset_has(const RankSet *set, Index rank) {
    if ((uint32_t)rank < set->in_order)
        return true;
    size_t block = idmap_find(&set->blocks, (uint64_t)rank / RANKS_PER_WORD);
    return block != NOT_FOUND && (set->words.items[block] & bit_of(rank));
}

bool rankset_add(RankSet *set, Index rank) {
    if (rankset_has(set, rank))
        return false;
    if ((uint32_t)rank == set->in_order) {
        set->in_order++;
    } else {
        size_t block = idmap_intern(&set->blocks, (uint64_t)rank / RANKS_PER_WORD);
        ARRAY_REACH(set->words, block, 0);
        set->words.items[block] |= bit_of(rank);
    }
    set->highest = LARGER(rank, set->highest);
    set->count++;
    return true;
}

bool rankset_next(const RankSet *set, uint64_t *position, Index *rank) {
    if (*position < set->in_order) {
        *rank = (Index)(*position)++;
        return true;
    }
    for (uint64_t bit = *position - set->in_order; bit / RANKS_PER_WORD < set->words.count; bit++) {
        if (set->words.items[bit / RANKS_PER_WORD] >> bit % RANKS_PER_WORD & 1) {
            *rank = (Index)(set->blocks.keys.items[bit / RANKS_PER_WORD] * RANKS_PER_WORD +
                            bit % RANKS_PER_WORD);
            *position = set->in_order + bit + 1;
            return true;
        }
    }
    return false;
}

void rankset_free(RankSet *set) {
    idmap_free(&set->blocks);
    ARRAY_FREE(set->words);
    *set = (RankSet){0};
}
