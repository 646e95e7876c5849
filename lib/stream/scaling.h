/* The records of statscale. */
#ifndef STREAM_SCALING_H
#define STREAM_SCALING_H

#include "base/sum.h"
#include "stream/comparison.h"

/* The time on p ranks is serial + parallel / p. */
typedef struct {
    double serial, parallel;
} AmdahlFit;

static inline double amdahl_time(AmdahlFit fit, double ranks) {
    return fit.serial + quotient(fit.parallel, ranks);
}

/* A region in a run. The ranks are the region's own. */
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
    size_t largest;     /* the fastest point of those with the most ranks */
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
    ScalePoint *points; /* the regions' */
} Scaling;

/* These three compare a point with its region's first, and are unknown without a base. */
double point_speedup(const ScaledRegion *region, const ScalePoint *point);
double point_efficiency(const ScaledRegion *region, const ScalePoint *point, bool weak);
double point_lost(const ScaledRegion *region, const ScalePoint *point);

void scaling_write(Output *out, const Scaling *scaling);
void scaling_free(Scaling *scaling);

#endif
