/* The rows of a table of statistics over ranks, or of a short one of one rank, held until it ends.
 * This file decides what is damage and what is a log's text, reads stars and nan as unknown,
 * follows the outline, and derives the columns that the report implies.
 *
 * described.c drives it for a regular report. Other readers call timings_begin at a heading,
 * timings_row and timings_add for other lines, and timings_finish at the end. */
#ifndef CONVERT_READER_TIMINGS_H
#define CONVERT_READER_TIMINGS_H

#include "convert/reader/outline.h"
#include "convert/reader/row_shape.h"

typedef struct {
    Report *report;
    const RowShape *shape; /* NULL while there is no table */
    bool is_open;          /* rows may still come */
    Place place;           /* of the heading */

    /* Set by the format at any time after timings_begin, if it knows them. */
    RunSummary summary;         /* run_ranks and run_s; its rows are those added so far */
    double n, ranks;            /* for the rows that state none */
    bool is_of_slowest_threads; /* so its sums are not those of all calls */
    bool is_cumulative;         /* a later table of the run takes its place */
    bool is_fallback;           /* it is written only if the file has no other table */
    bool lacks_run_ranks;       /* the most ranks of any row must not stand in for them */
    bool lacks_run_s;           /* nor the longest row for the run's time */
    Index rank, thread; /* of one rank's table, whose wall time is run_s; at first NO_INDEX and 0 */

    size_t fields, margin;
    Buffer sample;        /* the last row, or the heading, whose numbers show where cells lie */
    size_t last_places;   /* of the last row's last cell */
    size_t errors_before; /* of the file, when the table began */
    Place stars;          /* the first row that has them */
    bool after_heading, after_blank, is_wanted, is_tree;
    Outline outline;
    ARRAY(size_t) outline_rows; /* of the summary's rows */
} Timings;

/* Writes the table before, if there is one, and starts another. The shape must last until the
 * table is written. */
void timings_begin(Timings *table, const RowShape *shape, Text heading);

/* True if the line is a row of an open table, and then the row's extra columns have been set. Any
 * other line is judged here: a closing line, damage, or text. */
bool timings_row(Timings *table, Text line, PrintedRow *row);

/* Judges a line of an open table that the format knows to be no row. */
void timings_other_line(Timings *table, Text line);

void timings_add(Timings *table, const PrintedRow *row);

/* Ends the rows at a line that the format knows cannot be among them. */
void timings_close(Timings *table);

/* Takes more rows into a table that has been closed, under a further heading. */
void timings_resume(Timings *table, Text heading);

/* Reports a table that has no rows, for a format whose tables always have some. */
void timings_expect_rows(const Timings *table);

/* At the end of the input: reports what shows that a table without a closing line was cut. */
void timings_check_end(const Timings *table);

/* Derives the other columns, and writes the table as a run. It does nothing without a table. */
void timings_write(Timings *table);

/* Forgets the table without writing it. */
void timings_drop(Timings *table);

/* Writes the table, and frees everything. */
void timings_finish(Timings *table);

/* Writes an accepted table of one rank as timers. Its run_s is the rank's wall time. */
void rank_table_write(Report *report, const RunSummary *table, Index rank, Index thread);

/* The columns of a summary that a report implies but does not state. */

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
#define derive_unequal_calls(row, ranks) derive_equal_calls(row, (ranks) == 1)

/* The number of ranks that follows the marker, or UNKNOWN if that is no such number. */
double ranks_after(Text line, Text marker);

/* For a row of one sample: makes its one time the mean, the minimum and the maximum. */
void derive_single_sample(Summary *row, SummaryColumn stated);

/* Turns a deviation that divides by n into the stream's, which divides by n - 1. */
void derive_sample_stdev(Summary *row, double n);

#endif
