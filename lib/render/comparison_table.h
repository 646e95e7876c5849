/* The tables of statdiff and statscale. */
#ifndef RENDER_COMPARISON_TABLE_H
#define RENDER_COMPARISON_TABLE_H

#include "render/table.h"
#include "stream/comparison.h"

Table changes_table(const RunChanges *changes);

/* A scaling table has room for a few runs, so many runs make several tables. */
size_t scaling_table_count(const Scaling *scaling);
Table scaling_table(const Scaling *scaling, size_t index);

#endif
