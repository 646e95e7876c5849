/* GPTL's summaries: flat, and with a row for each name.
 *
 *   name     ncalls nranks mean_time   std_dev   wallmax (rank  thread)   wallmin (rank  thread)
 *   solve        80      8    21.000     0.500    22.000 (     7     1)    20.250 (     0     0)
 *
 *   name   on  processes  threads        count      walltotal   wallmax (proc   thrd  ) ...
 *   "io"    -          8        8 8.000000e+01   1.600000e+01     2.500 (     7      0) ...
 */
#ifndef FORMATS_GPTL_SUMMARY_H
#define FORMATS_GPTL_SUMMARY_H

#include "convert/reader/timings.h"

typedef struct {
    Timings table;
    RowShape shape; /* made from the heading */
    PrintedField fields[PRINTED_FIELDS_MAX];
    Arena headings;
    bool one_rank, one_thread;
} GptlSummary;

bool gptl_summary_is_heading(Text line);

/* The table of GPU timers starts much as a summary does. */
bool gptl_is_gpu_heading(Text line);

/* Starts a summary. False if the heading is not one that GPTL writes. A size of 0 is none. */
bool gptl_summary_begin(GptlSummary *summary, Text heading, uint64_t run_size);

void gptl_summary_take_line(GptlSummary *summary, Text line);

void gptl_summary_free(GptlSummary *summary);

#endif
