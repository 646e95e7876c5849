/* The rows of a Dr.Hook time table, and the lines between them: callers, sizes, a job log's text
 * and damage. */
#ifndef FORMATS_DRHOOK_TABLE_H
#define FORMATS_DRHOOK_TABLE_H

#include "formats/drhook/callers.h"
#include "formats/drhook/header.h"
#include "formats/drhook/routines.h"
#include "formats/drhook/row.h"

typedef struct {
    Report *report;
    Place place; /* of the title */
    DrhookLayout layout;
    bool is_packed, has_extras, takes_usual_rows;
    bool has_rows, has_callers, is_unindented, after_other_line;

    uint64_t last_number;  /* of the last row that was taken */
    uint64_t next_number;  /* it also counts the damaged rows since then */
    uint64_t number_ahead; /* the next number of the table before, in the same file */
    bool has_jumped, is_mingled;

    DrhookRoutines routines;

    /* A row that waits for its callers and sizes. */
    bool is_holding;
    Buffer held_line, size;
    DrhookRow held_row;
    DrhookCallers callers;

    Buffer name, path;
} DrhookTable;

void drhook_table_begin(DrhookTable *table, Text title, DrhookLayout layout,
                        const DrhookHeader *header);

/* False if the line is no row. */
bool drhook_table_take_row(DrhookTable *table, Padded line);

/* Takes as many of the next lines as are rows of the usual kind. It must follow a row. */
void drhook_table_take_usual_rows(DrhookTable *table);

void drhook_table_take_other_line(DrhookTable *table, Text line);

/* Takes the text that precedes the next profile in the same line. */
void drhook_table_take_joined_line(DrhookTable *table, Padded line);

/* Whether a line that is outside any table looks like one of the last table's. */
bool drhook_table_could_hold(const DrhookTable *table, Text line);

void drhook_table_end(DrhookTable *table);
void drhook_table_free(DrhookTable *table);

#endif
