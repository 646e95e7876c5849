/* Sums the self times of all threads and ranks by call path. */
#ifndef ANALYSIS_TREES_STACKS_H
#define ANALYSIS_TREES_STACKS_H

#include "stream/reader.h"

typedef struct {
    Dict paths;
    ARRAY(Sum) seconds;
    size_t runs;
} Stacks;

/* The sum of a path, which is added if it is new. */
static inline Sum *stacks_at(Stacks *stacks, Text path) {
    size_t index = dict_intern(&stacks->paths, path);
    ARRAY_REACH(stacks->seconds, index, (Sum){0});
    return &stacks->seconds.items[index];
}

static inline void stacks_free(Stacks *stacks) {
    dict_free(&stacks->paths);
    ARRAY_FREE(stacks->seconds);
}

/* Reads timers or summaries. Each path follows its run's label and a tab. With `rank_frames`, each
 * rank's paths lie under a name of its own. */
Stacks stacks_read(Reader *reader, bool rank_frames);

/* Merges the paths that folded stacks would spell alike, and spells them so. The run's label stays
 * only if there are several runs. */
Stacks stacks_fold(const Stacks *stacks, Remarks *remarks);

/* Writes folded stacks, in whole microseconds. */
void stacks_write(Output *out, const Stacks *folded, Remarks *remarks);

#endif
