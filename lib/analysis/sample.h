/* Statistics of a stream that is not timers, where each record is a sample. */
#ifndef ANALYSIS_SAMPLE_H
#define ANALYSIS_SAMPLE_H

#include "analysis/groups.h"

void sample_records(Groups *groups, Reader *reader);

#endif
