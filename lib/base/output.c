#include "base/output.h"

#include "base/pipe.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

Output standard_output;
static bool headers_omitted;

static bool write_ended_lines(void) {
    diag_erase_transient();
    Text rest = {standard_output.pending.items, standard_output.ended};
    standard_output.pending.count = standard_output.ended = 0;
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

void output_flush(void) {
    if (!write_ended_lines())
        fail();
}

void output_line(Text line) {
    buffer_add(output_buffer(), line);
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
    output_flush();
    if (close(STDOUT_FILENO) != 0)
        fail();
    ARRAY_FREE(standard_output.pending);
}
