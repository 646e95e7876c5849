/* WRF's timing lines, and the tree that they make. */
#ifndef FORMATS_WRF_WRF_H
#define FORMATS_WRF_WRF_H

#include "base/date.h"
#include "convert/reader/report.h"

/* One of WRF's timing lines. */

/* With nests no deeper than this, a path stays within the stream's limit. */
enum { WRF_DOMAIN_MAX = 500 };

/* These differ in which step encloses them. */
typedef enum {
    WRF_STEP,
    WRF_INPUT,    /* of a domain's first state, in its parent's step */
    WRF_WRITE,    /* in the domain's own step, or after the last in its parent's */
    WRF_HEAD,     /* in a step of domain 1, whichever domain it is for */
    WRF_LOOSE,    /* it has no domain, and is in no step */
    WRF_FIELD_IO, /* debugging detail within another action */
} WrfClass;

typedef struct {
    WrfClass class;
    Index domain; /* 0 if it has none */
    Text label;   /* without the domain */
    Text seconds; /* not yet checked */
} WrfAction;

/* False unless the line has both ends of a timing line, and a domain wherever it should. */
bool wrf_parse_action(Text line, WrfAction *action);

/* Whether a line that does not parse was a timing line all the same. */
bool wrf_is_damaged_action(Text line);

/* The name needs the room of the label and this many bytes more. */
enum { WRF_NAME_GROWTH = 16 };
char *wrf_put_name(char *out, const WrfAction *action);

/* Sets the columns domain, time, dt and file. Each is empty where the action has none. */
void wrf_set_columns(Report *report, WrfClass class, Index domain, Text label);

/* Finds the step that encloses each action. WRF prints an action before that step, so actions are
 * held until domain 1's step ends, and then written in their order. */

/* YYYY-MM-DD_hh:mm:ss, which sorts as text. */
typedef struct {
    char text[19];
} WrfStamp;

typedef struct {
    WrfClass class;
    Index domain;
    Text label; /* only for extra columns */
    Padded name, path, seconds;
    double incl, children;
    uint64_t step;
    double time;  /* of a step, since the first */
    WrfStamp end; /* of a step, in model time */
    size_t parent;
    bool is_parent;  /* only then is its path kept */
    bool is_damaged; /* it only keeps its children in their place */
} HeldAction;

typedef struct {
    Padded step_name;
    uint64_t steps;
    WrfStamp first, last; /* the ends of its steps */
    bool went_back;       /* as it does in a digital filter */
    Index parent;         /* the domain that its steps lie in, or 0 */
} Domain;

typedef struct {
    Report *report;
    bool has_extras; /* beyond those of steps */
    Clock clock;
    bool has_lost_action; /* one of the held steps encloses it, so their self times are unknown */
    ARRAY(HeldAction) held;
    ARRAY(size_t) orphans; /* those held that may yet get a parent */
    ARRAY(Domain) domains;
    Arena held_texts, step_names;
    Buffer scratch, calls;
} Nesting;

/* Whether the model time goes back to where the run began, so that this step is another run's. */
bool nesting_starts_again(const Nesting *nesting, const WrfAction *action);

/* The action is that of this line. */
void nesting_add(Nesting *nesting, const WrfAction *action, Padded line);

/* Writes what is held, with the orphans as roots. */
void nesting_write(Nesting *nesting);

/* Also makes it ready for another run. */
void nesting_free(Nesting *nesting);

#endif
