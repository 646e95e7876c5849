/* Parts a run's ranks into roles, so that I/O servers and coupled components are judged apart.
 *
 * Taking ranks in order, a rank joins the first role for whose first rank this holds both ways: the
 * work regions that the other also has hold at least half of one's work. */
#ifndef ANALYSIS_BALANCE_ROLES_H
#define ANALYSIS_BALANCE_ROLES_H

#include "analysis/balance/run.h"

/* The ranks are in rising order, and have their work and communication. */
void assign_roles(RunMatrix *run);

/* The first of the roles with most ranks. */
size_t main_role(const RunMatrix *run);

/* Whether so little is called communication that waits must be among the work. */
bool role_hides_waits(const Role *role);

#endif
