/* The tables of rankbalance. */
#ifndef RENDER_BALANCE_TABLE_H
#define RENDER_BALANCE_TABLE_H

#include "render/view.h"
#include "stream/balance.h"

Table balance_table(const RunBalance *balance);

/* One role's regions, under its finding. */
Table region_balance_table(const RunBasis *basis, const RegionBalances *regions);

/* How many of a run's roles a view has room for. */
size_t roles_in_view(const View *view, const RunBasis *basis);

/* Writes that table in the role's share of the screen. The last one explains the columns. */
void region_balances_show(View *view, const RunBasis *basis, const RegionBalances *regions);

#endif
