/* Finds the step that encloses each action. WRF prints an action before that step, so actions are
 * held until domain 1's step ends, and then written in their order. */
#ifndef FORMATS_WRF_NESTING_H
#define FORMATS_WRF_NESTING_H

#include "convert/job/state.h"
#include "formats/wrf/action.h"

typedef struct {
    WrfClass class;
    Index domain;
    Text label; /* only for extra columns */
    Padded name, path, seconds;
    double incl, children;
    uint64_t step;
    size_t parent;
    bool is_parent;  /* only then is its path kept */
    bool is_damaged; /* it only keeps its children in their place */
} HeldAction;

typedef struct {
    Padded step_name;
    uint64_t steps;
} Domain;

typedef struct {
    Report *report;
    bool has_extras;
    bool has_lost_action; /* one of the held steps encloses it, so their self times are unknown */
    ARRAY(HeldAction) held;
    ARRAY(size_t) orphans; /* those held that may yet get a parent */
    ARRAY(Domain) domains;
    Arena held_texts, step_names;
    Buffer scratch, calls;
} Nesting;

/* The action is that of this line. */
void nesting_add(Nesting *nesting, const WrfAction *action, Padded line);

/* Writes what is held, with the orphans as roots. */
void nesting_write(Nesting *nesting);

/* Also makes it ready for another run. */
void nesting_free(Nesting *nesting);

#endif
