/* The lines before a table of Dr.Hook or Vernier.
 *
 *   Profiling information for program='./model', proc#3:
 *           No. of instrumented routines called : 41
 *           Instrumentation overhead: 1.25%
 *           Memory usage : 610 MB (heap), 480 MB (rss), 0 MB (stack), 0 (paging)
 *           Wall-time is 52.10 sec on proc#3 (8 procs, 2 threads)
 *
 *   Task 3 of 8 : MPI rank ID 2
 *
 * Cycle 27 has the time in its first line, and cycle 28 the number of routines. */
#ifndef FORMATS_DRHOOK_HEADER_H
#define FORMATS_DRHOOK_HEADER_H

#include "convert/job/state.h"

typedef struct {
    Place place;
    Index rank;                           /* or NO_INDEX */
    uint64_t run_size, threads, routines; /* 0 if they are not stated */
    Buffer program, wall, rss, heap, overhead;
    bool is_cpu_time;
    bool expects_table; /* the copy that task 1 sends to the job log has no table */
} DrhookHeader;

/* Forgets the header before. */
void drhook_header_begin(DrhookHeader *header, Place place);

/* Whether this is Vernier's line with the rank. */
bool drhook_is_task_line(Text line);

/* Takes any line of a header, the first too. */
void drhook_header_take_line(DrhookHeader *header, Report *report, Text line);

/* Empties all the extra columns, and sets those that come from the header. */
void drhook_header_set_columns(const DrhookHeader *header, Report *report);

void drhook_header_free(DrhookHeader *header);

#endif
