#include "base/output.h"

#include "base/pipe.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

enum { BLOCK_SIZE = 1 << 16 };

static Buffer pending;
static size_t ended; /* how much of it is whole lines */
static bool headers_omitted;

static bool write_ended_lines(void) {
    diag_erase_transient();
    Text rest = {pending.items, ended};
    pending.count = ended = 0;
    while (rest.len) {
        ssize_t written = write(STDOUT_FILENO, rest.at, rest.len);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0)
            rest = text_from(rest, (size_t)written);
    }
    return true;
}

static _Noreturn void fail(void) {
    diag_fail((Place){"stdout", 0}, "cannot write: %s", strerror(errno));
}

Buffer *output_buffer(void) {
    return &pending;
}

void output_end_line(void) {
    buffer_add_byte(&pending, '\n');
    ended = pending.count;
    if (ended >= BLOCK_SIZE && !write_ended_lines())
        fail();
}

void output_line(Text line) {
    buffer_add(&pending, line);
    output_end_line();
}

void output_header(Text line) {
    if (!headers_omitted)
        output_line(line);
}

void output_omit_headers(void) {
    headers_omitted = true;
}

/* A tool that stops early has said why already, and still hands over its sound records. */
static void write_at_exit(void) {
    (void)write_ended_lines();
}

void output_open(void) {
    /* Launchers often ignore SIGPIPE, and a reader that has seen enough is no error. */
    signal(SIGPIPE, SIG_DFL);
    pipe_widen(STDOUT_FILENO);
    atexit(write_at_exit);
}

void output_close(void) {
    if (!write_ended_lines() || close(STDOUT_FILENO) != 0)
        fail();
    ARRAY_FREE(pending);
}
