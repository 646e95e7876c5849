/* The rows of one TAU profile. They are held until it ends, as a flat row is a record only if no
 * call path ends in its name. */
#ifndef FORMATS_TAU_ROWS_H
#define FORMATS_TAU_ROWS_H

#include "convert/reader/report.h"

/* What is known of a timer. Each field is the number of the last profile of which it was true. */
typedef struct {
    uint64_t has_flat_row, ends_path, is_throttled;
} TauTimer;

/* What a row's quoted text says. Most profiles of a run have the same texts, in the same order. */
typedef struct {
    Padded path;
    size_t first, last; /* timers */
    bool is_flat, is_throttled, repeats_time, is_too_deep;

    /* Of its last row. */
    Text ending, group; /* what followed the numbers, and the group in that */
    bool is_parameter;
    size_t next; /* the label of the row after */
} TauLabel;

typedef struct {
    size_t label;
    Padded calls, subrs, self, incl; /* as the report has them */
    Text group;
} TauRow;

typedef struct {
    Report *report;
    uint64_t profile; /* its number, from 1 */
    ARRAY(TauRow) rows;
    Arena fields;

    Dict texts, names; /* of the labels, and of the timers */
    ARRAY(TauLabel) labels;
    ARRAY(TauTimer) timers;
    Arena paths;
    size_t label_bytes, last_label;
    Buffer path, self, incl;
} TauRows;

/* Forgets the rows of the profile before. */
void tau_rows_begin(TauRows *rows, Report *report);

/* False if the line is no row. */
bool tau_rows_take(TauRows *rows, Padded line);

/* The seconds of the timer that spans the thread's life, or the empty text. It is valid until the
 * rows are written. */
Text tau_rows_lifetime(TauRows *rows);

void tau_rows_write(TauRows *rows, Index thread, Place place);
void tau_rows_free(TauRows *rows);

#endif
