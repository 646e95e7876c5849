/* A stream's columns, as its first line names them. */
#ifndef STREAM_HEADER_H
#define STREAM_HEADER_H

#include "base/buffer.h"
#include "base/intern.h"

/* Every kind's records hold a number or an empty field, and no header does. */
bool looks_like_header(Text line);

/* Interns the columns' names in their order, and makes `plain` the header without any quotes. A
 * line that is no header stands for that of the kind which has its width. */
void header_parse(Text line, Place place, Dict *columns, Buffer *plain);

/* Notes if the columns would be those of a known kind, were their names in lower case. */
void header_note_case(const Dict *columns, Place place);

/* Whether the line names these columns, quoted or not. */
bool header_repeats(const Dict *columns, Text line);

#endif
