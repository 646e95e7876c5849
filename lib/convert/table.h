/* Reads a table of statistics over ranks, or a short one of one rank. A format describes the
 * layout, and keeps the loop over the lines, in which it also picks up the facts round the table:
 *
 *     ReportTable table = {.report = report};
 *     for (Text line; report_line(report, &line);) {
 *         TableRow row;
 *         if (table_is_heading(&layout, line))
 *             table_begin(&table, &layout, line);
 *         else if (table_row(&table, line, &row))
 *             table_add(&table, &row);
 *     }
 *     table_finish(&table);
 *
 * This file decides what is damage and what is a log's text, reads stars and nan as unknown,
 * follows the outline, and derives the columns that the report implies. */
#ifndef CONVERT_TABLE_H
#define CONVERT_TABLE_H

#include "convert/layout.h"
#include "convert/outline.h"

typedef struct {
    Report *report;
    const TableLayout *layout; /* NULL while there is no table */
    bool is_open;              /* rows may still come */
    Place place;               /* of the heading */

    /* Set by the format at any time after table_begin, if it knows them. */
    RunSummary summary;         /* run_ranks and run_s; its rows are those added so far */
    double n, ranks;            /* for the rows that state none */
    bool is_of_slowest_threads; /* so its sums are not those of all calls */
    bool is_fallback;           /* it is written only if the file has no other table */
    bool lacks_run_ranks;       /* the most ranks of any row must not stand in for them */
    bool lacks_run_s;           /* nor the longest row for the run's time */
    Index rank, thread; /* of one rank's table, whose wall time is run_s; at first NO_INDEX and 0 */

    size_t fields, margin;
    Buffer sample;      /* the last row, or the heading, whose numbers show where cells lie */
    size_t last_places; /* of the last row's last cell */
    Place stars;        /* the first row that has them */
    bool after_heading, after_blank, is_wanted, is_tree;
    Outline outline;
    ARRAY(size_t) outline_rows; /* of the summary's rows */
} ReportTable;

/* Writes the table before, if there is one, and starts another. The layout must last until the
 * table is written. */
void table_begin(ReportTable *table, const TableLayout *layout, Text heading);

/* True if the line is a row of an open table, and then the row's extra columns have been set. Any
 * other line is judged here: a closing line, damage, or text. */
bool table_row(ReportTable *table, Text line, TableRow *row);

/* Judges a line of an open table that the format knows to be no row. */
void table_other_line(ReportTable *table, Text line);

void table_add(ReportTable *table, const TableRow *row);

/* Ends the rows at a line that the format knows cannot be among them. */
void table_close(ReportTable *table);

/* Takes more rows into a table that has been closed, under a further heading. */
void table_resume(ReportTable *table, Text heading);

/* Reports a table that has no rows, for a format whose tables always have some. */
void table_expect_rows(const ReportTable *table);

/* For a table that lacks a closing line, at the end of the input: reports what shows a cut. */
void table_check_end(const ReportTable *table);

/* Derives the other columns, and writes the table as a run. It does nothing without a table. */
void table_write(ReportTable *table);

/* Forgets the table without writing it. */
void table_drop(ReportTable *table);

/* Writes the table, and frees everything. */
void table_finish(ReportTable *table);

#endif
