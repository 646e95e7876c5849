#include "analysis/statistics/groups.h"

void mark_absent(Coverage *coverage, Index rank) {
    if (rank != NO_INDEX && (coverage->lowest_gap == 0 || (uint32_t)rank < coverage->lowest_gap))
        coverage->lowest_gap = (uint32_t)rank + 1;
}

Index lowest_absent(const RankOrder *order, Coverage coverage) {
    size_t low = 0;
    size_t high = order->lows.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        RankSpan span = order->lows.items[middle];
        if (span.position + span.length <= coverage.next_position)
            low = middle + 1;
        else
            high = middle;
    }
    if (low < order->lows.count) {
        RankSpan span = order->lows.items[low];
        uint32_t passed =
            coverage.next_position > span.position ? coverage.next_position - span.position : 0;
        mark_absent(&coverage, span.rank + (Index)passed);
    }
    return coverage.lowest_gap ? (Index)(coverage.lowest_gap - 1) : NO_INDEX;
}

/* Ranks do not repeat, so a span is either all above the new rank or all below it. */
void rank_order_add(RankOrder *order, Index rank) {
    while (order->lows.count && ARRAY_LAST(order->lows).rank > rank)
        order->lows.count--;
    RankSpan *last = order->lows.count ? &ARRAY_LAST(order->lows) : NULL;
    if (last && last->position + last->length == order->count &&
        (uint32_t)(rank - last->rank) == last->length)
        last->length++;
    else
        ARRAY_PUSH(order->lows, (RankSpan){order->count, 1, rank});
    order->count++;
}
