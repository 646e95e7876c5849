/* The findings that a summary of regions can give. */
#ifndef ANALYSIS_REPORT_REGION_FINDINGS_H
#define ANALYSIS_REPORT_REGION_FINDINGS_H

#include "stream/diagnosis.h"

void find_in_regions(Diagnosis *diagnosis);

#endif
