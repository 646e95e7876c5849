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
} DrhookRoutines;

void drhook_routines_begin_table(DrhookRoutines *routines);

/* Without callers, a name that comes twice on one thread is two routines, whose names differed in
 * the blanks that Dr.Hook trims. */
void drhook_routines_add(DrhookRoutines *routines, Padded name, Index thread, bool has_callers);

void drhook_routines_free(DrhookRoutines *routines);

#endif
