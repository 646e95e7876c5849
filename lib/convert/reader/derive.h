/* The columns of a summary that a report implies but does not state. */
#ifndef CONVERT_READER_DERIVE_H
#define CONVERT_READER_DERIVE_H

#include "stream/summary.h"

/* Fills in sum or mean from the other, the metric's own column, per_call and the imbalance. A
 * column that is known stays as it is. */
void derive_row(Summary *row, Text metric, bool is_of_slowest_threads);

/* Fills in pct, run_ranks and run_s, once the rows have their self times. */
void derive_run(RunSummary *summary);

/* Replaces a value, which is then no longer written with the digits that the report stated. */
void derive_value(Summary *row, SummaryColumn column, double value);

/* For a row that states one rank's calls: makes them those of all ranks, which are taken to make as
 * many. */
void derive_equal_calls(Summary *row, double ranks);

/* The same where other ranks may differ, so that the calls are known only if there are none. */
void derive_unequal_calls(Summary *row, double ranks);

/* The number of ranks that follows the marker, or UNKNOWN if that is no such number. */
double ranks_after(Text line, Text marker);

/* For a row of one sample: makes its one time the mean, the minimum and the maximum. */
void derive_single_sample(Summary *row, SummaryColumn stated);

/* The stream's deviation, which divides by n - 1, from one that divides by n. */
double sample_stdev(double population_stdev, double n);

#endif
