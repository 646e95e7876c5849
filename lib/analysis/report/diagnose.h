/* Joins the results of the filters' analyses, for one report. */
#ifndef ANALYSIS_REPORT_DIAGNOSE_H
#define ANALYSIS_REPORT_DIAGNOSE_H

#include "analysis/report/gather.h"
#include "stream/diagnosis.h"

typedef struct {
    CommRules rules;
    size_t width; /* of the process grid, or 0 */
    double days;  /* simulated, or unknown */
    bool has_pictures;
} DiagnoseOptions;

/* At least one run has been gathered. The diagnosis points into itself, and must not be moved. */
void diagnose(Diagnosis *diagnosis, Gathered *gathered, const Origin *origin,
              DiagnoseOptions *options);

#endif
