/* How a format describes a table for timings.h, and how a line is read by that description. */
#ifndef CONVERT_READER_ROW_SHAPE_H
#define CONVERT_READER_ROW_SHAPE_H

#include "convert/reader/report.h"

enum { PRINTED_FIELDS_MAX = 64 };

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
} PrintedField;

typedef struct {
    Text name;    /* as printed; a splitter leaves its indentation on */
    size_t level; /* from 0; NOT_FOUND until a splitter or the indentation gives it */
    Text cells[PRINTED_FIELDS_MAX]; /* by field; empty if unknown */
    Summary summary;                /* what the fields with a role state; a format may add to it */
    Text parent;    /* in a flat table, a name that the format puts before the row's in its path */
    bool has_stars; /* or nan, in a field with a role */
} PrintedRow;

typedef struct RowShape {
    /* "incl_s" or "self_s". With NULL the table is one rank's, and gives timers: its fields state
     * SUMMARY_CALLS, and SUMMARY_INCL or SUMMARY_SELF. */
    const char *metric;

    const char *name_heading;   /* the first in the heading; NULL if that is never examined */
    const PrintedField *fields; /* up to one without a heading */

    /* Cuts a line into the name and the cells, which are then checked by their types. With NULL,
     * the cells are the last words, and the name is what precedes them. */
    bool (*split)(Text line, size_t fields, PrintedRow *row);

    /* The cells' widths, which part them where stars fill one and touch its neighbours; or NULL. */
    const size_t *widths;
    /* Takes off the front of the row's name what starts every row, such as its number or a level,
     * which it sets. It is also tried on whole lines: false if no row starts so. May be NULL. */
    bool (*take_lead)(PrintedRow *row);

    /* A root is indented by `root_indent` from the name's heading, and each level by `level_indent`
     * more. With 0 for the second, the table is flat unless the format gives levels. */
    size_t root_indent, level_indent;

    bool (*closes)(Text line); /* whether this line ends the rows; NULL if nothing does */
    bool may_be_empty;         /* a table without rows is no damage */
    const char *rank_calls;    /* the heading of the field that has one rank's calls, or NULL */
    const char *unknown;  /* further words that stand for no value, parted by blanks; or NULL */
    const char *expected; /* a row, as messages describe it; or NULL */
} RowShape;

size_t field_count(const RowShape *shape);

/* Whether the line has exactly the shape's headings. */
bool is_heading_of(const RowShape *shape, Text line);

/* Reads a row without any judgement or effect, for a line that may not be a table's. */
bool parse_printed_row(const RowShape *shape, Text line, PrintedRow *row);

/* The same for a line that need not have the lead of a row. */
bool parse_printed_cells(const RowShape *shape, Text line, PrintedRow *row);

/* For splitters: takes this many bytes off the end of the line, since Fortran's fields touch when
 * they are full. False if the line is too short or they are all blank. */
bool take_cell(Text *line, size_t width, Text *cell);

/* Tells a damaged row from the text of a log: how much a line that is no row looks like `sample`,
 * a row or a heading that has this many values. */
Likeness likeness_to_row(Text line, Text sample, size_t values, bool after_blank);

/* For `closes`. */
bool is_rule_of_dashes(Text line);
bool is_rule_of_equals(Text line);

#endif
