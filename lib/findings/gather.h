/* One pass over a stream that feeds every analysis which applies to its kind. */
#ifndef FINDINGS_GATHER_H
#define FINDINGS_GATHER_H

#include "analysis/balance/matrix.h"
#include "analysis/budget/profile.h"
#include "analysis/coupled/coupled.h"
#include "analysis/messages/blame.h"
#include "analysis/statistics/groups.h"
#include "analysis/statistics/summary_store.h"

/* The extra columns of timers that a report reads. */
#define GATHERED_COLUMNS                                                                           \
    "rss_mb overhead_pct host call_min call_max step model_time time_unit event idle_s"

typedef struct {
    Grouping grouping;
    Groups groups;
} Grouped;

/* What each rank says of itself. */
typedef struct {
    Moments memory;   /* in megabytes */
    Moments overhead; /* the profiler's own cost, in percent */
} RankFacts;

/* It points into itself, and so must not be moved. */
typedef struct {
    Kind kind;
    size_t runs;
    bool has_self;            /* every record has a self time */
    bool is_compared_by_self; /* as no run is a tree */
    Coupled coupled;
    Remarks unshown; /* these speak of the filters' options; the report has words of its own */

    /* From timers */
    RankLoop loop;
    Grouped names, paths, threads;
    RankMatrix matrix;
    PathTotals totals;
    ARRAY(RankFacts) rank_facts; /* by run */

    /* From summaries */
    SummaryStore store;
    ARRAY(RunSummary) unpacked; /* by run: the first few, and the last that was used */
    size_t unpacked_rows, last_unpacked;

    /* From messages */
    Grouped subtypes, traffic;
    Delays delays;
} Gathered;

/* Reads the whole stream. It must be of timers, summaries of times, or messages. */
void gather(Gathered *gathered, Reader *reader, Meanings *meanings);

/* A run's regions as treemerge gives them. The caller frees the result, here and below. */
RunSummary gathered_paths(Gathered *gathered, size_t run);

/* The same as statsum gives them or, without self times, as treemerge does. */
RunSummary gathered_regions(Gathered *gathered, size_t run);

/* The same with their meanings. */
Profile gathered_profile(Gathered *gathered, size_t run, Meanings *meanings);

/* The bytes of each subtype of message. */
RunSummary gathered_traffic(Gathered *gathered, size_t run);

void gathered_free(Gathered *gathered);

#endif
