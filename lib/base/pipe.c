#define _GNU_SOURCE /* NOLINT: the name that reveals F_SETPIPE_SZ */
#include "base/input.h"

#include <fcntl.h>

void pipe_widen(int descriptor) {
#ifdef F_SETPIPE_SZ
    (void)fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#else
    (void)descriptor;
#endif
}
