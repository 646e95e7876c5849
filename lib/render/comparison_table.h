/* The tables of statdiff and statscale. */
#ifndef RENDER_COMPARISON_TABLE_H
#define RENDER_COMPARISON_TABLE_H

#include "stream/comparison.h"

void changes_table_write(const RunChanges *changes);
void scaling_table_write(const Scaling *scaling);

#endif
