/* Reduces a stream of timers across ranks. Each rank is tallied and then gives its samples, so
 * memory follows the groups and not the records. */
#ifndef ANALYSIS_STATISTICS_OF_TIMERS_H
#define ANALYSIS_STATISTICS_OF_TIMERS_H

#include "analysis/statistics/groups.h"

void reduce_timers(Groups *groups, Reader *reader);

#endif
