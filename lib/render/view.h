/* Where a tool's results go, and in which form. */
#ifndef RENDER_VIEW_H
#define RENDER_VIEW_H

#include "base/output.h"
#include "render/table.h"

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
void view_write(View *view, Table *table);

/* Adds the sentence that tells how to see what a screen leaves out. */
void view_add_more(Buffer *lines, size_t rows_left_out);

#endif
