/* Users' bytes, made fit for a terminal or a plot. */
#ifndef BASE_DISPLAY_H
#define BASE_DISPLAY_H

#include "base/text.h"

enum { DISPLAY_GROWTH = 3 };

/* Writes a byte as %XX and returns the end. */
char *display_percent(char *out, char byte);

/* Copies the text with its control characters as %XX, and returns the length of the copy, which
 * is at most DISPLAY_GROWTH times that of the text. */
size_t display_escape(char *out, Text text);

/* The columns that the text takes, at one for each UTF-8 character. */
size_t display_width(Text text);

/* The start of the text that takes this many columns. */
Text display_head(Text text, size_t width);

#endif
