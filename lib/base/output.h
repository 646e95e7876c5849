/* Lines that go to a file descriptor, in large checked writes. A failed write ends the tool with a
 * message. */
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include "base/buffer.h"

enum { OUTPUT_BLOCK_SIZE = 1 << 16 };

typedef struct {
    Buffer text;  /* not yet written; a line is built at its end */
    size_t ended; /* how much of it is whole lines */
    int descriptor;
    bool omits_headers;
} Output;

Output output_open(int descriptor);

/* False, with errno set, if the lines that have been ended could not be written. */
bool output_try_flush(Output *out);
void output_flush(Output *out);

/* Adds the LF. Only lines that have been ended are ever written, also after a failure. */
static inline void output_end_line(Output *out) {
    buffer_add_byte(&out->text, '\n');
    out->ended = out->text.count;
    if (out->ended >= OUTPUT_BLOCK_SIZE)
        output_flush(out);
}

void output_line(Output *out, Text line);

/* Writes a stream's header, unless headers are omitted. */
void output_header(Output *out, Text line);

void output_close(Output *out);

#endif
