/* Finds the lowest rank that lacks a group, without visiting the groups that a rank lacks.
 *
 * Ranks, or saved parts, arrive one after another, each at a position from 0. When a group is
 * found, it has been absent at every position since it was last found. RankOrder gives the lowest
 * rank from any position to the latest. */
#ifndef ANALYSIS_STATISTICS_ABSENCE_H
#define ANALYSIS_STATISTICS_ABSENCE_H

#include "base/array.h"
#include "base/number.h"

/* Consecutive ranks at consecutive positions. */
typedef struct {
    uint32_t position, length;
    Index rank;
} RankSpan;

typedef struct {
    uint32_t count;
    ARRAY(RankSpan) lows; /* only the ranks that are lower than all later ones */
} RankOrder;

/* Which ranks have had one group. */
typedef struct {
    uint32_t next_position; /* the one after it was last found */
    uint32_t lowest_gap;    /* the lowest rank that lacked it before then + 1, or 0 */
} Coverage;

/* The lowest rank that has lacked the group, or NO_INDEX. */
Index lowest_absent(const RankOrder *order, Coverage coverage);

void mark_absent(Coverage *coverage, Index rank);

/* Records that the rank or part now being read has the group. */
static inline void mark_present(const RankOrder *order, Coverage *coverage) {
    if (coverage->next_position < order->count)
        mark_absent(coverage, lowest_absent(order, *coverage));
    coverage->next_position = order->count + 1;
}

/* Ends a rank, or a part with this lowest rank. */
void rank_order_add(RankOrder *order, Index rank);

#endif
