/* A stream of summaries, held by run until it has been read and checked. The numbers are packed,
 * which takes about 75 bytes a row where a Summary takes 300. */
#ifndef ANALYSIS_STATISTICS_SUMMARY_STORE_H
#define ANALYSIS_STATISTICS_SUMMARY_STORE_H

#include "analysis/ranks/tally.h"
#include "stream/summary.h"

/* Rows of one run that came together. */
typedef struct {
    size_t start, end; /* in the packed bytes */
    size_t segment;    /* of the reader */
    const char *file;
    bool has_other_metric; /* self_s in a store of incl_s, or the reverse */
} StoredRows;

typedef struct {
    size_t column; /* of the reader */
    Fact fact;     /* or FACTS */
} TailField;

typedef struct {
    size_t columns; /* of the reader, so far */
    Text metric;
    bool takes_both_times; /* a run may have the other of self_s and incl_s */
    SummaryHeader header;
    Dict labels, paths;
    ARRAY(ARRAY(StoredRows)) runs;

    ARRAY(TailField) tail;
    size_t name_field, path_field, model_field; /* among those, or NOT_FOUND */
    Buffer packed, previous[SUMMARY_FIXED];
    Arena texts;
} SummaryStore;

/* Reads and adds the next record, which must have the metric of the first. At the end, the input is
 * refused if a run has the summary of one region from two streams. The store starts as all zeros.
 */
bool summary_store_next(SummaryStore *store, Reader *reader);

/* Reads a whole stream of summaries of incl_s or self_s. Returns whether all have self times. */
bool summary_store_read_times(SummaryStore *store, Reader *reader);

/* The rows of a run as they came. The caller frees the result. */
RunSummary summary_store_run(const SummaryStore *store, size_t run);

/* Makes a row's tail for its name and path, with the further columns from `further`, a tail of the
 * same header, or empty if that is. */
void summary_store_set_tail(const SummaryStore *store, Summary *row, Text further, Arena *texts);

void summary_store_free(SummaryStore *store);

/* Statistics of the store */

/* Reads the whole stream, and settles the metric if the grouping has none. */
void summaries_read(SummaryStore *store, Grouping *grouping, Reader *reader);

/* A run's rows, merged by name or by path. The caller frees the result. */
RunSummary summaries_of_run(const SummaryStore *store, const Grouping *grouping, size_t run,
                            Remarks *remarks);

/* Gives the rows of a merge their tails in the store's header. */
void summaries_set_tails(const SummaryStore *store, RunSummary *merged);

/* Refuses summaries in which no row has a value in this column. */
void summaries_refuse(const Reader *reader, Text needed);

/* Merges the summaries of one run into other groups. Their ranks are gone, so a group keeps only
 * the columns that add up, unless it has a single row in its own metric. */

/* Rows that may have run on the same ranks, with the lowest and the highest that they name. */
typedef struct {
    double ranks, low, high;
} RankGroup;

enum { RANK_GROUPS_MAX = 4 };

typedef struct {
    Summary row; /* the first, with the calls of all and the largest n, ranks and threads */
    size_t rows, recursion;
    Sum incl, self;
    Sum sum, mean, pct, all_threads; /* in the input's metric */
    RankGroup rank_groups[RANK_GROUPS_MAX];
    size_t rank_group_count; /* it may exceed the most that are kept */
} MergedRow;

typedef struct {
    const RunSummary *input;
    Text metric;       /* of the result */
    bool keeps_metric; /* the rows' own statistics hold for the result */
    bool metric_nests; /* the input's metric counts a region's calls within itself again */
    Dict keys;
    ARRAY(MergedRow) groups;
} Merge;

/* `is_derived`: the rows to be added are not the input's own, but made from them. */
Merge merge_begin(const RunSummary *input, Text metric, bool is_derived);

/* Adds a row to the group whose path is the key. Of a region's calls within itself, which have a
 * higher `recursion`, only the outermost count in inclusive times. */
void merge_add(Merge *merge, Text key, const Summary *row, size_t recursion);

/* Frees the merge. A row has the tail of the first that went into it. */
RunSummary merge_end(Merge *merge, Remarks *remarks);

/* The three in one, by name or by path. */
RunSummary merge_summary(const RunSummary *input, Text metric, bool by_name, Remarks *remarks);

#endif
