/* The times in which receivers were kept waiting: from posting a receive until its send is posted.
 */
#ifndef ANALYSIS_MESSAGES_DELAYS_H
#define ANALYSIS_MESSAGES_DELAYS_H

#include "base/decimal.h"
#include "stream/rankset.h"
#include "stream/reader.h"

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

#endif
