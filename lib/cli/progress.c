#include <unistd.h>

#include "cli/cli.h"

static double next_time, bytes_read;

static void count_block(size_t bytes) {
    bytes_read += (double)bytes;
    if (clock_seconds() < next_time)
        return;
    diag_transient("read %.1f MB", bytes_read / 1e6);
    next_time = clock_seconds() + 0.25;
}

void progress_start(void) {
    if (!isatty(STDERR_FILENO))
        return;
    next_time = clock_seconds() + 1;
    input_set_observer(count_block);
}
