/* The table of statsum and treemerge. */
#ifndef RENDER_SUMMARY_TABLE_H
#define RENDER_SUMMARY_TABLE_H

#include "stream/summary.h"

/* The rows of a tree are in pre-order. */
void summary_table_write(const SummaryLayout *layout, const RunSummary *summary, bool tree);

#endif
