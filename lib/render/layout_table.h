/* The tables of statlayout. */
#ifndef RENDER_LAYOUT_TABLE_H
#define RENDER_LAYOUT_TABLE_H

#include "render/table.h"
#include "stream/layout.h"

/* One sentence, without its LF: which component limits the run. */
void phrase_limiting_component(Buffer *out, const Layout *layout);

Table components_table(const Layout *layout);

/* Which components share ranks. The layout has ranges. */
Table ranges_table(const Layout *layout);

#endif
