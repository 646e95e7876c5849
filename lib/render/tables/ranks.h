/* The tables of the rank tools, and the sentences that they share. A caveat is a line that starts
 * in lower case and has no full stop, so that it serves as a note too. */
#ifndef RENDER_TABLES_RANKS_H
#define RENDER_TABLES_RANKS_H

#include "analysis/balance/gains.h"
#include "analysis/balance/map.h"
#include "analysis/balance/outliers.h"
#include "render/write/view.h"

/* A screen gives a sentence or a table of its own to this many roles. */
enum { ROLES_DESCRIBED = 6 };

/* "role 2", "role 2 and 3 more roles", or "the run" if it has only one. */
void say_roles(Buffer *out, const RunBasis *basis, SomeRoles roles);

/* A line with the command that maps a region. */
void say_map_command(Buffer *out, const RunBasis *basis, size_t role, Text path);

/* Lines that say which regions were taken for communication: a list, or one sentence. */
void say_comm_list(Buffer *out, const RunBasis *basis);
void say_comm_briefly(Buffer *out, const RunBasis *basis);

Buffer basis_caveats(const RunBasis *basis);

/* Makes a sentence of each caveat, and frees them. */
void say_caveats(Buffer *out, Buffer caveats);

/* rankbalance */

/* Sentences, each after a blank, on what the top of the range assumes. */
void say_gain_basis(Buffer *out, const GainRange *gain);

Table balance_table(const RunBalance *balance);

/* How many of a run's roles a view has room for. */
size_t roles_in_view(const View *view, const RunBasis *basis);

/* Writes a role's regions in its share of the screen. The last one explains the columns. */
void region_balances_show(View *view, const RunBasis *basis, const RegionBalances *regions);

/* rankoutliers */

/* What the pattern of the slow ranks suggests. */
void say_slow_advice(Buffer *out, const RunOutliers *outliers);

Table outlier_table(const RunOutliers *outliers);

/* What could not be judged, after the caveats of the basis. */
Buffer outlier_caveats(const RunOutliers *outliers);

/* rankmap */

typedef enum { SHADES_ASCII, SHADES_UTF8 } Shades;

/* Block characters are only for a terminal whose locale has them. */
Shades shades_for(const View *view);

/* One row of a picture, and the values that its shades stand for. */
void say_shaded_row(Buffer *out, const MapPicture *picture, size_t row, Shades shades);
void say_shade_scale(Buffer *out, const MapPicture *picture, Shades shades);

/* A table with no rows: the map is among its opening lines. */
Table map_table(const RankMap *map, Shades shades);

/* What the grid rests on, after the caveats of the basis. */
Buffer map_caveats(const RankMap *map);

#endif
