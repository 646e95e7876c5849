/* Reads a table of statistics over ranks. A format describes the layout, and keeps the loop over
 * the lines, in which it also picks up the facts round the table:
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

#include "convert/outline.h"

enum { TABLE_FIELDS_MAX = 64 };

/* For a field that states no column of the summary. */
#define NO_ROLE SUMMARY_RUN

typedef enum {
    FIELD_DECIMAL, /* a number with a point */
    FIELD_NUMBER,  /* any number, perhaps with % after it */
    FIELD_COUNT,   /* a whole number, perhaps with an exponent */
    FIELD_WORD     /* anything */
} FieldType;

typedef struct {
    const char *heading; /* its words as printed */
    FieldType type;
    SummaryColumn role;
    const char *extra; /* the extra column that it fills, or NULL */
} TableField;

typedef struct {
    Text name;    /* as printed; a splitter leaves its indentation on */
    size_t level; /* from 0; NOT_FOUND until a splitter or the indentation gives it */
    Text cells[TABLE_FIELDS_MAX]; /* by field; empty if unknown */
    Summary summary;              /* what the fields with a role state; a format may add to it */
    Text parent; /* in a flat table, a name that the format puts before the row's in its path */
} TableRow;

typedef struct TableLayout {
    const char *metric;       /* "incl_s" or "self_s" */
    const char *name_heading; /* which comes before the others in the heading; may be empty */
    const TableField *fields; /* up to one without a heading */

    /* Cuts a line into the name and the cells, which are then checked by their types. With NULL,
     * the cells are the last words, and the name is what precedes them. */
    bool (*split)(Text line, size_t fields, TableRow *row);

    /* A root is indented by `root_indent` from the name's heading, and each level by `level_indent`
     * more. With 0 for the second, the table is flat unless the splitter gives levels. */
    size_t root_indent, level_indent;

    bool (*closes)(Text line); /* whether this line ends the rows; NULL if nothing does */
    bool has_text_between;     /* other text between the rows is usual, and no damage */
    const char *unknown;  /* further words that stand for no value, parted by blanks; or NULL */
    const char *expected; /* a row, as messages describe it; or NULL */
} TableLayout;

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

    size_t fields, margin;
    Buffer sample;      /* the last row, or the heading, whose numbers show where cells lie */
    size_t last_places; /* of the last row's last cell */
    bool after_blank, is_wanted, is_tree;
    Outline outline;
    ARRAY(size_t) outline_rows; /* of the summary's rows */
} ReportTable;

/* Whether the line has exactly the layout's headings. */
bool table_is_heading(const TableLayout *layout, Text line);

/* Writes the table before, if there is one, and starts another. The layout must last until the
 * table is written. */
void table_begin(ReportTable *table, const TableLayout *layout, Text heading);

/* True if the line is a row of an open table, and then the row's extra columns have been set. Any
 * other line is judged here: a closing line, damage, or text. */
bool table_row(ReportTable *table, Text line, TableRow *row);

/* The same without any judgement or effect, for a line that may not be the table's. */
bool table_parse(const TableLayout *layout, Text line, TableRow *row);

/* Judges a line of an open table that the format knows to be no row. */
void table_other_line(ReportTable *table, Text line);

void table_add(ReportTable *table, const TableRow *row);

/* Ends the rows at a line that the format knows cannot be among them. */
void table_close(ReportTable *table);

/* Derives the other columns, and writes the table as a run. It does nothing without a table. */
void table_write(ReportTable *table);

/* Forgets the table without writing it. */
void table_drop(ReportTable *table);

/* Writes the table, and frees everything. */
void table_finish(ReportTable *table);

/* How much a line that is no row looks like `sample`, a row or a heading that has this many values.
 * Readers of per-rank tables use it too. */
Likeness table_likeness(Text line, Text sample, size_t values, bool after_blank);

#endif
