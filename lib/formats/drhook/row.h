/* Single lines of a Dr.Hook profile: its first, the table's title, a row, and the size line that
 * may follow a row.
 *
 *     #  % Time    Cumul     Self    Total  # of calls     Self    Total    Routine@<thread-id>
 *     2   25.00   33.500   12.500   12.500          50   250.00   250.00   *RADIATION@3
 *                         (5,000,000; 400,000; 100,000; 80,000; 120,000)
 */
#ifndef FORMATS_DRHOOK_ROW_H
#define FORMATS_DRHOOK_ROW_H

#include "convert/reader/report.h"

#define DRHOOK_TIME_START "Profiling information for program='"
#define DRHOOK_MEMORY_START "Memory-profiling information for program='"
#define DRHOOK_CSV_START "Routine,MPI Rank,"

/* Where a row's numbers are. Cycle 27 has no row number and no Total. */
typedef struct {
    size_t numbers;
    size_t self, total, calls, mips; /* NOT_FOUND if missing; MFlops follows MIPS */
    bool is_numbered, is_vernier;
    Index first_thread;
} DrhookColumns;

typedef struct {
    uint64_t number;
    Text self, total, calls, mips, mflops, name;
    bool is_starred; /* it has the largest Self of several rows with its name */
    bool plain;      /* the times and the calls are as the stream would write them */
    Text suffix;     /* what follows the thread: a file, a cluster, cycle 28's sizes */
    Index thread;
} DrhookRow;

/* Where a file's first line starts in this one, or NOT_FOUND. Vernier's first lines are less
 * distinct, so they are sought only after one of its tables. */
size_t drhook_find_file_start(Text line, bool after_vernier);

bool drhook_parse_title(Text line, DrhookColumns *columns);
bool drhook_parse_row(Padded line, const DrhookColumns *columns, DrhookRow *row);

/* Sets the row's name, thread and suffix from NAME@THREAD. */
bool drhook_split_label(Text label, DrhookRow *row);

/* Whether a line that is no row starts or ends as one does. */
bool drhook_starts_like_row(Text line, uint64_t next_number);
bool drhook_ends_like_row(Text line);

/* Sets `sum` to the first value of a size line, or of a row's suffix, without its commas. A row
 * has only one such line, so there is none if `sum` is set already. */
bool drhook_parse_sizes(Text line, Buffer *sum);
void drhook_parse_suffix_sizes(Text suffix, Buffer *sum);

/* Vernier's own table, its default from version 0.5.
 *
 *   Region                    Self (s)      Total (s)   Overhead (s)    Calls
 *   ------------------- -------------- -------------- -------------- ---------
 *   advect@0                    12.625           19.5        3.1e-05       240 */

bool vernier_is_heading(Text line);

/* Writes a row as a timer, and judges any other line. */
void vernier_take_line(Report *report, Text line);

bool vernier_parse_row(Text line, DrhookRow *row);

/* Whether the rows that start the text have packed call paths for names. */
bool drhook_names_are_paths(Text rows);

#endif
