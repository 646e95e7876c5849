/* The result of profreport: what the filters' analyses say of one run, and which of it stands out.
 * Its texts belong to what it was made from. Times are seconds on a rank. */
#ifndef STREAM_DIAGNOSIS_H
#define STREAM_DIAGNOSIS_H

#include "stream/balance.h"
#include "stream/blame.h"
#include "stream/layout.h"
#include "stream/origin.h"
#include "stream/outliers.h"
#include "stream/rank_pictures.h"
#include "stream/scaling.h"
#include "stream/summary.h"
#include "stream/verdict.h"

enum { FINDINGS_MAX = 7, NAMED_MAX = 3, ROWS_SHOWN = 10 };

typedef enum { CLASS_WORK, CLASS_COMM, CLASS_IO } RegionClass;

typedef enum {
    TOPIC_SCALING,
    TOPIC_VERDICT,
    TOPIC_LAYOUT,
    TOPIC_ROLES,
    TOPIC_COMM,
    TOPIC_COMM_REGIONS, /* where there are no ranks to compare */
    TOPIC_IMBALANCE,
    TOPIC_UNEVEN_REGION, /* likewise */
    TOPIC_SLOW_RANKS,
    TOPIC_ODD_RANK,
    TOPIC_IO,
    TOPIC_SERIAL_IO,
    TOPIC_SERIAL_OUTPUT,
    TOPIC_SHORT_CALLS,
    TOPIC_LARGEST,
    TOPIC_THREADS,
    TOPIC_MEMORY,
    TOPIC_BLAME,
    TOPIC_LATENCY,
    TOPIC_UNMATCHED,
    TOPICS
} Topic;

enum { UNNAMED_MAX = 9 };

typedef struct {
    Topic topic;
    double stake; /* the seconds that it is about; unknown if the input cannot say */

    /* What it names, the most important first. The topic says which of these it has. */
    size_t count;
    size_t unnamed; /* smaller rows after those, which count in the stake and the share */
    const Summary *rows[NAMED_MAX + UNNAMED_MAX];
    size_t roles[NAMED_MAX];
    const RunSummary *summary; /* that has the rows */
    double pct;                /* their share of the total, or unknown */
    bool has_callees;          /* the first row has */
    bool is_start_or_end;      /* that row is, by its name */
    bool leaves_larger_aside;  /* larger rows of work were passed over, as they hold all the rest */
    const Outlier *outlier;
    const RegionBalance *wait; /* a large one that seems to be for some work, or NULL */
} Finding;

typedef enum {
    COMPARED_NOT, /* there is one run, or the runs are logs of messages */
    COMPARED_BY_SIZE,
    COMPARED_WITH_HISTORY,
    COMPARED_UNLIKE /* the runs have too little in common */
} ComparisonKind;

typedef struct {
    ARRAY(RunFacts) runs;
    SharedEnds label_ends;
    size_t subject; /* the run that the rest of the diagnosis describes */
    ComparisonKind kind;
    bool by_max; /* the reports give no means */
    Scaling scaling;
    Verdicts verdicts;
} Comparison;

typedef struct {
    double mean, max;
    Index max_rank;
} RankMemory;

typedef struct {
    Comparison comparison;

    /* All regions, the largest first: by name and self time if has_self, or else as in `paths`. */
    RunSummary regions;
    RegionClass *classes; /* for each of those */
    bool has_self;
    RunSummary paths;             /* all, by inclusive time */
    RunSummary outline, branches; /* a few and many of those, as trees; no rows if they are flat */
    RunSummary threads;           /* the self time of each thread number */
    RankMemory memory;            /* in megabytes, or unknown */

    bool has_ranks; /* there are several ranks with self times, and so the next four */
    RunBalance balance;
    RegionBalances gains; /* of the role that loses most to imbalance, by falling mean */
    RunOutliers outliers;
    RankPictures pictures;

    bool has_layout;
    Layout layout;

    /* Of messages, in place of regions. */
    SummaryLayout latency_layout;
    RunSummary latencies;
    RunBlame blame;

    ARRAY(Finding) findings; /* the most important first */
} Diagnosis;

static inline const RunFacts *diagnosis_run(const Diagnosis *diagnosis) {
    return &diagnosis->comparison.runs.items[diagnosis->comparison.subject];
}

/* Whether the regions are only the components of the layout, as in CIME's digest. */
bool diagnosis_is_layout_only(const Diagnosis *diagnosis);

/* The finding on a topic, or NULL. */
const Finding *diagnosis_finding(const Diagnosis *diagnosis, Topic topic);

void diagnosis_free(Diagnosis *diagnosis);

#endif
