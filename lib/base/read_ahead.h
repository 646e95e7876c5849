/* Opens files and reads their first bytes in threads, ahead of the one thread that uses them in
 * order. A parallel file system takes milliseconds for each file, and many such waits can overlap.
 *
 * The threads report nothing. Whatever fails for them is left to the user, which then meets the
 * same failure in its own order. */
#ifndef BASE_READ_AHEAD_H
#define BASE_READ_AHEAD_H

#include "base/input.h"

/* Most ranks' reports fit in that size. */
enum { READ_AHEAD_SIZE = 2 * INPUT_READ_SIZE, READ_AHEAD_THREADS_MAX = 256 };

typedef struct ReadAhead ReadAhead;

/* With 1 for `threads` none is used. With 0, they start only if the files turn out to be slow. At
 * most `size` bytes of each file are read ahead, and that is at most READ_AHEAD_SIZE. */
ReadAhead *read_ahead_begin(const char *const paths[], size_t count, size_t threads, size_t size);

/* Opens a file for the input, as input_open does. It must be called for each path that is not NULL,
 * in their order. */
bool read_ahead_open(ReadAhead *ahead, size_t file, Input *input);

void read_ahead_end(ReadAhead *ahead);

#endif
