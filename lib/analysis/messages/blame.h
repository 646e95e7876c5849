/* Who makes others wait. Within a step, each instant that a receiver waits is counted once, and
 * shared equally among the senders still missing. */
#ifndef ANALYSIS_MESSAGES_BLAME_H
#define ANALYSIS_MESSAGES_BLAME_H

#include "analysis/messages/delays.h"
#include "base/output.h"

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
