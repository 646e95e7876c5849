/* What levelling each work region of a role would gain, and what each wait may be for. */
#ifndef ANALYSIS_BALANCE_GAINS_H
#define ANALYSIS_BALANCE_GAINS_H

#include "analysis/balance/run.h"
#include "base/output.h"

typedef struct {
    Text path;
    bool is_comm;
    double mean, stdev;
    double gain;  /* of work */
    Text against; /* of communication: a path, or empty */
    double against_r;
} RegionBalance;

/* The regions of one role. */
typedef struct {
    size_t role, ranks;
    double imbalance_cost, span;
    ARRAY(RegionBalance) rows;

    RegionBalance best; /* the one of largest gain; without a path if none gains */
    bool best_leads;    /* its gain is a good part of the imbalance */
    bool is_even;       /* the imbalance is too small to have a cause worth seeking */
} RegionBalances;

typedef enum { ORDER_BY_MEAN, ORDER_BY_STDEV, ORDER_BY_GAIN, ORDER_BY_NAME } RegionOrder;

/* Keeps the first `top` rows, or all if that is 0. The caller frees the rows. */
RegionBalances region_balances(const RoleRegions *regions, RegionOrder order, size_t top);

void region_balances_write(Output *out, Text run, const RegionBalances *regions);

#endif
