/* Decides which of the analyses' results are worth a reader's time, and in which order. */
#ifndef ANALYSIS_REPORT_FINDINGS_H
#define ANALYSIS_REPORT_FINDINGS_H

#include "stream/diagnosis.h"

/* A comparison of runs comes first. The rest are by falling stake, and those without one are last.
 */
void choose_findings(Diagnosis *diagnosis, const Origin *origin);

#endif
