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
    double pes_per_rank;  /* where ESMF runs threads; `ranks` then counts PEs, as a layout does */
    RankBounds witnesses; /* the ranks of the extremes, which are among its own */
    bool is_data;         /* it only reads an atmosphere from files */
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
    CoupledRegion main; /* its largest phase */
} Component;

/* Neighbouring ranks that the same components use. */
typedef struct {
    RankBounds span;
    uint64_t users;   /* a bit for each of the layout's components */
    uint64_t waiters; /* those of the users whose time on these ranks is not known */
    double busy_s, idle_pct;
} RankRange;

enum { RANGE_USERS_MAX = 64 };

/* Components that take turns make a lane, which is known by the number of its head. The other
 * members make its sub-lanes. statlayout(1) gives the rules. */
typedef struct {
    size_t next, first_sub; /* the next lane beside it, and its first sub-lane; or NOT_FOUND */
    double first, ranks;    /* of the head; the first rank may be inferred */
    double factor;          /* for its exchange with other top lanes */
} Lane;

/* What limits the run. */
typedef enum {
    LIMIT_UNMODELLED, /* the ranks are unknown, or have gaps */
    LIMIT_CHAIN,
    LIMIT_WAITING, /* between the components */
    LIMIT_OVERLAP  /* their times include waiting for each other */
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

    size_t members;  /* of an ensemble, of which this is the slowest; else 1 */
    bool is_of_cime; /* CIME's settings make its layout */
    Limit limit;
    Lane lanes[RANGE_USERS_MAX];
    size_t first_lane;
    double model_s;              /* the time of the longest top lane */
    uint64_t chain, near_chains; /* the components of that, and of lanes that are nearly as long */
} Layout;

static inline double component_ranks(const Component *component) {
    return component->ranks / component->main.pes_per_rank;
}

/* Sets the shares and the years a day, from the times. */
void set_rates(Layout *layout);

/* Sets the layout's lanes and its limit. */
void find_lanes(Layout *layout);

/* A lane's time if the components take these seconds, and the longest of its own and those after
 * it. */
double lane_time(const Layout *layout, size_t lane, const double seconds[]);
double lanes_time(const Layout *layout, size_t lane, const double seconds[]);

/* A component whose slowest rank holds up the run, and what balancing it gains; or NULL. */
const Component *most_uneven_component(const Layout *layout, double *gain_s);

static inline bool is_unbroken(RankBounds span, double ranks) {
    return span.first != NO_INDEX && (double)span.last - span.first + 1 == ranks;
}

static inline size_t count_bits(uint64_t bits) {
    size_t count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* The span that holds both. An unknown one counts for nothing. */
static inline RankBounds span_union(RankBounds a, RankBounds b) {
    if (a.first == NO_INDEX || b.first == NO_INDEX)
        return a.first == NO_INDEX ? b : a;
    return (RankBounds){SMALLER(a.first, b.first), LARGER(a.last, b.last)};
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

/* Whether the name is all capitals and digits, as those of CIME's components are. */
bool is_capitals(Text name);

#endif
