/* The numbers in the lines of a part. One walk over the fields serves for both writing and
 * reading, so the two cannot drift apart. */
#ifndef ANALYSIS_STATISTICS_PARTIAL_LAYOUT_H
#define ANALYSIS_STATISTICS_PARTIAL_LAYOUT_H

#include "analysis/statistics/groups.h"

#define PARTIAL_HEADER "partial\titem\tvalues\ttext"
#define PARTIAL_VERSION "1"

typedef enum { PARTIAL_VERSION_COLUMN, PARTIAL_ITEM, PARTIAL_VALUES, PARTIAL_TEXT } PartialColumn;

typedef struct {
    Buffer *written; /* or NULL to read */
    Text unread;
    bool malformed;
} Values;

void values_count(Values *values, uint64_t *count);
void values_index(Values *values, Index *index);
void values_run(Values *values, Run *run);
void values_group(Values *values, Group *group, Index *lowest_absent_rank);

#endif
