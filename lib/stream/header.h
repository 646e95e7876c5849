/* The reader's first step: learns a stream's columns from its first line. */
#ifndef STREAM_HEADER_H
#define STREAM_HEADER_H

#include "stream/reader.h"

/* Every kind's records hold a number or an empty field, and no header does. */
bool looks_like_header(Text line);

/* Sets the reader's kind, columns, cells and checks from a header or, if the line is none, from
 * the kind that has its width. */
void header_bind(Reader *reader, Text line);

/* Whether the line is the reader's header, quoted or not. */
bool header_repeats(const Reader *reader, Text line);

#endif
