/* From timers to groups, and from groups to summaries. */
#ifndef ANALYSIS_STATISTICS_RESULTS_H
#define ANALYSIS_STATISTICS_RESULTS_H

#include "analysis/ranks/loop.h"
#include "analysis/statistics/groups.h"
#include "stream/summary.h"

/* Statistics of timers across ranks. Each rank gives its samples as it ends, so memory follows the
 * groups and not the records. */

typedef struct {
    Groups *groups;
    Tally tally;
    /* Shares are of the total of all names' samples, whatever the groups are. A name's slowest
     * thread cannot be worked out from its paths' slowest threads, so that takes its own tally. */
    const Tally *names; /* NULL where `tally` will do */
    Tally name_tally;
} TimerStatistics;

/* These three are for a caller whose loop serves other analyses too. The first settles the metric
 * from the loop's first record, and the second follows each rank_loop_tally.  */
void timer_statistics_begin(TimerStatistics *statistics, Groups *groups, RankLoop *loop);
void timer_statistics_add_rank(TimerStatistics *statistics, const RankLoop *loop);
void timer_statistics_end(TimerStatistics *statistics);

/* The three in a loop of their own. */
void groups_read_timers(Groups *groups, Reader *reader);

/* Turns the groups of a run into summaries. */

bool statistics_header(Groups *groups, SummaryHeader *header, Remarks *remarks);

/* The rows of a run, each made when it is asked for. */
typedef struct {
    const Groups *groups;
    Run *run;
    RunSummary summary; /* all but the rows */
    double total;       /* that shares are of */
    bool adds_up;       /* the metric does */
    Buffer tail;        /* for the caller to free */
} RunRows;

/* To be called once for a run, since it adds the samples of absent ranks. */
RunRows run_rows_begin(Groups *groups, size_t run);

/* The row's tail is valid until the next. */
Summary run_rows_get(RunRows *rows, size_t group);

/* All the rows at once, in place of those two. The caller frees the result. */
RunSummary statistics_of_run(Groups *groups, size_t run);

#endif
