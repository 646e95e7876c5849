/* Splits a line at its blanks. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/text.h"

enum { WORDS_MAX = 64 };

/* Finds the first words of the line, at most `wanted` <= WORDS_MAX, and returns their number. */
size_t words_from_left(Text line, Text words[], size_t wanted);

/* Finds the last `wanted` words, in their order in the line, and the text before them without its
 * trailing blanks. False if there are fewer, or one has 64 bytes or more. A name may hold
 * blanks and numbers, so the values after it can only be counted from the right. */
bool words_from_right(Text line, Text words[], size_t wanted, Text *before);

/* The spaces at the start of the line. Unlike text_indent, it does not count tabs. */
size_t leading_spaces(Text line);

#endif
