/* Finds dear steps that come at regular intervals. */
#include "analysis/steps/steps.h"

enum { NEIGHBOURS = 4, GAPS_TRIED = 10, MONTH = 30, MONTH_MIN = 28, MONTH_MAX = 31 };

typedef struct {
    TimedStep *steps;
    size_t count;
    const StepIndexes *dear;
    bool by_clock; /* the steps differ in length, so their places are model times */
    bool is_daily;
} Places;

typedef struct {
    double length;
    size_t count;
} Gap;

typedef ARRAY(Gap) Gaps;

static double place_of(const Places *places, size_t step) {
    return places->by_clock ? places->steps[step].time : (double)step;
}

static Places places_of(Series *series, bool has_calendar, const StepIndexes *dear) {
    Places places = {series->steps.items, series->steps.count, .dear = dear};
    double shortest = INFINITY;
    double longest = 0;
    for (size_t i = 1; has_calendar && i < places.count; i++) {
        double length = places.steps[i].time - places.steps[i - 1].time;
        shortest = length > 0 ? SMALLER(shortest, length) : 0;
        longest = LARGER(length, longest);
    }
    places.by_clock = shortest > 0 && longest - shortest > 1;
    places.is_daily = shortest == SECONDS_A_DAY && longest == SECONDS_A_DAY;
    return places;
}

static bool is_month(const Places *places, double gap) {
    return places->is_daily && gap >= MONTH_MIN && gap <= MONTH_MAX;
}

COMPARISON(commonest_first, Gap) {
    return THEN(ORDER(b->count, a->count), ORDER(a->length, b->length));
}

COMPARISON(shortest_first, Gap) {
    return ORDER(a->length, b->length);
}

static Gaps commonest_gaps(const Places *places) {
    const StepIndexes *dear = places->dear;
    Gaps gaps = {0};
    IdMap lengths = {0};
    for (size_t i = 0; i < dear->count; i++) {
        for (size_t k = i + 1; k < dear->count && k <= i + NEIGHBOURS; k++) {
            double length = place_of(places, dear->items[k]) - place_of(places, dear->items[i]);
            length = places->by_clock ? 60 * floor(fmin(length, 1e15) / 60 + 1e-9) : length;
            size_t gap = idmap_intern(&lengths, (uint64_t)length);
            ARRAY_REACH(gaps, gap, (Gap){length, 0});
            gaps.items[gap].count++;
        }
    }
    idmap_free(&lengths);
    ARRAY_SORT(gaps, commonest_first);
    gaps.count = SMALLER(gaps.count, GAPS_TRIED);
    ARRAY_SORT(gaps, shortest_first);
    return gaps;
}

/* A pair is a dear step and the first step a gap after it, if that is dear too. This marks the
 * steps in pairs, and no others. */
static bool is_period(const Places *places, double gap) {
    const StepIndexes *dear = places->dear;
    bool by_months = is_month(places, gap);
    double pairs = 0;
    double paired = 0;
    for (size_t i = 0; i < dear->count; i++)
        places->steps[dear->items[i]].is_taken = false;
    for (size_t i = 0, next = 0; i < dear->count; i++) {
        double start = place_of(places, dear->items[i]);
        double due = start + (by_months ? MONTH_MIN : gap) - 1e-6;
        while (next < dear->count && place_of(places, dear->items[next]) < due)
            next++;
        size_t second = next < dear->count ? dear->items[next] : 0;
        if (second && (by_months ? is_month(places, (double)second - start)
                                 : place_of(places, second - 1) < due)) {
            places->steps[dear->items[i]].is_taken = places->steps[second].is_taken = true;
            pairs++;
        }
        paired += places->steps[dear->items[i]].is_taken;
    }
    double span = place_of(places, places->count - 1) - place_of(places, 0);
    double by_chance = (double)dear->count * (double)dear->count / (double)places->count;
    return pairs >= 3 && 10 * pairs >= 7 * floor(span / (by_months ? MONTH : gap)) &&
           pairs >= by_chance + 4 * sqrt(by_chance) && paired <= 1.5 * pairs;
}

bool find_period(Period *period, Series *series, bool has_calendar, const StepIndexes *dear) {
    Places places = places_of(series, has_calendar, dear);
    double intervals = (double)places.count - 1;
    double mean_step = (place_of(&places, places.count - 1) - place_of(&places, 0)) / intervals;
    Gaps gaps = commonest_gaps(&places);
    Gap best = {0};
    double longest = INFINITY;
    for (size_t i = 0; i < gaps.count && gaps.items[i].length <= longest; i++) {
        Gap gap = gaps.items[i];
        if (gap.length < 2 * mean_step || gap.count <= best.count ||
            !is_period(&places, gap.length))
            continue;
        longest = fmin(longest, 1.1 * gap.length);
        best = gap;
    }
    ARRAY_FREE(gaps);
    for (size_t i = 0; i < dear->count; i++)
        places.steps[dear->items[i]].is_taken = false;
    if (best.count == 0)
        return false;

    bool is_monthly = is_month(&places, best.length);
    double gap = is_monthly ? MONTH : best.length;
    double step_length = (ARRAY_LAST(series->steps).time - places.steps[0].time) / intervals;
    *period = places.by_clock
                  ? (Period){UNKNOWN, gap, false}
                  : (Period){gap, has_calendar && step_length > 0 ? gap * step_length : UNKNOWN,
                             is_monthly};
    return is_period(&places, gap);
}
