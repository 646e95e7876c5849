/* The heading and the rows of a GPTL thread's table.
 *
 *                  Called  Recurse     Wall      max      min   selfOH parentOH
 *     run               1     -      30.000   30.000   30.000    0.000    0.000
 *   *   exchange       40     -       8.000    0.250 7.50e-03    0.000    0.000
 *
 * Which columns there are depends on the version and the options, and headings are not aligned
 * with their cells, so the heading gives only their number and order. */
#ifndef FORMATS_GPTL_ROW_H
#define FORMATS_GPTL_ROW_H

#include "convert/job/state.h"

enum { GPTL_COLUMNS_MAX = 64 };

typedef struct {
    Text names[GPTL_COLUMNS_MAX];
    size_t count;
    size_t optional;               /* the last few, whose cells are left out when unused */
    size_t called, wall, max, min; /* all but the first may be NOT_FOUND */
    bool ancestor;                 /* the layout of CAM's and SAM's old copies */
    Arena texts;
} GptlHeading;

typedef struct {
    Padded line;
    Text marked_name;             /* with its mark and indentation */
    Text cells[GPTL_COLUMNS_MAX]; /* empty where there is none */
} GptlRow;

bool gptl_parse_heading(Text line, GptlHeading *heading);
bool gptl_parse_row(Padded line, const GptlHeading *heading, GptlRow *row);

/* Whether the line is that of a running timer in 5.x, which has no numbers; and its name. */
bool gptl_is_not_printed(Text line, Text *marked_name);

/* A cell as the value of an extra column. A dash is empty. */
Text gptl_cell_value(Report *report, Text cell);

#endif
