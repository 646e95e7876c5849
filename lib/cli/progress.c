#include "cli/progress.h"

#include "base/input.h"

#include <time.h>
#include <unistd.h>

static double next_time, bytes_read;

static double now(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void count_block(size_t bytes) {
    bytes_read += (double)bytes;
    if (now() < next_time)
        return;
    diag_transient("read %.1f MB", bytes_read / 1e6);
    next_time = now() + 0.25;
}

void progress_start(void) {
    if (!isatty(STDERR_FILENO))
        return;
    next_time = now() + 1;
    input_set_observer(count_block);
}
