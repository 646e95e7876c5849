/* Tells the runs of a stream apart. A run in a later file is another run, whatever its label. */
#ifndef ANALYSIS_COMPARE_RUN_INDEX_H
#define ANALYSIS_COMPARE_RUN_INDEX_H

#include "stream/reader.h"

typedef struct {
    Dict labels; /* one for each run, and all different */

    size_t file;      /* the one being read */
    Dict file_labels; /* as that file gives them */
    size_t first_run; /* of that file */
    size_t last_run;  /* that of the record before, in that file */
} RunIndex;

/* The number of the run to which the reader's record belongs. New runs count up from 0. */
size_t run_index_of(RunIndex *index, const Reader *reader);

/* Adds a run, and returns its label. If that is taken, the run is called by `other`. */
Text run_index_add(RunIndex *index, Text label, Text other);

/* What tables leave out of long labels. */
SharedEnds run_index_shared_ends(const RunIndex *index);

void run_index_free(RunIndex *index);

#endif
