/* Users' bytes, made fit for a terminal or a plot. */
#ifndef BASE_DISPLAY_H
#define BASE_DISPLAY_H

#include "base/buffer.h"

enum { DISPLAY_GROWTH = 3 };

/* Writes a byte as %XX and returns the end. */
char *display_percent(char *out, char byte);

/* The bytes of the control character that starts the text, or 0. Besides ASCII's, these are U+0080
 * to U+009F, which terminals obey as they do ESC, and those that break a line or turn it round. */
size_t display_control_length(Text text);

/* Makes stars of the control characters from this place on, for a pattern that a user is to type.
 */
void display_star_controls(Buffer *text, size_t start);

/* Copies the text with its control characters as %XX, and returns the length of the copy, which
 * is at most DISPLAY_GROWTH times that of the text. */
size_t display_escape(char *out, Text text);

/* The columns that the text takes, at one for each UTF-8 character. */
size_t display_width(Text text);

/* The start of the text that takes this many columns. */
Text display_head(Text text, size_t width);

#endif
