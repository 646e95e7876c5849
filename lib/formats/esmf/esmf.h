/* ESMF's two tables. */
#ifndef FORMATS_ESMF_ESMF_H
#define FORMATS_ESMF_ESMF_H

#include "convert/reader/timings.h"

/* The lines of an ESMF profile: a log's prefix, and the heading and rows of one PET's table.
 *
 *   Region     Count  Total (s)   Self (s)    Mean (s)    Min (s)     Max (s)
 *     [ESMF]   1      64.0000     4.0000      64.0000     64.0000     64.0000 */

typedef enum { PET_COUNT, PET_TOTAL, PET_SELF, PET_MEAN, PET_MIN, PET_MAX, PET_VALUES } PetValue;

enum { ESMF_LEVEL_INDENT = 2 };

typedef struct {
    Text indented_name;
    Padded values[PET_VALUES]; /* empty if unknown */
} EsmfRow;

/* The PET in the prefix of a log's line, or NO_INDEX. */
Index esmf_log_pet(Text line);

/* Where the word Region starts, if the line ends as a heading does; else NOT_FOUND. */
size_t esmf_heading_column(Text line);

/* These two take the text from that column on. */
bool esmf_is_pet_heading(Text text);
bool esmf_parse_row(Padded text, EsmfRow *row);

/* The same for a row whose values all start in the columns of their headings. The count is the
 * first, and has this column. */
bool esmf_parse_aligned_row(Padded text, size_t count_column, EsmfRow *row);

/* ESMF's summary over all PETs. Before version 8.3 it has no PEs.
 *
 *   Region          PETs   PEs    Count    Mean (s)    Min (s)     Min PET Max (s)     Max PET
 *     time loop     8      8      MULTIPLE 60.5000     58.0000     4       63.0000     1 */

typedef struct {
    Timings table;
    double root_pets, highest_pet; /* which show the size of the run */
} EsmfSummary;

/* The shape that has this heading, or NULL. */
const RowShape *esmf_summary_shape(Text heading);

void esmf_summary_begin(EsmfSummary *summary, const RowShape *shape, Text heading);
void esmf_summary_take_line(EsmfSummary *summary, Text line);
void esmf_summary_end(EsmfSummary *summary);

#endif
