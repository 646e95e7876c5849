/* One run's regions with what each means, from timers or from a summary. statbudget(1) gives the
 * rules. */
#ifndef ANALYSIS_BUDGET_PROFILE_H
#define ANALYSIS_BUDGET_PROFILE_H

#include "analysis/meanings/meanings.h"
#include "analysis/ranks/loop.h"
#include "analysis/statistics/moments.h"
#include "stream/summary.h"
#include "stream/tree.h"

typedef enum { PHASE_NONE, PHASE_START, PHASE_LOOP, PHASE_END, PHASES } Phase;
typedef enum { CLASS_WORK, CLASS_COMM, CLASS_IO, CLASS_DIAG, CLASSES } RegionClass;

/* A tree and a flat run have all their self times. The times of any other overlap. */
typedef enum { SHAPE_TREE, SHAPE_FLAT, SHAPE_OVERLAPPING } Shape;

typedef struct {
    Text path;                    /* empty for a caller that has no time of its own */
    double incl, self;            /* spread over all the run's ranks */
    double min, mean, max, calls; /* over the ranks that have the region */
    double ranks, max_rank;
    bool is_rough; /* the mean and the min come from rounded shares */
} RegionTimes;

typedef struct {
    RegionTimes times;
    double time;   /* with callees if that is known, and else without */
    size_t parent; /* or NO_PARENT */
    size_t depth;
    bool has_callees;

    Meaning meaning;
    const MeaningRow *source, *step; /* the rows of the table that say so, or NULL */
    Phase phase;
    RegionClass class;
    bool opens_phase;
    size_t class_opener; /* the region at which its class began */
    bool may_wait;       /* set by a caller that finds this work to hold a wait */
} Region;

typedef struct {
    Text run, code;
    double ranks, read_ranks, run_s; /* as the stream has them */
    double fact[RUN_FACTS];
    Shape shape;
    bool is_of_maxima, is_of_self_times; /* which the min, mean and max are of */
    Tree tree;
    ARRAY(Region) regions; /* by node of the tree, so callers come first */
} Profile;

/* The profile holds on to the path's text. A path that comes again is added up. */
Profile profile_begin(Text run);
void profile_add(Profile *profile, RegionTimes times);
void profile_classify(Profile *profile, Meanings *meanings);
void profile_free(Profile *profile);

/* All those steps. The profile holds on to the summary's label and paths. */
Profile profile_of_summary(const RunSummary *summary, Meanings *meanings);

/* Refuses a tree that is bottom-up, as treeinvert makes it. */
bool profile_check(Profile *profile, Remarks *remarks);

static inline bool has_time(const Region *region) {
    return is_known(region->time);
}

static inline bool is_live(const Region *region) {
    return has_time(region) && region->phase != PHASE_START && region->phase != PHASE_END;
}

/* Whether it stands for the regions that it holds, and so is nothing to tune. */
static inline bool holds_others(const Region *region) {
    return region->meaning == MEANS_TOTAL || region->meaning == MEANS_LOOP ||
           region->meaning == MEANS_SOLVE || region->meaning == MEANS_ITER;
}

static inline bool is_live_work(const Region *region) {
    return is_live(region) && region->class == CLASS_WORK;
}

/* Whether its time is one that tuning could lower. */
static inline bool is_tunable(const Region *region) {
    return is_live_work(region) && !region->step && !holds_others(region) && !region->may_wait;
}

/* Profiles of timers, which take each rank's lowest thread */

typedef struct {
    double incl, self, calls;
    double sum, min; /* of the time */
    Sample max;
    size_t ranks;
} PathTotal;

typedef struct {
    Text label;
    ARRAY(PathTotal) totals; /* by the tally's group */
    Moments wall;
    size_t ranks;
    double facts[RUN_FACTS];
} RunPathTotals;

typedef ARRAY(RunPathTotals) PathTotals;

/* Adds the loop's rank from a tally by path. */
void path_totals_add(PathTotals *totals, const RankLoop *loop, const Tally *tally);
void path_totals_free(PathTotals *totals);

/* The paths are the tally's keys for that run. */
Profile profile_of_timers(const RunPathTotals *run, const Dict *paths, Meanings *meanings);

#endif
