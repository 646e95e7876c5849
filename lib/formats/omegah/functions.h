/* Omega_h's TOP FUNCTIONS: self times across ranks, with no calls and no count of the ranks.
 *
 *   total_runtime= 12.5 [s] monitored functions= 12.25 [s] unmonitored= 2%
 *              Ave             Min             Max         Max/Min   Name
 *              ---             ---             ---         -------   ----
 *             5.75               4               8               2   refine
 *
 * Every rank prints such a block, but only rank 0's has the values of all ranks. */
#ifndef FORMATS_OMEGAH_FUNCTIONS_H
#define FORMATS_OMEGAH_FUNCTIONS_H

#include "convert/reader/timings.h"

#define OMEGAH_NO_SCALE                                                                            \
    "percentages need a total_runtime above 0 to become seconds; run with --osh-time"

typedef struct {
    Timings table;
    Buffer total_text; /* the mean wall time, from the last block */
    double total, monitored_share;
    bool several_ranks;

    /* Of the open block. */
    Dict names;
    size_t rows;
    bool has_lone_value; /* some row has Min = Max > Ave, as all rows do on a rank other than 0 */
    bool has_spread;     /* some row cannot be such a rank's */
    bool percent;
    Place mixed_place; /* where a name came twice */
} OmegahFunctions;

/* False if the line is no part of a block. */
bool omegah_functions_take_line(OmegahFunctions *functions, Text line);

/* Writes the open block, if it is rank 0's. */
void omegah_functions_end(OmegahFunctions *functions);
void omegah_functions_free(OmegahFunctions *functions);

#endif
