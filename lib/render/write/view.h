/* Where a tool's results go, and the writers of its tables and sentences. */
#ifndef RENDER_WRITE_VIEW_H
#define RENDER_WRITE_VIEW_H

#include "base/output.h"
#include "render/write/table.h"

typedef enum {
    FORM_STREAM,
    FORM_SCREEN, /* a table that was not asked for: as much of it as a terminal shows */
    FORM_TABLE,
    FORM_MARKDOWN
} Form;

typedef struct {
    Output *out;
    Form form;
    size_t screen_rows; /* of a table, in FORM_SCREEN; 0 for all */
    size_t tables;      /* written so far */
} View;

/* Writes the table with its sentences, and frees it. The form is not FORM_STREAM. */
void view_write(View *view, Table table);

/* Adds the sentence that tells how to see what a screen leaves out. */
void view_add_more(Buffer *lines, size_t rows_left_out);

/* Plain text */

enum { TEXT_WIDTH = 100 };

/* Writes each of the lines, broken at blanks to fit the width. A line that starts with a blank,
 * such as a command, is left whole. With a width of 0, only sentences are broken. */
void text_write_lines(Output *out, Text lines, size_t width);

/* Writes the headings and the first rows, aligned. To fit the width it leaves out optional columns,
 * and then shortens the cells of the widest left-aligned ones. */
void text_write_rows(Output *out, const Table *table, size_t rows, size_t width);

/* GitHub's Markdown */

/* Appends text so that none of it is taken for markup, a link or a mention. */
void markdown_add_text(Buffer *out, Text text);

/* Writes each of the lines as a paragraph or, if it starts with a blank, as a block of code. */
void markdown_write_lines(Output *out, Text lines);

/* Writes the headings and all the rows, and an empty line. */
void markdown_write_rows(Output *out, const Table *table);

#endif
