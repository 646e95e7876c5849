/* An indented table, held until it ends: its rows' paths, from a stack of ancestors, and their
 * self times, from their children. A reader keeps what else it knows of a row in an array beside
 * this one. */
#ifndef CONVERT_READER_OUTLINE_H
#define CONVERT_READER_OUTLINE_H

#include "convert/reader/report.h"

typedef struct {
    Padded name, path;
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
    Arena texts;
    Buffer name;
    bool dropping; /* rows from dropped_level down are dropped, as their parent is unknown */
    size_t dropped_level;
} Outline;

/* Whether a row at this level, counted from 0, would lack a parent. */
bool outline_jumps(const Outline *outline, size_t level);

/* Adds a row under the last row of a lower level. Returns it, or NOT_FOUND if it is too deep or
 * lies under a row that was dropped. */
size_t outline_add(Outline *outline, Report *report, size_t level, Text raw_name);

/* The same for a table in which a jump is damage. */
size_t outline_add_strictly(Outline *outline, Report *report, size_t level, Text raw_name);

/* The same for the readers that add millions of rows. */
size_t outline_add_padded(Outline *outline, Report *report, size_t level, Padded raw_name);

/* Adds a row under any earlier one, or NO_PARENT, for a report that does not indent. */
size_t outline_add_under(Outline *outline, Report *report, size_t parent, Text raw_name);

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
void outline_note_overfull(const Outline *outline, Report *report, Place place);

static inline double outline_self(const OutlineRow *row) {
    double self = row->incl - row->children;
    return self < 0 ? 0 : self;
}

/* The row as a timer of thread 0, given its calls and time as the report has them. A leaf's self
 * time keeps the digits of that time. The texts are best kept in the outline's own arena. */
static inline PaddedTimer outline_timer(Report *report, const OutlineRow *row, Padded calls,
                                        Padded incl) {
    incl = report_padded_real(report, incl);
    Padded self = row->children == 0 ? incl : report_padded_computed(report, outline_self(row));
    return (PaddedTimer){0, report_padded_count(report, calls), incl, self, row->name, row->path};
}

/* A copy that lasts as long as the rows. */
static inline Padded outline_keep(Outline *outline, Text text) {
    return (Padded){arena_copy(&outline->texts, text)};
}

/* text_trim_end for a name that is padded to a table's widest, often with dozens of blanks. It
 * saves 8% of gptl2tsv's CPU time. */
static inline Text outline_trim_name(Text name) {
    for (; name.len >= SCAN_STEP; name.len -= SCAN_STEP) {
        uint64_t solid =
            scan_either(text_end(name) - SCAN_STEP, ' ', '\t') ^ scan_within(SCAN_STEP);
        if (solid)
            return (Text){name.at, name.len - SCAN_STEP + scan_last(solid) + 1};
    }
    return text_trim_end(name);
}

/* The likely name in a damaged row, so that its children keep their place: the text without the
 * numbers at its end, at most `values` of them. */
Text outline_guess_name(Text row, size_t values);

void outline_clear(Outline *outline);
void outline_free(Outline *outline);

#endif
