/* Writes the rows that table.h has gathered from one rank's table as timers. */
#ifndef CONVERT_RANK_TABLE_H
#define CONVERT_RANK_TABLE_H

#include "convert/format.h"
#include "stream/summary.h"

/* The table has been accepted. Its run_s is the rank's wall time. */
void rank_table_write(Report *report, const RunSummary *table, Index rank, Index thread);

#endif
