/* Late senders. */
#ifndef ANALYSIS_MESSAGES_BLAME_H
#define ANALYSIS_MESSAGES_BLAME_H

#include "base/decimal.h"
#include "stream/rankset.h"
#include "stream/reader.h"

/* The times in which receivers were kept waiting: from posting a receive until its send is posted.
 */

/* A time in which a sender was missing, counted from its receiver's origin. */
typedef struct {
    double start, end;
    Index src;
} Delay;

/* One receiver in one step. */
typedef struct {
    Index step, rank;
    Decimal origin; /* a double cannot hold a 64-bit tick, but it can a difference */
    ARRAY(Delay) delays;
} Receiver;

typedef struct {
    IdMap keys; /* the step and the rank of each receiver */
    ARRAY(Receiver) receivers;
    RankSet senders;
    uint64_t late, timed, untimed;
} RunDelays;

/* Start with all zeros. Memory follows the late messages. */
typedef struct {
    Dict labels;
    ARRAY(RunDelays) runs;
    Buffer unit;
} Delays;

/* Adds the message that the reader is at. */
void delays_add(Delays *delays, const Reader *reader);
void delays_free(Delays *delays);

/* Who makes others wait. Within a step, each instant that a receiver waits is counted once, and
 * shared equally among the senders still missing. */

/* How long a receiver waited for a sender in a step. */
typedef struct {
    Index step, src, dst;
    double wait;
} Blame;

/* The step, or the receiver, with the largest part of a sender's wait. */
typedef struct {
    Index index;
    double wait;
} LargestWait;

typedef struct {
    Index src;
    double wait, pct;
    size_t receivers;
    LargestWait worst_step, worst_receiver;
} SenderBlame;

typedef struct {
    Text run, unit;
    ARRAY(Blame) rows;          /* by step, src and dst */
    ARRAY(SenderBlame) senders; /* those that were waited for, by falling wait */
    double wait;
    uint64_t late, timed, untimed; /* messages: timed ones have a lateness */
    size_t timed_senders;
} RunBlame;

/* Whether the first sender, of one or more, causes twice the mean wait of the others. */
static inline bool blame_stands_out(const RunBlame *blame) {
    double wait = blame->senders.items[0].wait;
    return wait * (double)(blame->timed_senders - 1) >= 2 * (blame->wait - wait);
}

/* If the result's `timed` is 0, the run could not be judged. */
RunBlame run_blame(const Delays *delays, size_t run);

void run_blame_write(Output *out, const RunBlame *blame);
void run_blame_free(RunBlame *blame);

#endif
