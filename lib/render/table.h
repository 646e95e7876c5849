/* An aligned table for people. Cells are added row by row, the headings first. Columns that are
 * empty but for their heading are left out. */
#ifndef RENDER_TABLE_H
#define RENDER_TABLE_H

#include "base/print.h"

typedef enum {
    ALIGN_RIGHT,
    ALIGN_LEFT,
    ALIGN_ATTACHED /* left, and close to the column before, which it qualifies */
} Alignment;

typedef struct {
    ARRAY(Alignment) columns;
    ARRAY(size_t) starts; /* of the cells, in the text */
    Buffer text;
} Table;

/* Each returns the buffer to which the new cell's text is appended. */
Buffer *table_column(Table *table, const char *heading, Alignment alignment);
Buffer *table_cell(Table *table);

void table_number(Table *table, double value, int places);

/* Adds empty cells until this many remain in the row. */
void table_skip_to_last(Table *table, size_t cells);

/* Writes the table and frees it. */
void table_write(Table *table);

/* The decimals for a column whose largest magnitude is this. */
int places_for(double largest, bool seconds);

/* Phrases for the lines round a table, which they add to the output's present line. What is
 * unknown is left out. */
void write_metric(Text metric);
void write_run_size(Text label, double ranks, double threads);
void write_seconds(const char *before, double seconds);

/* Writes an empty line before every table but the first. */
void write_separator(void);

#endif
