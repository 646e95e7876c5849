/* Which run a table belongs to. When a rank's table or a summary comes again under one label, its
 * k-th belongs to the run LABEL:k. */
#ifndef CONVERT_JOB_RUNS_H
#define CONVERT_JOB_RUNS_H

#include "base/buffer.h"
#include "stream/rankset.h"

typedef struct {
    RankSet ranks;
    Index highest_rank;
    uint64_t stated_size, other_size; /* by its first table to state one, and by a later one */
    Place start, highest_place, other_place;
} Execution;

typedef struct {
    ARRAY(Execution) executions; /* each holds only ranks that the one before it has */
    size_t summaries;
    Index tables;
    uint64_t stated_size; /* by a summary that was skipped */
    bool size_is_exact;
} Label;

typedef struct {
    Dict names;
    ARRAY(Label) labels;
    Buffer run;
} Runs;

typedef struct {
    Index rank;           /* NO_INDEX becomes the table's position */
    uint64_t stated_size; /* of the run, or 0 */
    bool continues;       /* it may be a further thread's table of a rank that has come */
    bool by_position;     /* was asked for, and so needs no note */
    Place place;
} RankTable;

/* The name is that of the label. These two return the encoded run, valid until the next call. */
Text runs_add_rank(Runs *runs, Text name, RankTable *table);
Text runs_add_summary(Runs *runs, Text name, Place place);

/* If the size is not exact, it is the least that the run can have. */
void runs_state_size(Runs *runs, Text name, uint64_t size, bool exact);

/* Reports the runs that lack ranks, that have ranks of another run, or whose split was a guess.
 * False after an error. */
bool runs_check(Runs *runs, bool expects_all_ranks);
void runs_free(Runs *runs);

#endif
