/* Turns GPTL's graph of calls into a tree, for --split-shared. A timer with several callers gets a
 * copy under each, and so does all that is below it. */
#ifndef FORMATS_GPTL_SPLIT_H
#define FORMATS_GPTL_SPLIT_H

#include "formats/gptl/self.h"

enum { GPTL_COPIES_MAX = 1000000 };

typedef struct {
    size_t row;    /* of the outline */
    size_t depth;  /* a root has 0, and a copy's parent is the last one a level up */
    double share;  /* of the row's times */
    double calls;  /* a whole number, or UNKNOWN */
    bool is_whole; /* the row has no other copy */
} GptlCopy;

typedef ARRAY(GptlCopy) GptlCopies;

/* Lists the copies, each before those below it, given the calls of each row. False if there would
 * be more than GPTL_COPIES_MAX. */
bool gptl_split(const Outline *outline, const GptlCalls *calls, const GptlMarks marks[],
                const double row_calls[], GptlCopies *copies);

#endif
