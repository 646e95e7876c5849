/* Which run a table belongs to. When a rank's table or a summary comes again under one label, its
 * k-th belongs to the run LABEL:k. */
#ifndef CONVERT_RUNS_H
#define CONVERT_RUNS_H

#include "base/buffer.h"
#include "stream/rankset.h"

typedef struct {
    RankSet ranks;
    uint64_t stated_size;
    Place start;
} Execution;

typedef struct {
    ARRAY(Execution) executions; /* each holds only ranks that the one before it has */
    size_t summaries;
    Index tables;
    uint64_t stated_size; /* by a summary that was skipped */
} Label;

typedef struct {
    Dict names;
    ARRAY(Label) labels;
    Buffer run;
} Runs;

/* The name is that of the label. These two return the encoded run, valid until the next call. A
 * rank of NO_INDEX becomes the table's position; a size of 0 is none. */
Text runs_add_rank(Runs *runs, Text name, Index *rank, uint64_t stated_size, Place place);
Text runs_add_summary(Runs *runs, Text name, Place place);

void runs_state_size(Runs *runs, Text name, uint64_t size);

/* Reports the runs that lack ranks, and those whose split was a guess. */
void runs_check(Runs *runs);
void runs_free(Runs *runs);

#endif
