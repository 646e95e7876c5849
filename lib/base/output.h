/* Standard output, in large checked writes. A failed write ends the tool with a message. */
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include "base/buffer.h"

enum { OUTPUT_BLOCK_SIZE = 1 << 16 };

typedef struct {
    Buffer pending;
    size_t ended; /* how much of it is whole lines */
} Output;

extern Output standard_output;

void output_flush(void);

/* Where the line being written is built. */
static inline Buffer *output_buffer(void) {
    return &standard_output.pending;
}

/* Adds the LF. Only lines that have been ended are ever written, also after a failure. */
HOT void output_end_line(void) {
    buffer_add_byte(output_buffer(), '\n');
    standard_output.ended = standard_output.pending.count;
    if (standard_output.ended >= OUTPUT_BLOCK_SIZE)
        output_flush();
}

void output_line(Text line);

/* Writes a stream's header, unless output_omit_headers was called. */
void output_header(Text line);
void output_omit_headers(void);

void output_open(void);
void output_close(void);

#endif
