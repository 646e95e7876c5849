/* ESMF's summary over all PETs. Before version 8.3 it has no PEs.
 *
 *   Region          PETs   PEs    Count    Mean (s)    Min (s)     Min PET Max (s)     Max PET
 *     time loop     8      8      MULTIPLE 60.5000     58.0000     4       63.0000     1 */
#ifndef FORMATS_ESMF_SUMMARY_H
#define FORMATS_ESMF_SUMMARY_H

#include "convert/reader/timings.h"

typedef struct {
    Timings table;
    double root_pets, highest_pet; /* which show the size of the run */
} EsmfSummary;

/* The layout that has this heading, or NULL. */
const RowShape *esmf_summary_shape(Text heading);

void esmf_summary_begin(EsmfSummary *summary, const RowShape *shape, Text heading);
void esmf_summary_take_line(EsmfSummary *summary, Text line);
void esmf_summary_end(EsmfSummary *summary);

#endif
