/* How each region scales, against its time in the smallest run. */
#ifndef ANALYSIS_COMPARE_SCALE_H
#define ANALYSIS_COMPARE_SCALE_H

#include "analysis/compare/runs.h"

/* The time on p ranks is serial + parallel / p. */
typedef struct {
    double serial, parallel;
} AmdahlFit;

static inline double amdahl_time(AmdahlFit fit, double ranks) {
    return fit.serial + quotient(fit.parallel, ranks);
}

/* A region in a run. The ranks are the region's own, in the unit of the runs' sizes. */
typedef struct {
    uint32_t run;
    uint32_t column; /* of a table */
    double ranks, value;
} ScalePoint;

typedef struct {
    Text path;
    ScalePoint *points; /* smallest first */
    size_t count;
    bool has_base;      /* the first point is from a run of the smallest size */
    size_t largest;     /* the last point of those with the most ranks */
    AmdahlFit fit;      /* unknown unless it was asked for */
    double holdout_pct; /* likewise */
} ScaledRegion;

typedef struct {
    Measure measure;
    bool weak;
    bool has_repeats; /* some runs are of one size */
    bool has_fit, is_by_loss;
    double predicted_ranks; /* or unknown */
    double largest_value;
    ARRAY(RunFacts) runs; /* smallest first */
    /* For each column of a table, a run of its size. A size has several columns if its runs give
     * some region different numbers of ranks. */
    ARRAY(size_t) columns;
    ARRAY(ScaledRegion) regions;
    size_t all_regions; /* before any were dropped */
    size_t most_lost;   /* the region that loses the most at its largest size, or NOT_FOUND */
    const char *unit;   /* of the sizes: "rank" or "core" */

    /* The time loop, or else the run. It has a point for each size, or none. */
    ScaledRegion whole;
    bool is_of_loop;
    size_t efficient;   /* the largest of its points that is efficient enough */
    size_t gaining;     /* the point beyond which a doubling gains little */
    Culprit culprit;    /* of its loss */
    ScalePoint *points; /* the regions' */
} Scaling;

enum { EFFICIENT_PCT = 70, GAINING_PCT = 15 };

/* All zeros is strong scaling of every region, without a fit. */
typedef struct {
    bool weak, fit;
    bool of_loop; /* only the regions in the time loop are kept, after a row for all of it */

    bool by_loss;           /* the regions are ordered by their loss, and not by their time */
    size_t predicted_ranks; /* 0 for none; it needs `fit` */
    size_t top;             /* 0 for no limit */
} ScaleOptions;

/* Puts the runs in order of size. The caller frees the result with scaling_free, also after a
 * refusal. The result's texts belong to `compared`. */
bool scale_runs(Scaling *scaling, Compared *compared, ScaleOptions options, Remarks *remarks);

/* These three compare a point with its region's first, and are unknown without a base. */
double point_speedup(const ScaledRegion *region, const ScalePoint *point);
double point_efficiency(const ScaledRegion *region, const ScalePoint *point, bool weak);
double point_lost(const ScaledRegion *region, const ScalePoint *point);

/* The percentage of the time that a doubling gains, between a point and the next. */
double doubling_gain(const ScalePoint *point);

/* The seconds that start-up takes more on the largest size, if they are a twentieth of the loop. */
static inline double start_up_growth(const Scaling *scaling) {
    const ScalePoint *largest = &scaling->whole.points[scaling->whole.largest];
    double rise = scaling->runs.items[largest->run].start_s -
                  scaling->runs.items[scaling->whole.points[0].run].start_s;
    return scaling->is_of_loop && rise > largest->value / 20 ? rise : 0;
}

/* Caches seldom explain an efficiency of 150%, nor messages one of 1%, or three times the time. */
static inline bool seems_one_problem(const Scaling *scaling) {
    const ScalePoint *largest = &scaling->whole.points[scaling->whole.largest];
    double efficiency = point_efficiency(&scaling->whole, largest, scaling->weak);
    return efficiency <= 1.5 && efficiency >= 0.01 &&
           point_speedup(&scaling->whole, largest) >= 1.0 / 3;
}

void scaling_write(Output *out, const Scaling *scaling);
void scaling_free(Scaling *scaling);

/* The fit of least squared relative error, among those with neither term below 0.
 * It is unknown for fewer than three points. Their ranks differ, and all numbers are above 0. */
AmdahlFit fit_amdahl(const ScalePoint points[], size_t count);

#endif
