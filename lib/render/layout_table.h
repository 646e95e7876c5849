/* The tables of statlayout. */
#ifndef RENDER_LAYOUT_TABLE_H
#define RENDER_LAYOUT_TABLE_H

#include "render/table.h"
#include "stream/layout.h"

/* "rank 3" or "ranks 0-7". The given words end in "rank", in either case. */
void phrase_span(Buffer *out, const char *rank, RankBounds span);

Table components_table(const Layout *layout);

/* Which components share ranks. The layout has ranges. */
Table ranges_table(const Layout *layout);

#endif
