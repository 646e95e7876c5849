/* Guesses the width of a role's process grid. Ranks that are one row apart are neighbours on the
 * globe, so their times are more alike than those of ranks a little nearer or farther. */
#ifndef ANALYSIS_BALANCE_GRID_H
#define ANALYSIS_BALANCE_GRID_H

#include "analysis/balance/regions.h"
#include "stream/rank_map.h"

Grid guess_grid(const RoleRegions *regions);

#endif
