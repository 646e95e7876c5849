/* Self time summed by call path, which is what a flame graph is made of. */
#ifndef STREAM_STACKS_H
#define STREAM_STACKS_H

#include "base/intern.h"
#include "base/sum.h"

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

#endif
