/* The runs that are compared. */
#ifndef ANALYSIS_COMPARE_RUNS_H
#define ANALYSIS_COMPARE_RUNS_H

#include "analysis/balance/run.h"
#include "analysis/meanings/meanings.h"
#include "stream/summary.h"

/* Tells the runs of a stream apart. A run in a later file is another run, whatever its label. */

typedef struct {
    Dict labels; /* one for each run, and all different */

    size_t file;      /* the one being read */
    Dict file_labels; /* as that file gives them */
    size_t first_run; /* of that file */
    size_t last_run;  /* that of the record before, in that file */
} RunIndex;

/* The number of the run to which the reader's record belongs. New runs count up from 0. */
size_t run_index_of(RunIndex *index, const Reader *reader);

/* Adds a run, and returns its label. If that is taken, the run is called by `other`. */
Text run_index_add(RunIndex *index, Text label, Text other);

void run_index_free(RunIndex *index);

/* The summaries of several runs, reduced to one statistic for each region:
 *
 *     Compared compared = compared_begin(STATISTIC_MEAN);
 *     compared_read(&compared, reader), or compared_add(&compared, &summary) for each run
 *     if (compared_finish(&compared, options, remarks))
 *         ... diff_begin, gate_begin or scale_runs */

enum { FAILURES_SHOWN = 20 };

/* What shows that a run's length differs from that of the run which it is held against. */
typedef enum { LENGTH_SAME, LENGTH_IN_DAYS, LENGTH_IN_STEPS, LENGTH_BY_CALLS } LengthSign;

typedef struct {
    LengthSign sign;
    double own, other;     /* the lengths; by calls, their ratio and 1 */
    double own_s, other_s; /* the runs' times as they were */
    bool is_scaled;
} Lengths;

typedef struct {
    Text label;
    double ranks, seconds;  /* run_ranks and run_s */
    bool is_largest_region; /* the report gives no time for the run, so its largest stands in */
    bool is_part;           /* of a job: its ranks do not count from 0 */
    double threads;         /* on a rank: the most that are stated or seen */
    double read_ranks;      /* unknown if all were read */
    double size;            /* the ranks, times the threads if runs differ in those */
    double steps, days;
    double start_s, loop_s; /* as statbudget gives them */
    Lengths lengths;
} RunFacts;

typedef struct {
    Text metric;
    const char *statistic;
    Text per; /* the region by whose calls the values are divided, or empty */
} Measure;

/* The usual statistic is the mean or, for a region that has none in some run, the maximum. */
typedef enum { STATISTIC_MEAN, STATISTIC_MAX, STATISTIC_SUM, STATISTIC_USUAL } Statistic;

/* The names of the statistics. The list ends with NULL. */
extern const char *const statistic_names[];

/* What a region is to a comparison. A total holds start-up as well as the loop. */
typedef enum { USE_WORK, USE_WAIT, USE_HOLDER, USE_TOTAL, USE_OUTSIDE } RegionUse;

/* One region in one run. */
typedef struct {
    uint32_t region; /* its index among the paths */
    uint32_t line;
    double value, max, ranks;
    double calls; /* on a rank */

    double other; /* a sample's time with callees if the value is without, and the reverse */
} Measured;

typedef struct {
    RunFacts facts;
    double loop; /* the time of the coupler's loop with its callees, or unknown */
    const char *file;
    ARRAY(Measured) regions;

    /* What compared_finish needs to know of the rows. */
    size_t segment; /* of the reader, at the first row */
    bool is_pieced; /* the rows do not come from one table */
    bool has_self_times;
    size_t lacking;                   /* rows without the statistic that have another */
    double largest_region;            /* the largest maximum, a coupled run's total aside */
    uint32_t largest_path;            /* the region that has it */
    double lowest_rank, highest_rank; /* that the rows name */
} ComparedRun;

enum { SAMPLED_BY_THREAD = 1, SAMPLED_BY_THREADED_RANK = 2, ONLY_MAX = 4 };

typedef struct {
    Measure measure;
    SummaryColumn column; /* of the statistic */
    bool takes_maxima;
    Dict paths;
    ARRAY(uint8_t)
    samplings; /* by region: how the runs count threads, and whether one lacks a mean, as bits */
    ARRAY(uint8_t) uses; /* by region */
    ARRAY(uint32_t)
    names; /* by region: the number of its name, which outlasts a caller's renaming */
    size_t name_count;
    bool has_loops; /* every run has a known one */
    bool sizes_are_cores;
    Text left_out; /* a region that lacks the statistic in some run, or empty */
    RunIndex index;
    ARRAY(ComparedRun) runs; /* in the order given; none is empty */
    SharedEnds label_ends;
    Place end; /* of the input */
    Arena texts;
} Compared;

Compared compared_begin(Statistic statistic);

/* Reads a whole stream. Input that is not summaries of one metric ends the tool. */
void compared_read(Compared *compared, Reader *reader);

/* Copies what it needs of the summary. All have one metric. */
void compared_add(Compared *compared, const RunSummary *summary);

typedef struct {
    Meanings *meanings;
    const char *per;  /* the region by whose calls per rank the times are divided, or NULL */
    bool is_unscaled; /* runs of different lengths keep their seconds */
    bool to_smallest; /* they get the length of the smallest run, and not of the last */
} CompareOptions;

/* Checks that there are runs to compare, and makes their times those of equal work. */
bool compared_finish(Compared *compared, CompareOptions options, Remarks *remarks);

/* Its parts. The check ends by classifying, which finds the runs' loops, steps and sizes and the
 * regions' uses. The last is the rule for lengths. */
bool compared_check(Compared *compared, Meanings *meanings, Remarks *remarks);
void compared_classify(Compared *compared, Meanings *meanings);
void compared_equalise(Compared *compared, CompareOptions options, Remarks *remarks);

/* The time loop if every run has one, and else the run's time. */
static inline double loop_or_run(const Compared *compared, const RunFacts *run) {
    return compared->has_loops ? run->loop_s : run->seconds;
}

/* Whether the regions whose names the other run has too hold half of this one's time. */
bool is_mostly_shared(const Compared *compared, const ComparedRun *run, const ComparedRun *other);

/* The ranks that have the region, in the unit of the run's size. */
static inline double region_size(const RunFacts *run, const Measured *region) {
    return is_known(run->read_ranks) ? run->size : region->ranks * quotient(run->size, run->ranks);
}

/* The region to blame for a change of the whole. */
typedef struct {
    Text path; /* empty if there is none */
    double before, after;
    bool has_most; /* of the change */
    bool is_wait;
    Text wait; /* where the change shows, if the two times are those of the slowest ranks */
    double ranks_before, ranks_after; /* its own, or 0 */
} Culprit;

/* `change` is from the base to the run. With `by_size`, the base counts as if it scaled perfectly.
 */
Culprit find_culprit(const Compared *compared, const ComparedRun *base, const ComparedRun *run,
                     double change, bool by_size);

/* Whether the runs have the same ranks and threads, as far as these are known. */
bool is_same_size(const RunFacts *earlier, const RunFacts *later);

/* Where the run begins, for a message. */
Place compared_place(const ComparedRun *run);

void compared_free(Compared *compared);

/* For each region, the runs that have it. */

typedef struct {
    uint32_t run;
    uint32_t row; /* among the regions of that run */
} Occurrence;

typedef struct {
    const Compared *compared;
    size_t *starts;          /* by region, and one more: its first occurrence */
    Occurrence *occurrences; /* those of a region together, in the order of the runs */
} ByRegion;

ByRegion by_region_of(const Compared *compared);

static inline const Measured *by_region_at(const ByRegion *index, Occurrence occurrence) {
    return &index->compared->runs.items[occurrence.run].regions.items[occurrence.row];
}

/* The region in that run, or NULL. */
const Measured *by_region_find(const ByRegion *index, size_t region, size_t run);

void by_region_free(ByRegion *index);

#endif
