/* The bottom-up tree. A region with the path a;b;c adds its self time and its calls to the nodes
 * c, c;b and c;b;a. The last also takes it as self time, so inverting again undoes this. */
#ifndef ANALYSIS_TREES_INVERT_H
#define ANALYSIS_TREES_INVERT_H

#include "stream/reader.h"

/* Each writes a stream of the kind that it reads. */
void invert_timers(Reader *reader);
void invert_summaries(Reader *reader);

#endif
