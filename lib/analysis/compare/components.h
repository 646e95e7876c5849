/* Finds a coupled model's time loop and components among its regions, by their names. */
#ifndef ANALYSIS_COMPARE_COMPONENTS_H
#define ANALYSIS_COMPARE_COMPONENTS_H

#include "analysis/compare/coupled.h"

typedef enum { REPORT_NONE, REPORT_ESMF, REPORT_GPTL, REPORT_DIGEST } CoupledReport;

/* Sets the layout's loop, and adds its components, with their ranks and busy_s. Returns the kind of
 * report whose loop it found. */
CoupledReport components_find(Layout *layout, const Coupled *coupled, const CoupledRun *run);

#endif
