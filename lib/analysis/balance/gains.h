/* What levelling each work region of a role would gain, and what each wait may be for. */
#ifndef ANALYSIS_BALANCE_GAINS_H
#define ANALYSIS_BALANCE_GAINS_H

#include "analysis/balance/run.h"
#include "base/output.h"

typedef struct {
    Text path;
    bool is_comm;
    double mean, stdev;
    double gain, gain_max; /* of work: the least and the most */
    Text against;          /* of communication: a path, or empty */
    double against_r;
} RegionBalance;

/* The regions of one role. */
typedef struct {
    size_t role, ranks;
    GainRange gain;
    ARRAY(RegionBalance) rows;

    RegionBalance best; /* the one that can gain most; without a path if none can */
    bool best_leads;    /* that is a good part of what the role can gain */
    bool is_even;       /* the imbalance is too small to have a cause worth seeking */
} RegionBalances;

typedef enum { ORDER_BY_MEAN, ORDER_BY_STDEV, ORDER_BY_GAIN, ORDER_BY_NAME } RegionOrder;

/* Keeps the first `top` rows, or all if that is 0. The caller frees the rows. */
RegionBalances region_balances(const RoleRegions *regions, RegionOrder order, size_t top);

void region_balances_write(Output *out, Text run, const RegionBalances *regions);

static inline bool may_gain(const RegionBalances *regions, const RegionBalance *row) {
    return row->gain_max > 0 && !text_equal(row->path, regions->gain.hidden_wait);
}

#endif
