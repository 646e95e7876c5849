/* A coupled run: the regions that it is known by, and the layout that they show. */
#ifndef ANALYSIS_COUPLED_RUN_H
#define ANALYSIS_COUPLED_RUN_H

#include "base/diag.h"
#include "base/intern.h"
#include "base/number.h"

/* The lowest and the highest of some ranks. Both are NO_INDEX if they are not known. */
typedef struct {
    Index first, last;
} RankBounds;

#define NO_SPAN ((RankBounds){NO_INDEX, NO_INDEX})

typedef struct {
    uint32_t path; /* among the paths */
    RankBounds span;
    double mean, max, ranks, threads;
} CoupledRegion;

typedef struct {
    Text label;
    Place place;
    bool is_inclusive;              /* its metric is incl_s */
    double days, cost;              /* as the report states them, or unknown */
    double run_threads, read_ranks; /* likewise */
    bool has_threads;               /* some region ran on several threads of a rank */
    ARRAY(CoupledRegion) regions;
} CoupledRun;

typedef struct {
    Text name;
    RankBounds span;
    double ranks, threads;
    double busy_s, busy_pct, years_per_day;
    /* The ranks that busy_s is about. They are fewer where others of the component wait. */
    RankBounds busy_span;
    double busy_ranks;
} Component;

/* Neighbouring ranks that the same components use. */
typedef struct {
    RankBounds span;
    uint64_t users;   /* a bit for each of the layout's components */
    uint64_t waiters; /* those of the users whose time on these ranks is not known */
    double busy_s, idle_pct;
} RankRange;

enum { RANGE_USERS_MAX = 64 };

/* What limits the run. */
typedef enum {
    LIMIT_BUSIEST,        /* the busiest component */
    LIMIT_BUSIEST_SHARED, /* the busiest range, of which that component has only a part */
    LIMIT_RANGE,          /* the busiest range, which is not that component's */
    LIMIT_UNSURE          /* the ranges are not known, and the other components may take turns */
} Limit;

typedef struct {
    Text run;
    Component loop;
    ARRAY(Component) components; /* the busiest first; at least one */
    double days, cost;
    bool lacks_ranks;   /* only some wrote a report, so the components have more than is known */
    bool lacks_threads; /* the run has them, in unknown numbers */
    double cores;       /* that the cost is for; unknown if the report states the cost */
    ARRAY(RankRange) ranges; /* none unless each component is known to have unbroken ranks */
    size_t busiest_range, idlest_range;
    bool has_idle_range; /* the idlest is not the busiest, and has time to spare */
    Limit limit;
} Layout;

/* The span that holds both. An unknown one counts for nothing. */
static inline RankBounds span_union(RankBounds a, RankBounds b) {
    if (a.first == NO_INDEX || b.first == NO_INDEX)
        return a.first == NO_INDEX ? b : a;
    return (RankBounds){a.first < b.first ? a.first : b.first, a.last > b.last ? a.last : b.last};
}

/* What is known of the couplers' timers. No other analysis knows their names. */

/* The time loop of a model that CIME drives, as its timers name it. */
extern const char coupler_loop_name[];
bool is_coupler_loop(Text path);

/* The loops that are known, in words. */
extern const char coupled_loops[];

/* Whether it is the row for the whole run, in a report that lists only components. */
bool is_coupled_total(Text path);

/* Whether the name is that of a component's phase, or of a connector. */
bool names_component(Text name);

/* Only these regions can be a loop, a component or a connector, so the others need no memory. */
bool may_be_coupled(Text path);

typedef enum { REPORT_NONE, REPORT_TREE, REPORT_DIGEST } CoupledReport;

/* Sets the layout's loop, and adds its components, with their ranks and busy_s. Returns the kind of
 * report whose loop it found. */
CoupledReport components_find(Layout *layout, const Dict *paths, const CoupledRun *run);

#endif
