#include "formats/gptl/rank.h"
#include "stream/tree.h"

typedef struct {
    GptlCall *call;
    double room_per_call; /* the time that it has left, over its calls */
} Caller;

typedef ARRAY(Caller) Callers;

COMPARISON(compare_room, Caller) {
    return THEN(ORDER(a->room_per_call, b->room_per_call), ORDER(a->call->caller, b->call->caller));
}

/* Splits a timer's time among its callers in proportion to their calls, but gives none more than
 * it has left. The caller with the least room comes first, so that the others get what it
 * cannot take. */
static void charge_by_calls(OutlineRow rows[], Callers *callers, double time) {
    double calls = 0;
    for (size_t i = 0; i < callers->count; i++)
        calls += callers->items[i].call->calls;
    ARRAY_SORT(*callers, compare_room);
    for (size_t i = 0; i < callers->count; i++) {
        GptlCall *call = callers->items[i].call;
        double room_per_call = callers->items[i].room_per_call;
        double per_call = time / calls;
        call->time = call->calls * (room_per_call < per_call ? room_per_call : per_call);
        if (call->caller != NO_PARENT)
            rows[call->caller].children += call->time;
        time -= call->time;
        calls -= call->calls;
    }
}

static void charge_shared(Outline *outline, GptlCalls *calls, GptlMarks marks[]) {
    OutlineRow *rows = outline->rows.items;
    Callers callers = {0};
    for (size_t i = 0; i < calls->count; i++) {
        GptlCall *call = &calls->items[i];
        double room = INFINITY;
        if (call->caller != NO_PARENT) {
            marks[call->caller].is_estimate = true;
            if (is_known(outline_self(&rows[call->caller])))
                room = outline_self(&rows[call->caller]);
        }
        if (call->calls > 0 && call->caller != call->callee)
            ARRAY_PUSH(callers, (Caller){call, room / call->calls});
        if (i + 1 == calls->count || call[1].callee != call->callee) {
            charge_by_calls(rows, &callers, rows[call->callee].incl);
            callers.count = 0;
        }
    }
    ARRAY_FREE(callers);
}

/* Timers left running */

static void note_move(const Outline *outline, const OutlineRow *row, size_t home, Report *report,
                      Place place) {
    Text parent = outline->rows.items[row->parent].name.text;
    if (!report_first_mention(report, row->name.text))
        return;
    if (home == NO_PARENT)
        diag_note_again(place,
                        "'%.*s' takes longer than its parent '%.*s', which must have been left "
                        "running, so it is made a root",
                        SHOWN(row->name.text), SHOWN(parent));
    else
        diag_note_again(place,
                        "'%.*s' does not fit in its parent '%.*s', which must have been left "
                        "running, so it is put under '%.*s'",
                        SHOWN(row->name.text), SHOWN(parent),
                        SHOWN(outline->rows.items[home].name.text));
}

/* A timer that is left running adopts all that starts after it. An adopted timer shows by taking
 * longer than its parent or, if the parent is marked as running, than the parent has left. Its
 * time is also in that of any timer further up that was stopped later, so it belongs there. */
static void move_adopted(Outline *outline, const GptlMarks marks[], Report *report, Place place) {
    OutlineRow *rows = outline->rows.items;
    double margin = outline_run_time(outline) / 100;
    /* By row: its time less that of the unshared children that fit in it. */
    double *room = memory_allocate(outline->rows.count, sizeof *room);
    ARRAY(size_t) adopted = {0};
    for (size_t i = 0; i < outline->rows.count; i++) {
        size_t parent = rows[i].parent;
        room[i] = rows[i].incl;
        if (parent == NO_PARENT || marks[i].is_shared || !is_known(rows[i].incl))
            continue;
        double limit = marks[parent].is_running ? room[parent] : rows[parent].incl;
        if (rows[i].incl - limit > margin)
            ARRAY_PUSH(adopted, i);
        else
            room[parent] -= rows[i].incl;
    }
    for (size_t i = 0; i < adopted.count; i++) {
        OutlineRow *row = &rows[adopted.items[i]];
        /* The nearest timer above the row's parent that has room for the row. */
        size_t home = rows[row->parent].parent;
        while (home != NO_PARENT && !(row->incl - room[home] <= margin))
            home = rows[home].parent;
        if (home == NO_PARENT && row->incl - rows[row->parent].incl <= margin)
            continue;
        note_move(outline, row, home, report, place);
        row->parent = home;
        if (home != NO_PARENT)
            room[home] -= row->incl;
    }
    if (adopted.count)
        outline_rebuild_paths(outline);
    ARRAY_FREE(adopted);
    free(room);
}

void gptl_charge_callers(Outline *outline, GptlCalls *calls, GptlMarks marks[], Report *report,
                         Place place) {
    OutlineRow *rows = outline->rows.items;
    for (size_t i = 0; i < calls->count; i++)
        marks[calls->items[i].callee].is_listed = marks[calls->items[i].callee].is_shared = true;
    move_adopted(outline, marks, report, place);
    for (size_t i = 0; i < outline->rows.count; i++) {
        marks[i].is_estimate = marks[i].is_shared;
        if (rows[i].parent != NO_PARENT && !marks[i].is_listed) {
            rows[rows[i].parent].children += rows[i].incl;
            marks[rows[i].parent].is_estimate |= marks[i].is_shared;
        }
    }
    charge_shared(outline, calls, marks);
    outline_note_overfull(outline, report, place);
}
