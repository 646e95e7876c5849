/* Reads a regular report from its description. Rules say what its lines mean, shapes say what its
 * rows hold, and a few functions add what is particular to the format. The loop over the lines is
 * here. mpas.c and flash.c are short examples. */
#ifndef CONVERT_READER_DESCRIBED_H
#define CONVERT_READER_DESCRIBED_H

#include "convert/reader/timings.h"

typedef struct Reading Reading;
typedef void Action(Reading *reading);

/* All but the first of the functions may be NULL. */
typedef struct Description {
    void (*take_row)(Reading *reading,
                     PrintedRow *row); /* it adds the row, if that is to be kept */
    Action *const *actions;            /* those that the rules name, from 1 */
    Action *end_table;                 /* before the table is written */
    Action *end_file;                  /* it also frees what `own` points to */
    Action *other_line;                /* one that no rule matches, outside the rows */
    Text (*clean_line)(Text line);     /* before any rule is tried */
    size_t own_size;
    bool ranks_repeat_table; /* each rank's log has a copy of rank 0's */
} Description;

struct Reading {
    Report *report;
    const Description *description;
    void *own; /* the format's state, at first all zeros */
    Text line;
    Caught caught;
    Timings table;

    /* The facts so far, each unknown or NO_INDEX until a line states it. */
    double ranks, threads, run_s;
    Index rank;

    const LineRule *title; /* whose heading is still to come, or NULL */
    Place title_place;
    bool is_skipping; /* the headings up to the next title are those of a skipped table */
};

/* The reader of every format that has a description. */
void read_described(Report *report);

/* What the line's rule has caught under this name, or nothing. */
Text caught_word(const Reading *reading, const char *name);

/* Writes the table, if there is one. */
void reading_end_table(Reading *reading);

/* Does that, and starts one at the present line, with the facts so far. */
void reading_begin_table(Reading *reading, const RowShape *shape);

#endif
