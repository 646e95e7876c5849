/* The lowest rank that lacks a group, found without visiting the groups that a rank lacks.
 *
 * Ranks, or saved parts, take turns. A group that shows up has missed every turn since its last
 * one, and the roll knows the lowest rank from any turn to the latest. */
#ifndef ANALYSIS_STATISTICS_ABSENCE_H
#define ANALYSIS_STATISTICS_ABSENCE_H

#include "base/array.h"
#include "base/number.h"

typedef struct {
    uint32_t turn; /* from 0 */
    Index rank;
} Turn;

typedef struct {
    uint32_t turns;
    ARRAY(Turn) lows; /* the turns with a lower rank than all later ones */
} Roll;

typedef struct {
    uint32_t next_turn;  /* the one after its last */
    uint32_t lowest_gap; /* the lowest rank that lacks it + 1, or 0 */
} Attendance;

/* The lowest rank that has lacked the group, or NO_INDEX. */
Index lowest_absent(const Roll *roll, Attendance attendance);

void mark_absent(Attendance *attendance, Index rank);

/* The group is there in the present turn. */
static inline void mark_present(const Roll *roll, Attendance *attendance) {
    if (attendance->next_turn < roll->turns)
        mark_absent(attendance, lowest_absent(roll, *attendance));
    attendance->next_turn = roll->turns + 1;
}

void roll_end_turn(Roll *roll, Index lowest_rank);

#endif
