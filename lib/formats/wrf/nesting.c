/* An Outline needs parents first, and here they come last. */
#include "formats/wrf/wrf.h"
#include "stream/tree.h"

/* Nine nests of ratio 3 take a tenth of this in one step of domain 1. */
enum { HELD_MAX = 100000 };

static WrfStamp stamp_of(const WrfAction *action) {
    WrfStamp stamp = {{0}};
    if (action->label.len > sizeof stamp.text)
        memcpy(stamp.text, text_end(action->label) - sizeof stamp.text, sizeof stamp.text);
    return stamp;
}

static int compare_stamps(const WrfStamp *a, const WrfStamp *b) {
    return memcmp(a->text, b->text, sizeof a->text);
}

bool nesting_starts_again(const Nesting *nesting, const WrfAction *action) {
    if (action->class != WRF_STEP || (size_t)action->domain >= nesting->domains.count)
        return false;
    const Domain *domain = &nesting->domains.items[action->domain];
    WrfStamp end = stamp_of(action);
    return compare_stamps(&end, &domain->first) <= 0 && !domain->went_back &&
           compare_stamps(&domain->last, &domain->first) > 0;
}

static bool encloses(Index domain, const HeldAction *inner) {
    if (domain == 1)
        return true;
    return inner->class == WRF_WRITE ? inner->domain >= domain
                                     : inner->class != WRF_HEAD && inner->domain > domain;
}

static Padded keep_name(Nesting *nesting, Arena *arena, const WrfAction *action) {
    Buffer *scratch = &nesting->scratch;
    char *raw = buffer_room(scratch, action->label.len + WRF_NAME_GROWTH);
    buffer_set(scratch, report_text(nesting->report, text_between(raw, wrf_put_name(raw, action))));
    return arena_copy_padded(arena, buffer_padded(scratch));
}

static void add_step(Nesting *nesting, const WrfAction *action, HeldAction *step) {
    ARRAY_REACH(nesting->domains, (size_t)step->domain, (Domain){0});
    Domain *domain = &nesting->domains.items[step->domain];
    if (domain->steps == 0)
        domain->step_name = keep_name(nesting, &nesting->step_names, action);
    step->name = domain->step_name;
    step->end = stamp_of(action);
    step->time = clock_read(&nesting->clock, (Text){step->end.text, sizeof step->end.text});
    domain->first = domain->steps ? domain->first : step->end;
    domain->went_back |= compare_stamps(&step->end, &domain->last) < 0;
    domain->last = step->end;
    step->step = ++domain->steps;
    for (; nesting->orphans.count; nesting->orphans.count--) {
        HeldAction *orphan = &nesting->held.items[ARRAY_LAST(nesting->orphans)];
        /* A nest that starts later than its sibling is stepped after it, whatever their numbers. */
        bool ends_later = orphan->class == WRF_STEP && step->domain > 1 && !domain->went_back &&
                          compare_stamps(&orphan->end, &step->end) > 0;
        if (!encloses(step->domain, orphan) || ends_later)
            return;
        orphan->parent = nesting->held.count - 1;
        if (orphan->class == WRF_STEP)
            nesting->domains.items[orphan->domain].parent = step->domain;
    }
}

/* A nest's reading and writing may have been taken for part of its sibling's step. They belong in
 * the domain that the nest's own steps lie in. */
static void charge_parents(Nesting *nesting) {
    HeldAction *all = nesting->held.items;
    for (HeldAction *held = all; all && held < all + nesting->held.count; held++) {
        if (held->parent == NO_PARENT)
            continue;
        bool is_io = held->class != WRF_STEP && (size_t)held->domain < nesting->domains.count &&
                     all[held->parent].domain != held->domain;
        Index home = is_io ? nesting->domains.items[held->domain].parent : 0;
        while (home && all[held->parent].domain > home && all[held->parent].parent != NO_PARENT)
            held->parent = all[held->parent].parent;
        all[held->parent].is_parent = true;
        all[held->parent].children += held->incl;
    }
}

static void take_unusual_time(Report *report, HeldAction *held, Text line) {
    Text seconds = held->seconds.text;
    held->incl = UNKNOWN;
    held->is_damaged = seconds.len == 0 || text_count(seconds, '*') < seconds.len;
    if (held->is_damaged)
        report_bad_row(report, "a number of seconds", line);
    else
        diag_note(report_place(report), "a time of 10000 s or more is stars, and is left unknown");
}

void nesting_add(Nesting *nesting, const WrfAction *action, Padded line) {
    Arena *texts = &nesting->held_texts;
    Padded seconds = padded_part(line, action->seconds);
    ARRAY_RESERVE(nesting->held, nesting->held.count + 1);
    HeldAction *held = &nesting->held.items[nesting->held.count++];
    held->class = action->class;
    held->domain = action->domain;
    held->label = nesting->has_extras ? arena_copy(texts, action->label) : TEXT("");
    held->seconds = arena_copy_padded(texts, seconds);
    held->children = 0;
    held->step = 0;
    held->time = UNKNOWN;
    held->parent = NO_PARENT;
    held->is_parent = held->is_damaged = false;
    if (!padded_parse(seconds, &held->incl))
        take_unusual_time(nesting->report, held, line.text);
    if (held->class == WRF_STEP)
        add_step(nesting, action, held);
    else
        held->name = keep_name(nesting, texts, action);

    bool is_root = held->class == WRF_LOOSE ||
                   (held->domain == 1 && (held->class == WRF_STEP || held->class == WRF_INPUT));
    if (!is_root)
        ARRAY_PUSH(nesting->orphans, nesting->held.count - 1);
    if (nesting->held.count == HELD_MAX)
        diag_note(
            report_place(nesting->report),
            "%d timing lines have come without a step of domain 1, so they are put under none",
            HELD_MAX);
    if (nesting->orphans.count == 0 || nesting->held.count == HELD_MAX)
        nesting_write(nesting);
}

/* It is valid until the next is made. The parent's path must be known. */
HOT Padded path_of(Nesting *nesting, const HeldAction *held) {
    if (held->parent == NO_PARENT)
        return held->name;
    Padded above = nesting->held.items[held->parent].path;
    Buffer *path = &nesting->scratch;
    path->count = 0;
    buffer_extend_to(path, put_padded_name(buffer_room(path, above.text.len), above));
    buffer_add_byte(path, ';');
    buffer_extend_to(path, put_padded(buffer_room(path, held->name.text.len), held->name));
    return buffer_padded(path);
}

void nesting_write(Nesting *nesting) {
    Report *report = nesting->report;
    if (nesting->calls.count == 0)
        buffer_add_byte(&nesting->calls, '1');
    charge_parents(nesting);
    for (size_t i = nesting->held.count; i-- > 0;) {
        HeldAction *held = &nesting->held.items[i];
        if (held->is_parent)
            held->path = arena_copy_padded(&nesting->held_texts, path_of(nesting, held));
    }
    for (size_t i = 0; i < nesting->held.count; i++) {
        const HeldAction *held = &nesting->held.items[i];
        if (held->is_damaged)
            continue;
        report_set_step(report, held->step ? (double)held->step : UNKNOWN, held->time, true);
        if (nesting->has_extras)
            wrf_set_columns(report, held->class, held->domain, held->label);
        Padded incl = report_padded_real(report, held->seconds);
        double self =
            nesting->has_lost_action && held->step ? UNKNOWN : held->incl - held->children;
        report_write_padded_timer(
            report,
            &(PaddedTimer){0, buffer_padded(&nesting->calls), incl,
                           self == held->incl ? incl
                                              : report_padded_computed(report, self < 0 ? 0 : self),
                           held->name, path_of(nesting, held)});
    }
    nesting->held.count = nesting->orphans.count = 0;
    nesting->has_lost_action = false;
    arena_clear(&nesting->held_texts);
}

void nesting_free(Nesting *nesting) {
    ARRAY_FREE(nesting->held);
    ARRAY_FREE(nesting->orphans);
    ARRAY_FREE(nesting->domains);
    ARRAY_FREE(nesting->scratch);
    ARRAY_FREE(nesting->calls);
    arena_free(&nesting->held_texts);
    arena_free(&nesting->step_names);
    nesting->clock = (Clock){0};
}
