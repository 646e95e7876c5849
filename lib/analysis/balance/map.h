/* A role's times at the ranks' places in the process grid. */
#ifndef ANALYSIS_BALANCE_MAP_H
#define ANALYSIS_BALANCE_MAP_H

#include "analysis/balance/regions.h"
#include "stream/rank_map.h"

/* The sum of the regions whose flag is set or, if `chosen` is NULL, the work. The caller frees the
 * points. */
RankMap rank_map(const RoleRegions *regions, Grid grid, const bool chosen[]);

/* Joins ranks in blocks until the map fits. The caller frees the values. */
MapPicture map_picture(const RankMap *map, size_t most_columns, size_t most_rows);

#endif
