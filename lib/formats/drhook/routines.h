/* Counts the routines of a Dr.Hook table. Nothing ends a table, so the count in its header is the
 * only sign that its last rows are lost. */
#ifndef FORMATS_DRHOOK_ROUTINES_H
#define FORMATS_DRHOOK_ROUTINES_H

#include "base/intern.h"
#include "base/number.h"

typedef struct {
    uint32_t table; /* the last that had the name */
    Index thread;   /* of its first row there */
} DrhookSighting;

/* The names are kept from table to table, as the ranks of a run have much the same. */
typedef struct {
    Dict names;
    ARRAY(DrhookSighting) sightings; /* by name */
    uint32_t table;
    uint64_t count;
    uint64_t stated; /* by the header, or 0 */
    bool has_few_threads;
} DrhookRoutines;

/* The numbers are those in the header, or 0. */
void drhook_routines_begin_table(DrhookRoutines *routines, uint64_t stated, uint64_t threads);

void drhook_routines_add_name(DrhookRoutines *routines, Padded name, Index thread,
                              bool has_callers);

/* With one or two threads and no callers, each routine has just one row without a star. Counting
 * those instead of looking up the names saves 28% of the CPU time. */
static inline void drhook_routines_add(DrhookRoutines *routines, Padded name, Index thread,
                                       bool is_starred, bool has_callers) {
    if (routines->has_few_threads && !has_callers)
        routines->count += !is_starred;
    else if (routines->stated)
        drhook_routines_add_name(routines, name, thread, has_callers);
}

static inline bool drhook_routines_are_missing(const DrhookRoutines *routines) {
    return routines->count < routines->stated;
}

void drhook_routines_free(DrhookRoutines *routines);

#endif
