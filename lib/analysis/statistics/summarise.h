/* The way from any input to the summaries of its runs. */
#ifndef ANALYSIS_STATISTICS_SUMMARISE_H
#define ANALYSIS_STATISTICS_SUMMARISE_H

#include "analysis/statistics/groups.h"
#include "analysis/statistics/summary_store.h"

typedef enum { FROM_TIMERS, FROM_PARTS, FROM_SUMMARIES, FROM_RECORDS } SummaryInput;

typedef struct {
    SummaryInput input;
    Groups groups;      /* for all input but summaries */
    SummaryStore store; /* for those */
    SummaryHeader header;
} Summariser;

/* How a stream would be summarised. */
SummaryInput summary_input(const Grouping *grouping, const Reader *reader);

/* Reads the whole stream, and fills in what the grouping left unstated. */
void summariser_read(Summariser *summariser, Grouping *grouping, Reader *reader);

/* Checks that something was measured, and sets the header.  */
bool summariser_finish(Summariser *summariser, const Reader *reader);

size_t summariser_run_count(const Summariser *summariser);

/* To be called once for each run. The caller frees the result. */
RunSummary summariser_run(Summariser *summariser, size_t run, Remarks *remarks);

void summariser_free(Summariser *summariser);

#endif
