/* The tables of statlayout. */
#ifndef RENDER_LAYOUT_TABLE_H
#define RENDER_LAYOUT_TABLE_H

#include "render/table.h"
#include "stream/layout.h"

Table components_table(const Layout *layout);

/* Which components share ranks. The layout has ranges. */
Table ranges_table(const Layout *layout);

#endif
