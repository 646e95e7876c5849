/* Standard output, in large checked writes. A failed write ends the tool with a message. */
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include "base/buffer.h"

/* Where the line being written is built. */
Buffer *output_buffer(void);

/* Adds the LF. Only lines that have been ended are ever written, also after a failure. */
void output_end_line(void);

void output_line(Text line);

/* Writes a stream's header, unless output_omit_headers was called. */
void output_header(Text line);
void output_omit_headers(void);

void output_open(void);
void output_close(void);

#endif
