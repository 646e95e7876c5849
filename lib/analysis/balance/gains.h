/* What levelling each work region of a role would gain, and what each wait may be for. */
#ifndef ANALYSIS_BALANCE_GAINS_H
#define ANALYSIS_BALANCE_GAINS_H

#include "analysis/balance/regions.h"
#include "stream/balance.h"

typedef enum { ORDER_BY_MEAN, ORDER_BY_STDEV, ORDER_BY_GAIN, ORDER_BY_NAME } RegionOrder;

/* Keeps the first `top` rows, or all if that is 0. The caller frees the rows. */
RegionBalances region_balances(const RoleRegions *regions, RegionOrder order, size_t top);

#endif
