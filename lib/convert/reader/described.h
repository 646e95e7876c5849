/* Reads a regular report from its description. Rules say what its lines mean, shapes say what its
 * rows hold, and a few functions add what is particular to the format. The loop over the lines is
 * here. mpas.c and flash.c are short examples. */
#ifndef CONVERT_READER_DESCRIBED_H
#define CONVERT_READER_DESCRIBED_H

#include "base/date.h"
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
    size_t step_places; /* the decimals of a step's time, if they are fixed, which show a cut */
    bool ranks_repeat_table; /* each rank's log has a copy of rank 0's */
} Description;

/* The steps of a log so far. Any number may be unknown. */
typedef struct {
    double number, time; /* of the next step, as stated */
    double first, last, latest_time;
    Clock clock;
    bool has_begun, is_wanted, has_ended;
} StepLog;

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

    StepLog steps;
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

/* Steps */

typedef struct {
    Text name, parent; /* encoded; the second may be empty */
    Text printed;      /* the seconds, if the log has them so */
    double seconds, callees;
    double number, time; /* unknown for what is no step */
} Step;

/* The next step, with the seconds in this text. False, after a message, if there are none. */
bool reading_step(Reading *reading, Text name, Text seconds, Step *step);
void reading_write_step(Reading *reading, const Step *step);

/* These two are for the loop over the lines. */
void steps_take_stamp(Reading *reading, Text stamp);
void steps_end_run(Reading *reading);

#endif
