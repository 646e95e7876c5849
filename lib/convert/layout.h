/* How a format describes a table for table.h, and how a line is read by that description. */
#ifndef CONVERT_LAYOUT_H
#define CONVERT_LAYOUT_H

#include "stream/summary.h"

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
    Text parent;    /* in a flat table, a name that the format puts before the row's in its path */
    bool has_stars; /* or nan, in a field with a role */
} TableRow;

typedef struct TableLayout {
    /* "incl_s" or "self_s". With NULL the table is one rank's, and gives timers: its fields state
     * SUMMARY_CALLS, and SUMMARY_INCL or SUMMARY_SELF. */
    const char *metric;

    const char *name_heading; /* which comes before the others in the heading; may be empty */
    const TableField *fields; /* up to one without a heading */

    /* Cuts a line into the name and the cells, which are then checked by their types. With NULL,
     * the cells are the last words, and the name is what precedes them. */
    bool (*split)(Text line, size_t fields, TableRow *row);

    /* Takes off the front of the row's name what starts every row, such as its number or a level,
     * which it sets. It is also tried on whole lines: false if no row starts so. May be NULL. */
    bool (*take_lead)(TableRow *row);

    /* A root is indented by `root_indent` from the name's heading, and each level by `level_indent`
     * more. With 0 for the second, the table is flat unless the format gives levels. */
    size_t root_indent, level_indent;

    bool (*closes)(Text line); /* whether this line ends the rows; NULL if nothing does */
    bool has_text_between;     /* other text between the rows is usual, and no damage */
    const char *unknown;  /* further words that stand for no value, parted by blanks; or NULL */
    const char *expected; /* a row, as messages describe it; or NULL */
} TableLayout;

size_t table_field_count(const TableLayout *layout);

/* Whether the line has exactly the layout's headings. */
bool table_is_heading(const TableLayout *layout, Text line);

/* Reads a row without any judgement or effect, for a line that may not be a table's. */
bool table_parse(const TableLayout *layout, Text line, TableRow *row);

/* The same for a line that need not have the lead of a row. */
bool table_parse_cells(const TableLayout *layout, Text line, TableRow *row);

/* For splitters: takes this many bytes off the end of the line, since Fortran's fields touch when
 * they are full. False if the line is too short or they are all blank. */
bool table_take_cell(Text *line, size_t width, Text *cell);

/* Whether the line is a rule: this byte, many times, and nothing else. */
bool table_is_rule(Text line, char byte);

#endif
