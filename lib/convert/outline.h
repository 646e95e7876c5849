/* An indented table, held until it ends: its rows' paths, from a stack of ancestors, and their
 * self times, from their children. A reader keeps what else it knows of a row in an array beside
 * this one. */
#ifndef CONVERT_OUTLINE_H
#define CONVERT_OUTLINE_H

#include "convert/damage.h"
#include "stream/tree.h"

typedef struct {
    Text name, path;
    size_t parent; /* or NO_PARENT */
    size_t depth;
    double incl;     /* for the reader to set */
    double children; /* the time that has been charged to it */
} OutlineRow;

typedef struct {
    size_t level, row;
} Ancestor;

typedef struct {
    ARRAY(OutlineRow) rows;
    ARRAY(Ancestor) ancestors;
    Arena texts; /* a reader may keep its rows' texts here too */
    Buffer name;
    bool dropping; /* the rows from dropped_level on, whose place is unknown */
    size_t dropped_level;
} Outline;

/* Whether a row at this level, counted from 0, would lack a parent. */
bool outline_jumps(const Outline *outline, size_t level);

/* Adds a row, whose name is padded, under the last row of a lower level. Returns it, or NOT_FOUND
 * if it is too deep or lies under a row that was dropped. */
size_t outline_add(Outline *outline, size_t level, Text raw_name, Place place);

/* The same for a table in which a jump is damage. */
size_t outline_add_strictly(Outline *outline, size_t level, Text raw_name, Place place);

/* Makes an earlier row, printed again, the parent of what follows. */
void outline_revisit(Outline *outline, size_t level, size_t row);

/* Starts another tree among the same rows. */
void outline_restart(Outline *outline);

/* Makes the paths agree with the parents, after some rows have been made roots. */
void outline_rebuild_paths(Outline *outline);

/* Charges every row's time to its parent. */
void outline_charge_parents(Outline *outline);

/* The largest time that the table shows the run to have taken. */
double outline_run_time(const Outline *outline);

/* Notes the parents whose children exceed them by over 1% of the run. */
void outline_note_overfull(const Outline *outline, Converter *converter, Place place);

static inline double outline_self(const OutlineRow *row) {
    double self = row->incl - row->children;
    return self < 0 ? 0 : self;
}

/* The row as a timer, given its time as the report has it. A leaf keeps those digits. */
HOT Timer outline_timer(Converter *converter, const OutlineRow *row, Text calls, Text incl) {
    incl = converter_real(converter, incl);
    Text self = row->children == 0 ? incl : converter_computed(converter, outline_self(row));
    return (Timer){0, converter_count(converter, calls), incl, self, row->name, row->path};
}

/* The likely name in a damaged row, so that its children keep their place: the text without the
 * numbers at its end, at most `values` of them. */
Text outline_guess_name(Text row, size_t values);

/* Whether the word at this column of the line is a number. */
bool outline_has_number_at(Text line, size_t column);

void outline_clear(Outline *outline);
void outline_free(Outline *outline);

#endif
