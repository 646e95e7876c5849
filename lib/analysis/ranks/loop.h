/* The loop over the ranks of a stream of timers. One pass fills any number of tallies, and so can
 * serve several analyses:
 *
 *     rank_loop_open(&loop, reader);
 *     rank_loop_add_tally(&loop, &tally);
 *     while (rank_loop_next(&loop)) {
 *         rank_loop_tally(&loop);
 *         ... tally.totals now holds the regions of loop.rank in loop.run
 *     } */
#ifndef ANALYSIS_RANKS_LOOP_H
#define ANALYSIS_RANKS_LOOP_H

#include "analysis/ranks/tally.h"
#include "analysis/steps/steps.h"
#include "stream/rankset.h"

typedef struct {
    Reader *reader;
    bool any_order;  /* set by the caller: a rank may return after others */
    bool has_record; /* the reader is at a record that no rank has taken yet */
    Dict labels;     /* of the runs so far */

    /* The present rank. The last two are set by rank_loop_tally. */
    size_t run;
    Text label;
    Index rank;
    double facts[RUN_FACTS]; /* timed steps add theirs once they are tallied */
    double wall;
    Index first_thread; /* the lowest; NO_INDEX if the records name none */

    StepRuns steps; /* if the timers have any */
    ARRAY(Tally *) tallies;
    ARRAY(RankSet) seen; /* by run */
    Buffer start;        /* of each of the rank's lines: the run, the rank and their tabs */
    size_t segment;      /* of the reader, at the rank's last record */
    size_t records;      /* of the rank before */
} RankLoop;

/* Reads the first record, if there is one, so that the caller can choose what to measure. */
void rank_loop_open(RankLoop *loop, Reader *reader);
void rank_loop_add_tally(RankLoop *loop, Tally *tally);

/* Begins the next rank, with the reader at its first record. The caller then takes the rank's
 * records with one of the next two functions. */
bool rank_loop_next(RankLoop *loop);

/* Adds them all to the tallies. */
void rank_loop_tally(RankLoop *loop);

/* Moves the reader to the rank's next record. False when the rank has ended. */
bool rank_loop_next_record(RankLoop *loop);

void rank_loop_free(RankLoop *loop);

#endif
