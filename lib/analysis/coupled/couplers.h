/* What is known of the couplers' timers. No other analysis knows their names. */
#ifndef ANALYSIS_COUPLED_COUPLERS_H
#define ANALYSIS_COUPLED_COUPLERS_H

#include "analysis/coupled/run.h"
#include "base/intern.h"

/* The time loop of a model that CIME drives, as its timers name it. */
extern const char coupler_loop_name[];
bool is_coupler_loop(Text path);

/* The loops that are known, in words. */
extern const char coupled_loops[];

/* Whether it is the row for the whole run, in a report that lists only components. */
bool is_coupled_total(Text path);

/* Whether a decoded name is that of an exchange between two components. */
bool is_connector(Text name);

/* Only these regions can be a loop, a component or a connector, so the others need no memory. */
bool may_be_coupled(Text path);

typedef enum { REPORT_NONE, REPORT_TREE, REPORT_DIGEST } CoupledReport;

/* Sets the layout's loop, and adds its components, with their ranks and busy_s. Returns the kind of
 * report whose loop it found. */
CoupledReport components_find(Layout *layout, const Dict *paths, const CoupledRun *run);

#endif
