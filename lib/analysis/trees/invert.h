/* The bottom-up tree. A region with the path a;b;c adds its self time and its calls to the nodes
 * c, c;b and c;b;a. The last also takes it as self time, so inverting again undoes this. */
#ifndef ANALYSIS_TREES_INVERT_H
#define ANALYSIS_TREES_INVERT_H

#include "analysis/ranks/loop.h"
#include "analysis/statistics/summary_store.h"
#include "stream/timer.h"
#include "stream/tree.h"

/* A node on one thread. */
typedef struct {
    Sum incl, self;
    Count calls;
} InvertedTimes;

/* One rank. Its threads are the roots of one tree, named by their numbers. */
typedef struct {
    TimerRank rank;
    Tree tree;
    ARRAY(InvertedTimes) times;
    size_t *order; /* of the nodes */
    size_t next;
    Index thread;
    Buffer wall, numbers, path;
    Buffer facts, fact_names; /* of the run, each after a tab */
    bool has_header;
} InvertedRank;

/* Takes the facts from the reader's record, and writes a header if they need another. */
void inverted_take_facts(InvertedRank *inverted, const RankLoop *loop, Output *out);

/* Reads the records of the rank that the loop has begun. */
bool invert_rank(InvertedRank *inverted, RankLoop *loop);

/* Gives the rank's timers in pre-order. Each is valid until the next. */
bool inverted_next(InvertedRank *inverted, Timer *timer);
void inverted_free(InvertedRank *inverted);

/* Reads a whole stream of summaries that have self times. */
void invert_read_summaries(SummaryStore *store, Reader *reader);

/* A run's bottom-up rows, in no order. The caller frees the result. */
RunSummary invert_summaries(const SummaryStore *store, size_t run, Remarks *remarks);

#endif
