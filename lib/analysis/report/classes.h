/* Tells work, communication, and input and output apart in a summary, by the regions' names. */
#ifndef ANALYSIS_REPORT_CLASSES_H
#define ANALYSIS_REPORT_CLASSES_H

#include "analysis/balance/matrix.h"
#include "stream/diagnosis.h"

/* A class for each of the diagnosis's regions, which the caller frees. A name that is on paths of
 * several classes is work. */
RegionClass *classify_regions(const Diagnosis *diagnosis, CommRules *rules);

/* Whether the name says that the region writes. */
bool is_output(Text name);

/* Whether it says that the region starts or ends the run. */
bool is_start_or_end(Text name);

#endif
