/* Finds the innermost region that holds most of a change. Regions go by their names, so that a new
 * name for a caller changes nothing below it. */
#include "analysis/compare/runs.h"

static const double most_of_change = 0.6;

typedef struct {
    double value, max;
    const Measured *largest; /* of the regions of that name; NULL if there is none */
} Named;

static Named *add_by_name(const Compared *compared, const ComparedRun *run) {
    Named *names = memory_allocate(compared->name_count, sizeof *names);
    for (const Measured *own = run->regions.items; own <= &ARRAY_LAST(run->regions); own++) {
        Named *name = &names[compared->names.items[own->region]];
        if (compared->uses.items[own->region] > USE_WAIT)
            continue;
        name->value += own->value;
        name->max += own->max;
        name->largest = name->largest && !(own->value > name->largest->value) ? name->largest : own;
    }
    return names;
}

/* A new name that takes about as long as names that have gone is taken for one of those. */
static void pass_over_renamed(Named before[], Named after[], size_t count) {
    double gone = 0;
    double come = 0;
    for (size_t i = 0; i < count; i++) {
        gone += after[i].largest ? 0 : fmax(0, before[i].value);
        come += before[i].largest ? 0 : fmax(0, after[i].value);
    }
    for (size_t i = 0; i < count; i++)
        if (before[i].largest ? !after[i].largest && come >= before[i].value / 2
                              : gone >= after[i].value / 2)
            before[i].value = before[i].max = UNKNOWN;
}

/* Of the names whose rise reaches the least, the one with the least time; or NOT_FOUND. */
static size_t innermost(const Compared *compared, const Named after[], const double rises[],
                        double least) {
    size_t found = NOT_FOUND;
    for (size_t i = 0; i < compared->name_count; i++)
        if (rises[i] > 0 && rises[i] >= least &&
            (found == NOT_FOUND || after[i].value <= after[found].value))
            found = i;
    return found;
}

/* Ranks wait for work whose slowest ranks rose by more than its mean, or that has ranks of its own.
 */
static size_t awaited_work(const Compared *compared, const RunFacts *run, const Named before[],
                           const Named after[], double rises[], double wait) {
    double largest = fabs(wait);
    for (size_t i = 0; i < compared->name_count; i++) {
        const Measured *own = after[i].largest;
        double rise = copysign(1, wait) * (after[i].max - before[i].max);
        bool is_awaited = own && compared->uses.items[own->region] == USE_WORK &&
                          (own->ranks < fmin(run->ranks, run->read_ranks) || rise > 1.5 * rises[i]);
        rises[i] = is_awaited ? rise : 0;
        largest = fmax(largest, rises[i]);
    }
    return innermost(compared, after, rises, most_of_change * largest);
}

Culprit find_culprit(const Compared *compared, const ComparedRun *base, const ComparedRun *run,
                     double change, bool by_size) {
    Named *before = add_by_name(compared, base);
    Named *after = add_by_name(compared, run);
    double *rises = memory_allocate(compared->name_count, sizeof *rises);
    double largest = 0;
    pass_over_renamed(before, after, compared->name_count);
    for (size_t i = 0; i < compared->name_count; i++) {
        if (by_size && before[i].largest && after[i].largest) {
            double part = quotient(region_size(&base->facts, before[i].largest),
                                   region_size(&run->facts, after[i].largest));
            part = is_known(part) ? part : base->facts.size / run->facts.size;
            before[i].value *= part;
            before[i].max *= part;
        }
        rises[i] = copysign(1, change) * (after[i].value - before[i].value);
        largest = fmax(largest, rises[i]);
    }
    Culprit culprit = {.has_most = largest >= most_of_change * fabs(change)};
    size_t name = innermost(compared, after, rises,
                            fmin(largest, most_of_change * fmax(largest, fabs(change))));
    if (name != NOT_FOUND) {
        size_t region = (after[name].largest ? after : before)[name].largest->region;
        culprit =
            (Culprit){compared->paths.keys.items[region], before[name].value, after[name].value,
                      culprit.has_most, .is_wait = compared->uses.items[region] == USE_WAIT};
    }
    size_t work = culprit.is_wait ? awaited_work(compared, &run->facts, before, after, rises,
                                                 copysign(fmin(rises[name], fabs(change)), change))
                                  : NOT_FOUND;
    if (work != NOT_FOUND)
        culprit = (Culprit){compared->paths.keys.items[after[work].largest->region],
                            before[work].max,
                            after[work].max,
                            culprit.has_most,
                            true,
                            .wait = culprit.path};
    name = work == NOT_FOUND ? name : work;
    if (name != NOT_FOUND && before[name].largest && after[name].largest) {
        culprit.ranks_before = before[name].largest->ranks;
        culprit.ranks_after = after[name].largest->ranks;
    }
    free(before);
    free(after);
    free(rises);
    return culprit;
}
