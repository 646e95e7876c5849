/* The lines of an ESMF profile: a log's prefix, the three headings, and their rows.
 *
 *   Region          Count  Total (s)   Self (s)    Mean (s)    Min (s)     Max (s)
 *     [ESMF]        1      0.2815      0.1019      0.2815      0.2815      0.2815
 *   Region          PETs   PEs    Count    Mean (s)    Min (s)     Min PET Max (s)     Max PET
 *     time loop     6      6      MULTIPLE 0.1663      0.0901      4       0.3644      1
 *
 * Summaries before 8.3 have no PEs. */
#ifndef FORMATS_ESMF_ROW_H
#define FORMATS_ESMF_ROW_H

#include "base/number.h"

typedef enum { PET_COUNT, PET_TOTAL, PET_SELF, PET_MEAN, PET_MIN, PET_MAX, PET_VALUES } PetValue;

typedef enum {
    ALL_PETS,
    ALL_PES,
    ALL_COUNT,
    ALL_MEAN,
    ALL_MIN,
    ALL_MIN_PET,
    ALL_MAX,
    ALL_MAX_PET,
    ALL_VALUES
} SummaryValue;

typedef struct {
    size_t values;       /* in a row, which tells the layouts apart */
    size_t column;       /* where "Region" starts */
    size_t value_column; /* where the first value starts, counted from there */
} EsmfHeading;

typedef struct {
    Text indented_name;
    Text values[ALL_VALUES]; /* by PetValue or SummaryValue; empty if unknown */
} EsmfRow;

/* The PET in the prefix of a log's line, or NO_INDEX. */
Index esmf_log_pet(Text line);

bool esmf_parse_heading(Text line, EsmfHeading *heading);

/* The text starts at the heading's column. */
bool esmf_parse_row(Text text, size_t values, EsmfRow *row);

#endif
