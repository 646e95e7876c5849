/* Writes tables and sentences as GitHub's Markdown. */
#ifndef RENDER_MARKDOWN_H
#define RENDER_MARKDOWN_H

#include "base/output.h"
#include "render/table.h"

/* Appends text so that none of it is taken for markup, a link or a mention. */
void markdown_add_text(Buffer *out, Text text);

/* Writes each of the lines as a paragraph or, if it starts with a blank, as a block of code. */
void markdown_write_lines(Output *out, Text lines);

/* Writes the headings and all the rows, and an empty line. */
void markdown_write_rows(Output *out, const Table *table);

#endif
