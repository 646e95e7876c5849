/* The records of statlayout. */
#ifndef STREAM_LAYOUT_H
#define STREAM_LAYOUT_H

#include "base/number.h"
#include "base/output.h"

/* The lowest and the highest of some ranks. Both are NO_INDEX if they are not known. */
typedef struct {
    Index first, last;
} RankBounds;

#define NO_SPAN ((RankBounds){NO_INDEX, NO_INDEX})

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

typedef struct {
    Text run;
    Component loop;
    ARRAY(Component) components; /* the busiest first; at least one */
    double days, cost;
    double cores;            /* that the cost is for; unknown if the report states the cost */
    ARRAY(RankRange) ranges; /* none unless each component is known to have unbroken ranks */
    size_t busiest_range;
} Layout;

/* The busiest range, unless another is idle for longer. The layout has ranges. */
const RankRange *layout_idlest_range(const Layout *layout);

/* The header is the caller's to write. */
void layout_write(Output *out, const Layout *layout);

void layout_free(Layout *layout);

#endif
