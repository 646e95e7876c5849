/* The tables of statscale. */
#ifndef RENDER_SCALING_TABLE_H
#define RENDER_SCALING_TABLE_H

#include "render/table.h"
#include "stream/scaling.h"

/* A table has the sizes side by side. It has room for a few, so many sizes make several tables. */
size_t scaling_table_count(const Scaling *scaling);
Table scaling_table(const Scaling *scaling, size_t index);

/* For strong scaling: each region's loss at its largest size, and its fit and prediction if the
 * result has them. */
Table loss_table(const Scaling *scaling);

/* One sentence, without its LF: which region loses the most, and how much. */
void phrase_most_lost(Buffer *out, const Scaling *scaling);

#endif
