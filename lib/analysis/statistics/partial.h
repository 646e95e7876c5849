/* Saves the groups of some ranks as a part, and combines parts. proftsv(5) describes a part.
 * Every later release must go on reading every version that has been released. */
#ifndef ANALYSIS_STATISTICS_PARTIAL_H
#define ANALYSIS_STATISTICS_PARTIAL_H

#include "analysis/statistics/groups.h"

bool partial_is_input(const Reader *reader);

/* Whatever the options leave unstated is taken from the first part. */
void partial_read(Groups *groups, Reader *reader);

/* Notes the runs whose ranks have gaps, as a part may have been left out. */
void partial_note_gaps(const Groups *groups, Remarks *remarks);

void partial_write(Output *out, const Groups *groups);

/* The numbers in the lines of a part. One walk over the fields serves for both writing and
 * reading, so the two cannot drift apart. */
#define PARTIAL_HEADER "partial\titem\tvalues\ttext"

/* Version 2 adds the item facts. A part that has none is still written as version 1. */
#define PARTIAL_VERSIONS "1 2"

typedef enum { PARTIAL_VERSION_COLUMN, PARTIAL_ITEM, PARTIAL_VALUES, PARTIAL_TEXT } PartialColumn;

typedef struct {
    Buffer *written; /* or NULL to read */
    Text unread;
    bool malformed;
} Values;

void values_count(Values *values, uint64_t *count);
void values_index(Values *values, Index *index);
void values_run(Values *values, Run *run);
void values_facts(Values *values, double facts[RUN_FACTS]);
void values_group(Values *values, Group *group, Index *lowest_absent_rank);

#endif
