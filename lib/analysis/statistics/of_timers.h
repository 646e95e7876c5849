/* Statistics of timers across ranks. Each rank gives its samples as it ends, so memory follows the
 * groups and not the records. */
#ifndef ANALYSIS_STATISTICS_OF_TIMERS_H
#define ANALYSIS_STATISTICS_OF_TIMERS_H

#include "analysis/ranks/loop.h"
#include "analysis/statistics/groups.h"

typedef struct {
    Groups *groups;
    Tally tally;
    /* Shares are of the total of all names' samples, whatever the groups are. A name's slowest
     * thread cannot be worked out from its paths' slowest threads, so that takes its own tally. */
    const Tally *names; /* NULL where `tally` will do */
    Tally name_tally;
} TimerStatistics;

/* These three are for a caller whose loop serves other analyses too. The first settles the metric
 * from the loop's first record, and the second follows each rank_loop_tally. `names` is a tally by
 * name that the loop already has, or NULL. */
void timer_statistics_begin(TimerStatistics *statistics, Groups *groups, RankLoop *loop,
                            const Tally *names);
void timer_statistics_add_rank(TimerStatistics *statistics, const RankLoop *loop);
void timer_statistics_end(TimerStatistics *statistics);

/* The three in a loop of their own. */
void groups_read_timers(Groups *groups, Reader *reader);

#endif
