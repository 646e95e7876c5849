/* FMS's clock tables over ranks. */
#ifndef FORMATS_FMS_SUMMARY_H
#define FORMATS_FMS_SUMMARY_H

#include "convert/lines/lines.h"
#include "convert/reader/timings.h"

enum { FMS_NAME_WIDTH = 32, FMS_TIME_WIDTH = 14, FMS_TIME_PLACES = 6, FMS_TABLES_MAX = 16 };

/* The first row of a name, the ranks of the last, and how many rows it stands for. */
typedef struct {
    size_t row;
    double pemin, pemax, members;
} FmsClock;

typedef struct {
    Timings table;
    Index label;           /* the rank in the prefix of its title, or NO_INDEX */
    size_t margin;         /* of its title */
    const RowShape *shape; /* NULL until its heading comes */
    bool is_closed;
    Dict names;
    ARRAY(FmsClock) clocks; /* by name */
} FmsTable;

/* The components of a coupled model each print a table, and these may overlap. */
typedef struct {
    Report *report;
    FmsTable tables[FMS_TABLES_MAX]; /* those that are not yet written, oldest first */
    size_t count;
    HeldLines early_rows; /* that have come before the first title */
} FmsSummaries;

/* Whether the line is a title or a heading. */
bool fms_summary_identifies(Text line);

void fms_summary_take_line(FmsSummaries *summaries, Text line);

/* Writes the tables that are left, and frees everything. */
void fms_summary_finish(FmsSummaries *summaries);

#endif
