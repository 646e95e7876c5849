/* A Dr.Hook time table, with its header. */
#ifndef FORMATS_DRHOOK_TABLE_H
#define FORMATS_DRHOOK_TABLE_H

#include "formats/drhook/row.h"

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

/* The callers that follow a Dr.Hook row under the option callpath, nearest first.
 *
 *       3   15.95    0.355    0.100    0.197           4    25.10    49.33    DYNAMICS@1
 *                                                                           STEP
 *                                                                         MASTER
 *
 * Caller k starts k steps left of the row's name, but after at least one blank. The step is from 1
 * to 8, and is not stated. A name's own leading blanks are printed too. */

typedef struct {
    size_t name_column; /* of the table's rows */
    size_t table_step;  /* as earlier rows have shown it, or 0 */

    /* Of the present row. */
    Buffer names; /* each after a LF */
    size_t count, step;
    size_t last_indent;
    bool has_padded_name, has_odd_indent;
    size_t unpadded_len; /* of the names before the first with leading blanks */
} DrhookCallers;

/* Takes the line if it is indented as the next caller would be. */
bool drhook_callers_take(DrhookCallers *callers, Text line);

/* Drops the callers from the first with leading blanks on, which is how those of a lost row look.
 * False if there are none. */
bool drhook_callers_drop_padded(DrhookCallers *callers);

/* Makes ready for the next row's. */
void drhook_callers_clear(DrhookCallers *callers);

/* Sets `path` to the encoded callers, outermost first, and the name. A packed name is a path
 * itself. */
Text drhook_callers_path(const DrhookCallers *callers, Text name, bool is_packed, Buffer *path,
                         Buffer *scratch);

/* Counts the routines of a Dr.Hook table. Nothing ends a table, so the count in its header is the
 * only sign that its last rows are lost. */

typedef struct {
    uint32_t table; /* the last that had the name */
    Index thread;   /* of its first row there */
} DrhookSighting;

/* The names are kept from table to table, as the ranks of a run have much the same. */
typedef struct {
    Dict names;
    ARRAY(DrhookSighting) sightings; /* by name */
    uint32_t table;
    uint64_t count;
    uint64_t stated; /* by the header, or 0 */
    bool has_few_threads;
} DrhookRoutines;

/* The numbers are those in the header, or 0. */
void drhook_routines_begin_table(DrhookRoutines *routines, uint64_t stated, uint64_t threads);

void drhook_routines_add_name(DrhookRoutines *routines, Padded name, Index thread,
                              bool has_callers);

/* With one or two threads and no callers, each routine has just one row without a star. Counting
 * those instead of looking up the names saves 28% of the CPU time. */
static inline void drhook_routines_add(DrhookRoutines *routines, Padded name, Index thread,
                                       bool is_starred, bool has_callers) {
    if (routines->has_few_threads && !has_callers)
        routines->count += !is_starred;
    else if (routines->stated)
        drhook_routines_add_name(routines, name, thread, has_callers);
}

static inline bool drhook_routines_are_missing(const DrhookRoutines *routines) {
    return routines->count < routines->stated;
}

void drhook_routines_free(DrhookRoutines *routines);

/* The rows of a Dr.Hook time table, and the lines between them: callers, sizes, a job log's text
 * and damage. */

typedef struct {
    Report *report;
    Place place; /* of the title */
    DrhookColumns columns;
    bool is_packed, has_extras, takes_usual_rows;
    bool has_rows, has_callers, is_unindented, after_other_line;

    uint64_t last_number;  /* of the last row that was taken */
    uint64_t next_number;  /* it also counts the damaged rows since then */
    uint64_t number_ahead; /* the next number of the table before, in the same file */
    bool has_jumped, is_mingled;

    DrhookRoutines routines;

    /* A row that waits for its callers and sizes. */
    bool is_holding;
    Buffer held_line, size;
    DrhookRow held_row;
    DrhookCallers callers;

    Buffer name, path;
} DrhookTable;

void drhook_table_begin(DrhookTable *table, Text title, DrhookColumns columns,
                        const DrhookHeader *header);

/* False if the line is no row. */
bool drhook_table_take_row(DrhookTable *table, Padded line);

/* Takes as many of the next lines as are rows of the usual kind. It must follow a row. */
void drhook_table_take_usual_rows(DrhookTable *table);

void drhook_table_take_other_line(DrhookTable *table, Text line);

/* Takes the text that precedes the next profile in the same line. */
void drhook_table_take_joined_line(DrhookTable *table, Padded line);

/* Whether a line that is outside any table looks like one of the last table's. */
bool drhook_table_could_hold(const DrhookTable *table, Text line);

void drhook_table_end(DrhookTable *table);
void drhook_table_free(DrhookTable *table);

#endif
