/* Sums the self times of all threads and ranks by call path. */
#ifndef ANALYSIS_TREES_STACKS_H
#define ANALYSIS_TREES_STACKS_H

#include "stream/reader.h"
#include "stream/stacks.h"

/* Reads timers or summaries. Each path follows its run's label and a tab. With `rank_frames`, each
 * rank's paths lie under a name of its own. */
Stacks stacks_read(Reader *reader, bool rank_frames);

/* Merges the paths that folded stacks would spell alike, and spells them so. The run's label stays
 * only if there are several runs. */
Stacks stacks_fold(const Stacks *stacks);

#endif
