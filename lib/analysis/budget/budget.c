#include "analysis/budget/budget.h"

#include "base/print.h"

/* A step, a total or a loop with this part of the loop is no timer of its own. */
static const double whole_loop = 0.9;

static double or_zero(double seconds) {
    return is_known(seconds) ? seconds : 0;
}

void terms_rank(Terms *terms, Term term) {
    size_t place = terms->count;
    for (; place && term.seconds > terms->items[place - 1].seconds; place--)
        if (place < TERMS_MAX)
            terms->items[place] = terms->items[place - 1];
    if (place == TERMS_MAX || !(term.seconds > 0))
        return;
    terms->items[place] = term;
    terms->count += terms->count < TERMS_MAX;
}

/* A long way keeps its start and its end. */
void terms_descend(Terms *way, Term term) {
    if (way->count == TERMS_MAX)
        way->items[TERMS_MAX - 2] = way->items[--way->count];
    way->items[way->count++] = term;
}

/* Phases */

static double phase_seconds(const Profile *profile, Phase phase) {
    double sum = UNKNOWN;
    double largest = UNKNOWN;
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &profile->regions.items[i];
        if (region->phase != phase || !region->opens_phase || !has_time(region))
            continue;
        if (profile->shape == SHAPE_TREE || !is_known(region->times.incl))
            sum = or_zero(sum) + region->time;
        else
            largest = fmax(largest, region->time);
    }
    return fmax(sum, largest);
}

static double count_steps(const Profile *profile) {
    const Region *step = NULL;
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &profile->regions.items[i];
        if (region->step && region->times.calls > 0 &&
            (!step || region->step < step->step ||
             (region->step == step->step && region->time > step->time)))
            step = region;
    }
    if (is_known(profile->fact[FACT_STEPS]))
        return profile->fact[FACT_STEPS];
    return step ? round(step->times.calls) : UNKNOWN;
}

Budget budget_of_phases(const Profile *profile) {
    double start = fmax(phase_seconds(profile, PHASE_START), profile->fact[FACT_START]);
    double loop = phase_seconds(profile, PHASE_LOOP);
    double end = phase_seconds(profile, PHASE_END);
    double phases = or_zero(start) + or_zero(loop) + or_zero(end);
    Budget budget = {profile, .steps = count_steps(profile),
                     .run_s = is_known(loop) ? fmax(profile->run_s, phases)
                                             : LARGER(phases, profile->run_s),
                     .loop_s = loop};

    double rest = budget.run_s - or_zero(end);
    if (is_known(loop) && (is_known(start) || rest - loop >= 1e-6))
        start = fmax(0, rest - loop);
    else if (!is_known(loop) && (is_known(start) || is_known(end) || is_known(budget.steps)))
        budget.loop_s = rest - or_zero(start);
    budget.seconds[PART_START] = start;
    budget.seconds[PART_END] = end;
    budget.live_s = is_known(budget.loop_s) ? budget.loop_s : budget.run_s;
    budget.step_s = quotient(budget.loop_s, budget.steps);
    return budget;
}

Terms way_down(const Profile *profile, Term top) {
    Terms way = {{top}, 1};
    const Region *at = top.region;
    for (const Region *next = at + 1; next <= &ARRAY_LAST(profile->regions); next++) {
        if (next->parent != NO_PARENT && &profile->regions.items[next->parent] == at &&
            next->time > at->time / 2) {
            terms_descend(&way, (Term){next, next->time});
            at = next;
        }
    }
    return way;
}

static Terms way_into_phase(const Profile *profile, Phase phase) {
    Terms largest = {0};
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &profile->regions.items[i];
        if (region->phase == phase && region->opens_phase)
            terms_rank(&largest, (Term){region, region->time});
    }
    return largest.count ? way_down(profile, largest.items[0]) : largest;
}

/* Classes */

static void measure_class(Budget *budget, RegionClass class) {
    const Profile *profile = budget->profile;
    const Region *regions = profile->regions.items;
    bool by_self =
        profile->shape == SHAPE_TREE || (profile->shape == SHAPE_FLAT && class != CLASS_DIAG);
    Term *by_name = memory_allocate(profile->tree.names.keys.count, sizeof *by_name);
    double sum = UNKNOWN;
    Terms largest = {0};
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &regions[i];
        if (!is_live(region) || region->class != class ||
            (profile->shape != SHAPE_TREE && holds_others(region)))
            continue;
        bool opens = region->class_opener == i;
        double seconds = by_self ? region->times.self : opens * region->time;
        sum = or_zero(sum) + (by_self || region->source ? seconds : 0);
        Term *term = &by_name[tree_name_index(&profile->tree, region->class_opener)];
        *term = (Term){&regions[region->class_opener], term->seconds + seconds};
        terms_rank(&largest, (Term){region, by_self ? 0 : region->time});
    }
    for (size_t i = 0; i < profile->tree.names.keys.count; i++)
        terms_rank(&budget->terms[class], by_name[i]);
    sum = largest.count ? fmax(sum, largest.items[0].seconds) : sum;
    budget->seconds[class] = sum > budget->live_s ? budget->live_s : sum;
    free(by_name);
}

static void measure_untimed(Budget *budget) {
    const Profile *profile = budget->profile;
    bool overlaps = profile->shape == SHAPE_OVERLAPPING;
    double covered = 0;
    Terms *holders = &budget->terms[PART_UNTIMED];
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &profile->regions.items[i];
        bool is_holder = region->meaning == MEANS_TOTAL || region->meaning == MEANS_LOOP;
        double seconds = overlaps ? region->time : region->times.self;
        if (overlaps)
            is_holder = (is_holder || region->step) && seconds >= whole_loop * budget->live_s;
        if (!is_live(region))
            continue;
        if (!is_holder || (!overlaps && region->class != CLASS_WORK))
            covered += seconds;
        else if (!overlaps)
            terms_rank(holders, (Term){region, seconds});
        else if (holders->count == 0 || seconds < holders->items[0].seconds)
            *holders = (Terms){{{region, seconds}}, 1};
    }
    double untimed = as_printed(budget->live_s - covered);
    budget->seconds[PART_UNTIMED] = untimed < 0 ? 0 : untimed;
    for (size_t i = 0; i < holders->count; i++)
        holders->items[i].seconds = fmin(holders->items[i].seconds, untimed);
    holders->count *= untimed > 0;
}

Budget budget_of(const Profile *profile) {
    Budget budget = budget_of_phases(profile);
    budget.terms[PART_START] = way_into_phase(profile, PHASE_START);
    budget.terms[PART_END] = way_into_phase(profile, PHASE_END);
    measure_untimed(&budget);
    double work = budget.live_s - budget.seconds[PART_UNTIMED];
    for (RegionClass class = CLASS_COMM; class < CLASSES; class ++) {
        measure_class(&budget, class);
        work -= or_zero(budget.seconds[class]);
    }
    budget.seconds[PART_WORK] = profile->is_of_maxima ? UNKNOWN : LARGER(0, work);
    budget_find_hot_spot(&budget);
    return budget;
}
