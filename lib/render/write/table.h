/* A table for people, with the sentences before and after it. It is built here, and written as text
 * or Markdown through a View. Columns come first, and then the cells, row by row. */
#ifndef RENDER_WRITE_TABLE_H
#define RENDER_WRITE_TABLE_H

#include "base/buffer.h"

typedef enum {
    ALIGN_RIGHT,
    ALIGN_LEFT,
    ALIGN_ATTACHED /* left, and close to the column before, which it qualifies */
} Alignment;

typedef struct {
    Alignment alignment;
    /* 0, or its turn to be left out of a table that is too wide, where 1 goes first. An attached
     * column goes with the one before it. */
    unsigned drop_order;
} TableColumn;

/* All text in it is fit to be shown: names have been through name_display. */
typedef struct {
    Buffer opening, closing; /* lines, each ended by LF */
    bool keeps_width;        /* it is narrowed only for a screen, not for --table */
    ARRAY(TableColumn) columns;
    ARRAY(size_t) starts; /* of the cells in the text, the headings first */
    Buffer text;
} Table;

/* These two return the buffer to which the new cell's text is appended. */
Buffer *table_column(Table *table, const char *heading, Alignment alignment);
Buffer *table_cell(Table *table);

/* Adds columns from their headings, which are parted by |. A heading that starts with < is aligned
 * left, and one that starts with + is attached. */
void table_columns(Table *table, const char *headings);

/* A right-aligned column that a narrow table can do without. */
void table_optional_column(Table *table, const char *heading, unsigned drop_order);

/* An unknown value gives an empty cell. */
void table_number(Table *table, double value, int places);

/* A cell with a region's name and its nearest callers, for rows that are not in the order of a
 * tree. */
void table_region(Table *table, Text path);

/* The same as table_cell for the last cell of the row. Those that it skips stay empty. */
Buffer *table_last_cell(Table *table);

/* The rows, without the headings. */
size_t table_rows(const Table *table);

void table_keep_first_rows(Table *table, size_t rows);

/* Row 0 is the headings. */
Text table_text(const Table *table, size_t row, size_t column);

/* Whether the column has nothing but its heading. Writers leave such a column out. */
bool table_column_is_empty(const Table *table, size_t column);

void table_free(Table *table);

#endif
