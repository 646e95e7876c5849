/* A stream of summaries, held by run until it has been read and checked. The numbers are packed,
 * which takes about 75 bytes a row where a Summary takes 300. */
#ifndef ANALYSIS_STATISTICS_SUMMARY_STORE_H
#define ANALYSIS_STATISTICS_SUMMARY_STORE_H

#include "analysis/ranks/grouping.h"
#include "stream/summary.h"

/* Rows of one run that came together. */
typedef struct {
    size_t start, end; /* in the packed bytes */
    size_t segment;    /* of the reader */
    const char *file;
} StoredRows;

typedef struct {
    Text metric;
    SummaryHeader header;
    Dict labels, paths;
    ARRAY(ARRAY(StoredRows)) runs;

    ARRAY(size_t) tail_columns;    /* of the input */
    size_t name_field, path_field; /* among those, or NOT_FOUND */
    FactColumns facts;             /* likewise */
    Buffer packed, previous[SUMMARY_FIXED];
    Arena texts;
} SummaryStore;

/* Learns the header. */
void summary_store_open(SummaryStore *store, Reader *reader);

/* Adds the reader's record, which must have the metric of the first. */
void summary_store_add(SummaryStore *store, const Reader *reader);

/* Ends the adding. The input is refused if a run has the summary of one region from two streams. */
void summary_store_check(const SummaryStore *store, const Reader *reader);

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

#endif
