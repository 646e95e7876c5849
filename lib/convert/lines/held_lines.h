/* Lines that are kept to be read later, with their numbers. Each costs its length and 9 bytes. */
#ifndef CONVERT_LINES_HELD_LINES_H
#define CONVERT_LINES_HELD_LINES_H

#include "base/buffer.h"

typedef struct {
    Buffer bytes;
    size_t next;  /* where reading has come to */
    bool is_open; /* the last line has no end yet */
} HeldLines;

/* Adds text to the last line if that is open, and otherwise starts a line with this number. */
void held_lines_add(HeldLines *lines, Text text, uint64_t number, bool ends_line);

/* The same for a whole line, but beyond a quarter of a MiB the oldest half of the lines is dropped.
 */
void held_lines_add_recent(HeldLines *lines, Text line, uint64_t number);

/* Moves all of the other's lines to the end, and leaves it empty. */
void held_lines_append(HeldLines *lines, HeldLines *other);

/* Gives the next line, and whether it lacks its end. */
bool held_lines_next(HeldLines *lines, Padded *line, uint64_t *number, bool *unfinished);

void held_lines_free(HeldLines *lines);

#endif
