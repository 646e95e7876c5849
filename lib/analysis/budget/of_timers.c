#include "analysis/budget/profile.h"

void path_totals_add(PathTotals *totals, const RankLoop *loop, const Tally *tally) {
    if (loop->run == totals->count) {
        ARRAY_PUSH(*totals, (RunPathTotals){.label = loop->label});
        memcpy(ARRAY_LAST(*totals).facts, loop->facts, sizeof loop->facts);
    }
    RunPathTotals *run = &totals->items[loop->run];
    ARRAY_REACH(run->totals, tally->keys.items[loop->run].keys.count - 1, (PathTotal){0});
    for (const ThreadTotal *own = tally->totals.items; own <= &ARRAY_LAST(tally->totals); own++) {
        if (own->thread != loop->first_thread)
            continue;
        PathTotal *total = &run->totals.items[own->group];
        double time = is_known(own->incl) ? own->incl : own->self;
        total->incl += own->incl;
        total->self += own->self;
        total->calls += count_as_real(own->calls);
        total->sum += time;
        total->min = total->ranks && total->min < time ? total->min : time;
        if (total->ranks++ == 0 || time > total->max.value)
            total->max = (Sample){time, loop->rank, NO_INDEX};
    }
    if (is_known(loop->wall))
        moments_add(&run->wall, (Sample){loop->wall, loop->rank, NO_INDEX});
    join_run_facts(run->facts, loop->facts);
    run->ranks++;
}

void path_totals_free(PathTotals *totals) {
    for (size_t i = 0; i < totals->count; i++)
        ARRAY_FREE(totals->items[i].totals);
    ARRAY_FREE(*totals);
}

Profile profile_of_timers(const RunPathTotals *run, const Dict *paths, Meanings *meanings) {
    Profile profile = profile_begin(run->label);
    memcpy(profile.fact, run->facts, sizeof run->facts);
    double ranks = profile.read_ranks = (double)run->ranks;
    profile.ranks = fmax(ranks, run->facts[FACT_RUN_RANKS]);
    double self = 0;
    double largest = UNKNOWN;
    bool has_overflowed = false;
    for (size_t i = 0; i < run->totals.count; i++) {
        const PathTotal *total = &run->totals.items[i];
        double own = (double)total->ranks;
        if (total->ranks == 0)
            continue;
        profile_add(&profile,
                    (RegionTimes){paths->keys.items[i], total->incl / ranks, total->self / ranks,
                                  total->min, total->sum / own, total->max.value,
                                  total->calls / own, own, total->max.rank, false});
        self += total->self / ranks;
        largest = fmax(largest, total->sum / ranks);
        has_overflowed |= !is_known(total->sum) && is_known(total->calls);
    }
    profile.run_s = run->wall.n
                        ? moments_mean(&run->wall)
                        : run_time_without_wall(self, 1, has_overflowed ? UNKNOWN : largest);
    profile_classify(&profile, meanings);
    return profile;
}
