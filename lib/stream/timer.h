/* Timer records, and their writing. */
#ifndef STREAM_TIMER_H
#define STREAM_TIMER_H

#include "stream/record.h"

/* What all the records of a rank have in common, ready to be copied. */
typedef struct {
    Buffer run_and_rank, wall;
} TimerRank;

/* The fields as the stream has them. An unknown one is empty. */
typedef struct {
    Index thread;
    Text calls, incl, self, name, path;
} Timer;

/* The same, for the readers that write millions of them. */
typedef struct {
    Index thread;
    Padded calls, incl, self, name, path;
} PaddedTimer;

void timer_rank_set(TimerRank *rank, Text run, Index index, Text wall);
void timer_rank_free(TimerRank *rank);

/* These two append the record without its LF. */
void timer_add(Buffer *buffer, const TimerRank *rank, const Timer *timer);

static inline void padded_timer_add(Buffer *buffer, const TimerRank *rank,
                                    const PaddedTimer *timer) {
    char *out =
        buffer_room(buffer, rank->run_and_rank.count + rank->wall.count + timer->calls.text.len +
                                timer->incl.text.len + timer->self.text.len + timer->name.text.len +
                                timer->path.text.len + PRINT_MAX);
    out = put_padded_name(out, buffer_padded(&rank->run_and_rank));
    if (timer->thread >= 0 && timer->thread <= 9)
        *out++ = (char)('0' + timer->thread);
    else if (timer->thread != NO_INDEX)
        out = put_count(out, (uint64_t)timer->thread);
    out = put_field(out, timer->calls);
    out = put_field(out, timer->incl);
    out = put_field(out, timer->self);
    out = put_field(out, buffer_padded(&rank->wall));
    *out++ = '\t';
    out = put_padded_name(out, timer->name);
    *out++ = '\t';
    buffer_extend_to(buffer, put_padded_name(out, timer->path));
}

#endif
