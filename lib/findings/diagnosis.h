/* What the filters' analyses say of the run that a report describes. The findings are made from
 * this. Its texts belong to what was gathered. Times are seconds on a rank. */
#ifndef FINDINGS_DIAGNOSIS_H
#define FINDINGS_DIAGNOSIS_H

#include "analysis/balance/gains.h"
#include "analysis/balance/outliers.h"
#include "analysis/budget/budget.h"
#include "analysis/compare/diff.h"
#include "analysis/compare/gate.h"
#include "analysis/compare/scale.h"
#include "findings/gather.h"

enum { ROWS_SHOWN = 10, TABLE_ROWS_MAX = 24, RUN_LABEL_ROOM = 60 };

/* Where a report's records came from: what a reader is told, and what a pipeline needs in order to
 * get them again. */
typedef struct {
    Operands operands;
    bool is_piped;                                   /* some operand cannot be read a second time */
    bool is_converted;                               /* they are reports, and not streams */
    bool is_damaged;                                 /* some could not be read, or only in part */
    const char *format;                              /* the name of the reports' format, or NULL */
    bool needs_format, needs_steps, needs_recursion; /* prof2tsv has to be told these */
    Kind asked_kind; /* by --per-rank or --summary; else KIND_OTHER */
    Kind kind;
    double hz;                                            /* as given, or 0 */
    size_t lone_sends, lone_receives, negative_latencies; /* of requests */
    Dict unfinished;          /* the labels of the runs whose logs lack their closing line */
    const char *empty_folder; /* the last beside the runs that holds no report, or NULL */
} Origin;

static inline bool is_unfinished(const Origin *origin, Text label) {
    return dict_find(&origin->unfinished, label) != NOT_FOUND;
}

typedef struct {
    Meanings meanings;
    size_t width; /* of the process grid, or 0 */
    double days;  /* simulated, or unknown */
} ReportOptions;

typedef enum {
    COMPARED_NOT, /* there is one run */
    COMPARED_BY_SIZE,
    COMPARED_WITH_HISTORY,
    COMPARED_AS_MEMBERS, /* of an ensemble */
    COMPARED_BY_TRAFFIC, /* logs of messages */
    COMPARED_TOO_EARLY,  /* the last run has not ended */
    COMPARED_UNLIKE      /* the runs have too little in common */
} ComparisonKind;

/* Some of the runs that were gathered. */
typedef ARRAY(size_t) RunList;

typedef struct {
    ARRAY(RunFacts) runs; /* of a series, by rising size */
    size_t subject;       /* the one that the rest of the diagnosis describes */
    ComparisonKind kind;
    Refusal refusal; /* why the runs could not be compared, if a filter would say */
    bool by_self;    /* the runs are flat, and so have their self times compared */
    Compared compared;
    Scaling scaling;
    Verdicts verdicts;
    RunChanges traffic;
} Comparison;

typedef struct {
    const Origin *origin;
    const ReportOptions *options;
    bool is_for_one_line; /* of a tree, which has no use for its tables */
    Comparison comparison;
    size_t run; /* the subject, among those that were gathered */

    Profile profile;
    Budget budget;

    /* All regions, the largest first: by name and self time if has_self, or else as in `paths`. */
    RunSummary regions;

    bool has_self;
    RunSummary paths;   /* all, by inclusive time */
    RunSummary threads; /* the self time of each thread number */
    RankFacts rank_facts;

    const RunMatrix *ranks; /* NULL unless several ranks have self times, as the next three need */
    RunBalance balance;
    RegionBalances gains; /* of the role that loses most to imbalance, by falling mean */
    RunOutliers outliers;
    RoleRegions role_regions; /* of the role with most ranks */

    bool is_coupled;
    bool has_layout;          /* it is, and all its ranks are known */
    bool has_only_components; /* the report lists no other regions */
    Layout layout;

    const Origin *steps_origin; /* NULL unless the run has a pace, as the next two need */
    Pace pace;
    StepSum step_sum;

    /* Of messages, in place of regions. */
    SummaryHeader latency_header;
    RunSummary latencies;
    RunBlame blame;
} Diagnosis;

/* The list is not empty. A diagnosis points into itself, and so must not be moved. */
bool diagnose(Diagnosis *diagnosis, Gathered *gathered, RunList runs, const Origin *origin,
              ReportOptions *options, Remarks *remarks);

/* Adds the steps of the run that it describes. */
void diagnose_steps(Diagnosis *diagnosis, StepRun *run, const Origin *origin);
void diagnosis_free(Diagnosis *diagnosis);

/* Chooses the run to describe, and compares it with the others: as statscale does if their sizes
 * make a series, and else as statgate does. Returns its place in the list. */
size_t compare_runs(Comparison *comparison, Gathered *gathered, RunList runs, const Origin *origin,
                    Meanings *meanings);
void comparison_free(Comparison *comparison);

/* Sorts the runs into lists of alike ones. The caller frees all lists. */
typedef ARRAY(RunList) Families;
Families sort_into_families(Gathered *gathered, Meanings *meanings);
RunList all_runs(const Gathered *gathered);

static inline const RunFacts *diagnosis_run(const Diagnosis *diagnosis) {
    return &diagnosis->comparison.runs.items[diagnosis->comparison.subject];
}

/* Whether the report is itself a log of steps, and no table with steps beside it. */
static inline bool is_log_of_steps(const Diagnosis *diagnosis) {
    return diagnosis->steps_origin == diagnosis->origin;
}

/* The region of the profile that has this path, or NULL. */
const Region *region_at(const Diagnosis *diagnosis, Text path);

#endif
