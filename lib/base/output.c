#include "base/output.h"

#include "base/input.h"

#include <errno.h>
#include <unistd.h>

Output output_open(int descriptor) {
    pipe_widen(descriptor);
    return (Output){.descriptor = descriptor};
}

bool output_try_flush(Output *out) {
    diag_erase_transient();
    Text rest = {out->text.items, out->ended};
    out->text.count = out->ended = 0;
    while (rest.len) {
        ssize_t written = write(out->descriptor, rest.at, rest.len);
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

void output_flush(Output *out) {
    if (!output_try_flush(out))
        fail();
}

void output_line(Output *out, Text line) {
    buffer_add(&out->text, line);
    output_end_line(out);
}

void output_header(Output *out, Text line) {
    if (!out->omits_headers)
        output_line(out, line);
}

void output_close(Output *out) {
    output_flush(out);
    if (close(out->descriptor) != 0)
        fail();
    ARRAY_FREE(out->text);
}
