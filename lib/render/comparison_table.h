/* The table of statdiff. */
#ifndef RENDER_COMPARISON_TABLE_H
#define RENDER_COMPARISON_TABLE_H

#include "render/table.h"
#include "stream/comparison.h"

Table changes_table(const RunChanges *changes);

#endif
