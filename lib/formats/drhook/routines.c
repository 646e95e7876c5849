#include "formats/drhook/table.h"

void drhook_routines_begin_table(DrhookRoutines *routines, uint64_t stated, uint64_t threads) {
    /* This keeps the memory in proportion to one table. */
    if (routines->sightings.count > 4 * routines->count) {
        dict_clear(&routines->names);
        routines->sightings.count = 0;
    }
    routines->table++;
    routines->count = 0;
    routines->stated = stated;
    routines->has_few_threads = threads == 1 || threads == 2;
}

/* Without callers, a name that comes twice on one thread is two routines, whose names differed in
 * the blanks that Dr.Hook trims. */
void drhook_routines_add_name(DrhookRoutines *routines, Padded name, Index thread,
                              bool has_callers) {
    size_t index = dict_intern_padded(&routines->names, name);
    ARRAY_REACH(routines->sightings, index, (DrhookSighting){0});
    DrhookSighting *sighting = &routines->sightings.items[index];
    bool is_new = sighting->table != routines->table;
    routines->count += is_new || (!has_callers && sighting->thread == thread);
    if (is_new)
        *sighting = (DrhookSighting){routines->table, thread};
}

void drhook_routines_free(DrhookRoutines *routines) {
    dict_free(&routines->names);
    ARRAY_FREE(routines->sightings);
}
