/* Saves the groups of some ranks as a part, and combines parts. proftsv(5) gives the layout.
 * Every later release must go on reading every version that has been released. */
#ifndef ANALYSIS_STATISTICS_PARTIAL_H
#define ANALYSIS_STATISTICS_PARTIAL_H

#include "analysis/statistics/groups.h"

bool partial_is_input(const Reader *reader);

/* Whatever the options leave unstated is taken from the first part. */
void partial_read(Groups *groups, Reader *reader);

/* Notes the runs whose ranks have gaps, as a part may have been left out. */
void partial_note_gaps(const Groups *groups);

void partial_write(Output *out, const Groups *groups);

#endif
