/* Writes tables and sentences as plain text. */
#ifndef RENDER_TEXT_H
#define RENDER_TEXT_H

#include "base/output.h"
#include "render/table.h"

enum { TEXT_WIDTH = 100 };

/* Writes each of the lines, broken at blanks to fit the width. A line that starts with a blank,
 * such as a command, is left whole. A width of 0 is no limit. */
void text_write_lines(Output *out, Text lines, size_t width);

/* Writes the headings and the first rows, aligned. To fit the width it leaves out optional columns,
 * and then shortens the cells of the widest left-aligned ones. */
void text_write_rows(Output *out, const Table *table, size_t rows, size_t width);

#endif
