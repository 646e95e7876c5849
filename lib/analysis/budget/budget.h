/* Where a run's time goes. statbudget(1) gives the rules. */
#ifndef ANALYSIS_BUDGET_BUDGET_H
#define ANALYSIS_BUDGET_BUDGET_H

#include "analysis/budget/profile.h"

/* The first four are the classes. */
typedef enum {
    PART_WORK,
    PART_COMM,
    PART_IO,
    PART_DIAG,
    PART_UNTIMED,
    PART_START,
    PART_END,
    PARTS
} BudgetPart;

/* A region's seconds within a part. */
typedef struct {
    const Region *region;
    double seconds;
} Term;

enum { TERMS_MAX = 3 };

typedef struct {
    Term items[TERMS_MAX];
    size_t count;
} Terms;

typedef struct {
    const Profile *profile;
    double steps, run_s, loop_s, step_s;
    double live_s; /* loop_s, or else run_s */
    double seconds[PARTS];
    /* For work, start and end, the way down to the largest region. For the rest, the largest. */
    Terms terms[PARTS];
    Terms runners_up; /* the largest work beside that way */
} Budget;

/* Sets only the steps, the phases and the run's time. */
Budget budget_of_phases(const Profile *profile);
Budget budget_of(const Profile *profile);

/* Sets the terms of work, and the runners-up. */
void budget_find_hot_spot(Budget *budget);

/* Keeps the term if it is among the largest, or adds a step to a way down. */
void terms_rank(Terms *terms, Term term);
void terms_descend(Terms *way, Term term);

/* The region, and then each callee that has most of its caller's time. */
Terms way_down(const Profile *profile, Term top);

void budget_write(Output *out, const Budget *budget);

/* The regions that have a time, the longest first, up to NULL. The caller frees the list. */
const Region **regions_by_time(const Profile *profile);
void budget_write_regions(Output *out, const Budget *budget);

extern const char *const phase_names[PHASES], *const class_names[CLASSES];

static inline const char *region_meaning_name(const Region *region) {
    return meaning_names[region->step && region->meaning != MEANS_LOOP ? MEANS_STEP
                                                                       : region->meaning];
}

static inline double budget_pct(const Budget *budget, double seconds) {
    return 100 * quotient(seconds, budget->run_s);
}

static inline bool is_way_down(BudgetPart part) {
    return part == PART_WORK || part >= PART_START;
}

#endif
