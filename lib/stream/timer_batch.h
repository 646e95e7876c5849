/* Timers of one rank, with their numbers converted. Taking each step for many records in a short
 * loop lets the processor work on several at once, where one record's steps all wait for each
 * other. */
#ifndef STREAM_TIMER_BATCH_H
#define STREAM_TIMER_BATCH_H

#include "stream/reader.h"

enum { TIMER_BATCH_MAX = 64 };

typedef struct {
    size_t count;
    Padded names[TIMER_BATCH_MAX], paths[TIMER_BATCH_MAX];
    double incl[TIMER_BATCH_MAX], self[TIMER_BATCH_MAX];
    Count calls[TIMER_BATCH_MAX];
    Index threads[TIMER_BATCH_MAX];
    double wall; /* the first that is known; the caller sets it to UNKNOWN when a rank begins */
} TimerBatch;

/* Makes the reader's record the batch. */
void timer_batch_take_one(TimerBatch *batch, const Reader *reader);

/* Makes the batch of at most so many of the records that come next, if they are as converters write
 * them and start with these bytes: a run, a rank and their tabs. False if there is none. The
 * reader's place moves to the last of them, but its cells do not. */
bool timer_batch_take_usual(TimerBatch *batch, Reader *reader, Padded start, size_t most);

#endif
