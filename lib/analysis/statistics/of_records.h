/* Statistics of a stream that is not timers, where each record is a sample. */
#ifndef ANALYSIS_STATISTICS_OF_RECORDS_H
#define ANALYSIS_STATISTICS_OF_RECORDS_H

#include "analysis/statistics/groups.h"

void groups_read_records(Groups *groups, Reader *reader);

#endif
