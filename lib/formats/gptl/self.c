#include "formats/gptl/self.h"

typedef struct {
    size_t row;
    double calls;
    double room_per_call; /* the time that it has left, over its calls */
} Caller;

typedef ARRAY(Caller) Callers;

static int compare_room(const void *left, const void *right) {
    const Caller *a = left;
    const Caller *b = right;
    int order = ORDER(a->room_per_call, b->room_per_call);
    return order ? order : ORDER(a->row, b->row);
}

/* Splits a timer's time among its callers in proportion to their calls, but gives none more than
 * it has left. Serving the tightest first passes what it cannot take on to the others. */
static void charge_by_calls(OutlineRow rows[], Callers *callers, double time) {
    double calls = 0;
    for (size_t i = 0; i < callers->count; i++)
        calls += callers->items[i].calls;
    ARRAY_SORT(*callers, compare_room);
    for (size_t i = 0; i < callers->count; i++) {
        const Caller *caller = &callers->items[i];
        double per_call = time / calls;
        double charge =
            caller->calls * (caller->room_per_call < per_call ? caller->room_per_call : per_call);
        if (caller->row != NO_PARENT)
            rows[caller->row].children += charge;
        time -= charge;
        calls -= caller->calls;
    }
}

static void charge_shared(Outline *outline, const GptlCalls *calls, bool shared[]) {
    OutlineRow *rows = outline->rows.items;
    Callers callers = {0};
    for (size_t i = 0; i < calls->count; i++) {
        const GptlCall *call = &calls->items[i];
        double room = INFINITY;
        if (call->caller != NO_PARENT) {
            shared[call->caller] = true;
            if (is_known(outline_self(&rows[call->caller])))
                room = outline_self(&rows[call->caller]);
        }
        if (call->calls > 0 && call->caller != call->callee)
            ARRAY_PUSH(callers, (Caller){call->caller, call->calls, room / call->calls});
        if (i + 1 == calls->count || call[1].callee != call->callee) {
            charge_by_calls(rows, &callers, rows[call->callee].incl);
            callers.count = 0;
        }
    }
    ARRAY_FREE(callers);
}

/* A timer that is left running adopts all that starts after it. */
static void free_adopted(Outline *outline, const bool shared[], Report *report, Place place) {
    double margin = outline_run_time(outline) / 100;
    bool moved = false;
    for (size_t i = 0; i < outline->rows.count; i++) {
        OutlineRow *row = &outline->rows.items[i];
        if (row->parent == NO_PARENT || shared[i])
            continue;
        const OutlineRow *parent = &outline->rows.items[row->parent];
        if (row->incl - parent->incl > margin) {
            if (report_first_mention(report, row->name.text))
                diag_note_again(place,
                                "'%.*s' takes longer than its parent '%.*s', which must have been "
                                "left running, so it is made a root",
                                SHOWN(row->name.text), SHOWN(parent->name.text));
            row->parent = NO_PARENT;
            moved = true;
        }
    }
    if (moved)
        outline_rebuild_paths(outline);
}

void gptl_charge_callers(Outline *outline, const GptlCalls *calls, bool shared[], Report *report,
                         Place place) {
    OutlineRow *rows = outline->rows.items;
    bool *listed = memory_allocate(outline->rows.count, sizeof *listed);
    for (size_t i = 0; i < calls->count; i++)
        listed[calls->items[i].callee] = shared[calls->items[i].callee] = true;
    free_adopted(outline, shared, report, place);

    /* Parents come first, so a flag set here is not passed further up. */
    for (size_t i = 0; i < outline->rows.count; i++) {
        if (rows[i].parent != NO_PARENT && !listed[i]) {
            rows[rows[i].parent].children += rows[i].incl;
            shared[rows[i].parent] |= shared[i];
        }
    }
    charge_shared(outline, calls, shared);
    free(listed);
    outline_note_overfull(outline, report, place);
}
