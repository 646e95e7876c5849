/* Runs are compared by equal work: the time loop of each is scaled to one length. */
#include "analysis/budget/budget.h"
#include "analysis/compare/runs.h"

enum { CALLS_COMPARED = 10 };

/* Days that come from a log's steps are not exact. */
static const double tolerances[] = {
    [LENGTH_IN_DAYS] = 1e-3, [LENGTH_IN_STEPS] = 1e-6, [LENGTH_BY_CALLS] = 0.1 + 1e-9};

static RegionUse use_of(const Region *region) {
    if (!is_live(region))
        return USE_OUTSIDE;
    if (region->meaning == MEANS_TOTAL && region->phase != PHASE_LOOP)
        return USE_TOTAL;
    if (holds_others(region) || region->step)
        return USE_HOLDER;
    return region->class == CLASS_COMM ? USE_WAIT : USE_WORK;
}

static void classify_run(Compared *compared, ComparedRun *run, Meanings *meanings) {
    RunFacts *facts = &run->facts;
    bool is_self = text_is(compared->measure.metric, "self_s");
    Profile profile = profile_begin(facts->label);
    profile.run_s = facts->seconds;
    profile.fact[FACT_RUN_RANKS] = facts->ranks;
    profile.fact[FACT_STEPS] = facts->steps;
    profile.fact[FACT_START] = facts->start_s;
    for (const Measured *own = run->regions.items; own <= &ARRAY_LAST(run->regions); own++) {
        double time =
            compared->column == SUMMARY_SUM ? quotient(own->value, own->ranks) : own->value;
        double share = compared->samplings.items[own->region] & ONLY_MAX
                           ? 1
                           : fmin(1, quotient(own->ranks, fmin(facts->ranks, facts->read_ranks)));
        profile_add(&profile, (RegionTimes){compared->paths.keys.items[own->region],
                                            share * (is_self ? own->other : time),
                                            share * (is_self ? time : own->other), UNKNOWN, time,
                                            own->max, own->calls, own->ranks, UNKNOWN, false});
    }
    profile_classify(&profile, meanings);
    for (const Region *region = profile.regions.items;
         region < profile.regions.items + profile.regions.count; region++)
        if (has_time(region))
            compared->uses.items[dict_find(&compared->paths, region->times.path)] =
                (uint8_t)use_of(region);
    Budget budget = budget_of_phases(&profile);
    facts->steps = budget.steps;
    facts->start_s = budget.seconds[PART_START];
    facts->loop_s = budget.loop_s;
    profile_free(&profile);
}

void compared_classify(Compared *compared, Meanings *meanings) {
    Dict names = {0};
    for (size_t i = 0; i < compared->paths.keys.count; i++) {
        ARRAY_PUSH(compared->uses, USE_WORK);
        ARRAY_PUSH(compared->names,
                   (uint32_t)dict_intern(&names, path_name(compared->paths.keys.items[i])));
    }
    compared->name_count = names.keys.count;
    dict_free(&names);
    compared->has_loops = true;
    for (ComparedRun *run = compared->runs.items; run <= &ARRAY_LAST(compared->runs); run++) {
        if (is_timer_time(compared->measure.metric))
            classify_run(compared, run, meanings);
        compared->has_loops &= run->facts.loop_s > 0;
        compared->sizes_are_cores |=
            fmax(1, run->facts.threads) != fmax(1, compared->runs.items[0].facts.threads);
    }
    for (ComparedRun *run = compared->runs.items; run <= &ARRAY_LAST(compared->runs); run++)
        run->facts.size =
            run->facts.ranks * (compared->sizes_are_cores ? fmax(1, run->facts.threads) : 1);
}

bool is_mostly_shared(const Compared *compared, const ComparedRun *run, const ComparedRun *other) {
    bool *is_shared = memory_allocate(compared->name_count, sizeof *is_shared);
    for (size_t i = 0; i < other->regions.count; i++)
        is_shared[compared->names.items[other->regions.items[i].region]] = true;
    bool is_incl = text_is(compared->measure.metric, "incl_s");
    double balance = 0;
    bool shares_any = false;
    for (const Measured *own = run->regions.items; own <= &ARRAY_LAST(run->regions); own++) {
        RegionUse use = compared->uses.items[own->region];
        bool has = is_shared[compared->names.items[own->region]];
        double seconds = is_incl && is_known(own->other) ? own->other : own->value;
        if (use != USE_TOTAL && (use != USE_HOLDER || !is_incl || is_known(own->other)))
            balance += (has ? 1 : -1) * fmax(0, seconds);
        shares_any |= has;
    }
    free(is_shared);
    return shares_any && balance >= 0 && run->facts.is_part == other->facts.is_part;
}

/* Lengths */

COMPARISON(largest_first, Measured) {
    return THEN(falling_order(a->value, b->value), ORDER(a->region, b->region));
}

/* `calls` has room for each region, and is all 0 before and after. */
static double ratio_of_calls(const ComparedRun *run, const Measured largest[], size_t count,
                             double calls[]) {
    double ratios[CALLS_COMPARED];
    size_t found = 0;
    for (const Measured *own = run->regions.items; own <= &ARRAY_LAST(run->regions); own++)
        calls[own->region] = own->calls;
    for (size_t i = 0; i < count && found < CALLS_COMPARED; i++)
        if (calls[largest[i].region] > 0 && largest[i].calls > 0)
            ratios[found++] = calls[largest[i].region] / largest[i].calls;
    for (const Measured *own = run->regions.items; own <= &ARRAY_LAST(run->regions); own++)
        calls[own->region] = 0;
    return median_of(ratios, found);
}

static void scale_run(const Compared *compared, ComparedRun *run, double factor) {
    RunFacts *facts = &run->facts;
    double loop = is_known(facts->loop_s) ? facts->loop_s : facts->seconds;
    for (Measured *own = run->regions.items; own <= &ARRAY_LAST(run->regions); own++) {
        RegionUse use = compared->uses.items[own->region];
        double most = loop * (compared->column == SUMMARY_SUM ? own->ranks : 1);
        double part = use == USE_TOTAL ? fmin(1, quotient(most, own->value)) : use != USE_OUTSIDE;
        own->value *= 1 + part * (factor - 1);
        own->max *= 1 + part * (factor - 1);
    }
    bool holds_both =
        !facts->is_largest_region || !(facts->seconds < 0.99 * (facts->start_s + loop));
    facts->seconds =
        holds_both ? facts->seconds + (factor - 1) * loop : fmax(facts->start_s, factor * loop);
    facts->loop_s *= factor;
    run->loop *= factor;
}

void compared_equalise(Compared *compared, CompareOptions options, Remarks *remarks) {
    if (!is_timer_time(compared->measure.metric))
        return;
    const ComparedRun *model = &ARRAY_LAST(compared->runs);
    for (size_t i = compared->runs.count; options.to_smallest && i-- > 0;)
        model = compared->runs.items[i].facts.size <= model->facts.size ? &compared->runs.items[i]
                                                                        : model;
    size_t count = model->regions.count;
    Measured *largest = memcpy(memory_allocate(count, sizeof *largest), model->regions.items,
                               count * sizeof *largest);
    qsort(largest, count, sizeof *largest, largest_first);
    double *calls = memory_allocate(compared->paths.keys.count, sizeof *calls);

    for (ComparedRun *run = compared->runs.items; run <= &ARRAY_LAST(compared->runs); run++) {
        const RunFacts *other = &model->facts;
        Lengths found = {LENGTH_IN_DAYS,     run->facts.days, other->days,
                         run->facts.seconds, other->seconds,  false};
        if (!(found.own > 0 && found.other > 0))
            found = (Lengths){LENGTH_IN_STEPS, run->facts.steps, other->steps,
                              found.own_s,     found.other_s,    false};
        if (!(found.own > 0 && found.other > 0))
            found =
                (Lengths){LENGTH_BY_CALLS, ratio_of_calls(run, largest, count, calls), .other = 1};
        /* Threads that run timers multiply a rank's calls. */
        double threads = fmax(1, run->facts.threads) / fmax(1, other->threads);
        if (found.sign == LENGTH_BY_CALLS && threads != 1 && found.own >= fmin(1, threads) &&
            found.own <= fmax(1, threads))
            continue;
        if (!(fabs(found.own / found.other - 1) > tolerances[found.sign]))
            continue;
        found.is_scaled = found.sign != LENGTH_BY_CALLS && !options.is_unscaled;
        run->facts.lengths = found;
        if (found.is_scaled) {
            scale_run(compared, run, found.other / found.own);
            add_note(remarks, NOWHERE,
                     "the runs differ in length, so their time loops are scaled to the %.10g %s of "
                     "'%.*s'; --unscaled compares the seconds as they are",
                     found.other, found.sign == LENGTH_IN_DAYS ? "days" : "steps",
                     LABEL_SHOWN(other->label));
        } else if (found.sign == LENGTH_BY_CALLS) {
            add_note(remarks, NOWHERE,
                     "the work differs: run '%.*s' has %.3g times the calls per rank of '%.*s'; if "
                     "the runs differ in length, compare them by the step with --per NAME",
                     LABEL_SHOWN(run->facts.label), found.own, LABEL_SHOWN(other->label));
        }
    }
    free(calls);
    free(largest);
}
