/* The region of work to tune: the largest, and then the one within it that has most of its time. */
#include "analysis/budget/budget.h"
#include "base/print.h"

COMPARISON(compare_candidates, Term) {
    int order =
        THEN(falling_order(a->seconds, b->seconds), ORDER(a->region->depth, b->region->depth));
    return THEN(order, text_compare(a->region->times.path, b->region->times.path));
}

/* What lies at and below a region. */
typedef struct {
    double work;  /* self time */
    double other; /* the largest time of another class */
} Below;

static Below *sum_below(const Profile *profile) {
    Below *below = memory_allocate(profile->regions.count, sizeof *below);
    for (size_t i = profile->regions.count; i-- > 0;) {
        const Region *region = &profile->regions.items[i];
        if (is_live_work(region) && !region->may_wait)
            below[i].work += region->times.self;
        else if (is_live(region))
            below[i].other = fmax(below[i].other, region->time);
        if (region->parent != NO_PARENT) {
            below[region->parent].work += below[i].work;
            below[region->parent].other = fmax(below[region->parent].other, below[i].other);
        }
    }
    return below;
}

typedef ARRAY(Term) Candidates;

/* Where times overlap, a region must not be offered if most of it may be of another class. */
static Candidates find_candidates(const Budget *budget) {
    const Profile *profile = budget->profile;
    Below *below = sum_below(profile);
    double other = 0;
    for (size_t i = 0; i < profile->regions.count; i++)
        other = fmax(other, below[i].other);
    Candidates candidates = {0};
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &profile->regions.items[i];
        bool overlaps = profile->shape == SHAPE_OVERLAPPING;
        double within = other + region->time > budget->live_s ? other : below[i].other;
        if (is_tunable(region) && !(overlaps && within > region->time / 2))
            ARRAY_PUSH(candidates,
                       (Term){region, as_printed(overlaps ? region->time : below[i].work)});
    }
    free(below);
    ARRAY_SORT(candidates, compare_candidates);
    return candidates;
}

static bool is_inside(const Budget *budget, Term inner, Term outer) {
    const Profile *profile = budget->profile;
    return path_is_under(inner.region->times.path, outer.region->times.path) ||
           (profile->shape == SHAPE_OVERLAPPING && !profile->is_of_maxima &&
            inner.seconds + outer.seconds > budget->live_s);
}

static bool is_related(const Terms *terms, Term term) {
    for (size_t i = 0; i < terms->count; i++) {
        Text path = terms->items[i].region->times.path;
        if (path_is_under(term.region->times.path, path) ||
            path_is_under(path, term.region->times.path))
            return true;
    }
    return false;
}

void budget_find_hot_spot(Budget *budget) {
    Candidates candidates = find_candidates(budget);
    Terms way = {0};
    size_t last = 0;
    for (size_t i = 0; i < candidates.count && candidates.items[i].seconds > 0; i++) {
        Term next = candidates.items[i];
        if (i == 0 || (next.seconds > candidates.items[last].seconds / 2 &&
                       is_inside(budget, next, candidates.items[last]))) {
            terms_descend(&way, next);
            last = i;
        }
    }
    budget->terms[PART_WORK] = way;
    budget->runners_up = (Terms){0};
    for (size_t i = 0; i < candidates.count && budget->runners_up.count < TERMS_MAX - 1; i++) {
        Term next = candidates.items[i];
        Terms end = {{candidates.items[last]}, 1};
        bool holds_end = i < last && is_inside(budget, end.items[0], next);
        if (i != last && !holds_end && !is_related(&end, next) &&
            !is_related(&budget->runners_up, next))
            terms_rank(&budget->runners_up, next);
    }
    ARRAY_FREE(candidates);
}
