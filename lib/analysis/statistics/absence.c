#include "analysis/statistics/absence.h"

void mark_absent(Attendance *attendance, Index rank) {
    if (rank != NO_INDEX &&
        (attendance->lowest_gap == 0 || (uint32_t)rank < attendance->lowest_gap))
        attendance->lowest_gap = (uint32_t)rank + 1;
}

Index lowest_absent(const Roll *roll, Attendance attendance) {
    size_t low = 0;
    size_t high = roll->lows.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (roll->lows.items[middle].turn < attendance.next_turn)
            low = middle + 1;
        else
            high = middle;
    }
    if (low < roll->lows.count)
        mark_absent(&attendance, roll->lows.items[low].rank);
    return attendance.lowest_gap ? (Index)(attendance.lowest_gap - 1) : NO_INDEX;
}

void roll_end_turn(Roll *roll, Index lowest_rank) {
    while (roll->lows.count && ARRAY_LAST(roll->lows).rank > lowest_rank)
        roll->lows.count--;
    ARRAY_PUSH(roll->lows, (Turn){roll->turns, lowest_rank});
    roll->turns++;
}
