/* A child process that writes a stream while this one reads it, as the two would in a pipeline. */
#ifndef CLI_PRODUCER_H
#define CLI_PRODUCER_H

#include <stddef.h>
#include <sys/types.h>

#include "base/diag.h"

typedef struct {
    pid_t child; /* 0 if there is none */
    int records; /* the descriptor to read from, which the caller closes */
    int answers; /* a second pipe, for one number that the child has when it ends */
} Producer;

/* Returns true in the child, whose standard output is then the pipe, and false in the parent. */
bool producer_start(Producer *producer);

/* Ends the child, with the status that a tool would have. */
_Noreturn void producer_exit(const Producer *producer, size_t answer);

/* Waits for the child, and returns its status. The answer is NOT_FOUND if it gave none. */
Status producer_wait(Producer *producer, size_t *answer);

#endif
