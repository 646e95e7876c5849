#include "faults.h"

#include "random.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Says so on standard error, so that a test knows when it has been through all the calls. */
static bool is_due(const char *kind, int error) {
    static long calls;
    const char *fault = getenv("FAULT");
    if (!fault || strncmp(fault, kind, strlen(kind)) != 0 ||
        ++calls != strtol(fault + strlen(kind), NULL, 10))
        return false;
    fputs("[fault]\n", stderr);
    errno = error;
    return true;
}

static bool is_interrupted(size_t *len) {
    if (!getenv("DRIBBLE"))
        return false;
    size_t most = random_below(700);
    errno = EINTR;
    *len = *len < most ? *len : most;
    return most < 100;
}

void *faulty_calloc(size_t count, size_t size) {
    return is_due("alloc", ENOMEM) ? NULL : calloc(count, size);
}

void *faulty_aligned_alloc(size_t alignment, size_t size) {
    return is_due("alloc", ENOMEM) ? NULL : aligned_alloc(alignment, size);
}

void *faulty_realloc(void *memory, size_t size) {
    return is_due("alloc", ENOMEM) ? NULL : realloc(memory, size);
}

ssize_t faulty_read(int descriptor, void *bytes, size_t len) {
    return is_due("read", EIO) || is_interrupted(&len) ? -1 : read(descriptor, bytes, len);
}

ssize_t faulty_write(int descriptor, const void *bytes, size_t len) {
    return is_due("write", ENOSPC) || is_interrupted(&len) ? -1 : write(descriptor, bytes, len);
}

/* A network file system can report a full disk as late as this. */
int faulty_close(int descriptor) {
    return descriptor == STDOUT_FILENO && is_due("close", EDQUOT) ? -1 : close(descriptor);
}

int faulty_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*work)(void *), void *argument) {
    static long started;
    const char *most = getenv("THREADS");
    return most && ++started > strtol(most, NULL, 10)
               ? EAGAIN
               : pthread_create(thread, attributes, work, argument);
}
