/* Chooses the run that a report describes, and compares it with the others: as statscale does if
 * their sizes differ, and else as statgate does. */
#ifndef ANALYSIS_REPORT_COMPARISON_H
#define ANALYSIS_REPORT_COMPARISON_H

#include "analysis/report/gather.h"
#include "stream/diagnosis.h"

/* The subject is the last of the runs with most ranks. */
Comparison compare_runs(Gathered *gathered);

#endif
