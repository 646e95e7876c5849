/* The runs that are compared. */
#ifndef ANALYSIS_COMPARE_RUNS_H
#define ANALYSIS_COMPARE_RUNS_H

#include "analysis/balance/run.h"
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

/* What tables leave out of long labels. */
SharedEnds run_index_shared_ends(const RunIndex *index);

void run_index_free(RunIndex *index);

/* The summaries of several runs, reduced to one statistic for each region:
 *
 *     Compared compared = compared_begin(STATISTIC_MEAN);
 *     compared_read(&compared, reader), or compared_add(&compared, &summary) for each run
 *     if (compared_finish(&compared, NULL, remarks))
 *         ... diff_begin, gate_begin or scale_runs */

enum { FAILURES_SHOWN = 20 };

typedef struct {
    Text label;
    double ranks, seconds;  /* run_ranks and run_s */
    bool is_largest_region; /* the report gives no time for the run, so its largest stands in */
    double threads;         /* on a rank: the most that are stated or seen */
    double read_ranks;      /* unknown if all were read */
    double steps, days;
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

/* One region in one run. */
typedef struct {
    uint32_t region; /* its index among the paths */
    uint32_t line;
    double value, max, ranks, calls;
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
    size_t lacking;        /* rows without the statistic that have another */
    double largest_region; /* the largest maximum, a coupled run's total aside */
    uint32_t largest_path; /* the region that has it */
} ComparedRun;

typedef struct {
    Measure measure;
    SummaryColumn column; /* of the statistic */
    bool takes_maxima;
    Dict paths;
    ARRAY(uint8_t)
    samplings; /* by region: how the runs count threads, and whether one lacks a mean, as bits */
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

/* Checks that there are runs to compare. With `per`, which may be NULL, it divides each run's
 * times by the calls per rank of the region with that name. */
bool compared_finish(Compared *compared, const char *per, Remarks *remarks);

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
