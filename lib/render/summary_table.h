/* The table of statsum and treemerge. */
#ifndef RENDER_SUMMARY_TABLE_H
#define RENDER_SUMMARY_TABLE_H

#include "render/table.h"
#include "stream/summary.h"

/* The rows of a tree are in pre-order. `sorted_by` is a column as layout_find gives it, which the
 * table then shows; SUMMARY_RUN stands for the usual order. */
Table summary_table(const SummaryLayout *layout, const RunSummary *summary, bool tree,
                    size_t sorted_by);

#endif
