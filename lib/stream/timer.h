/* Timer records: writing them, and following a stream of them from rank to rank. */
#ifndef STREAM_TIMER_H
#define STREAM_TIMER_H

#include "stream/field.h"
#include "stream/rankset.h"
#include "stream/reader.h"

/* What all the records of a rank have in common, ready to be copied. */
typedef struct {
    Buffer run_and_rank, wall;
} TimerRank;

/* The fields as the stream has them, each padded or empty. */
typedef struct {
    Index thread;
    Text calls, incl, self, name, path;
} Timer;

void timer_rank_set(TimerRank *rank, Text run, Index index, Text wall);
void timer_rank_free(TimerRank *rank);

/* Appends the record without its LF. */
HOT void timer_add(Buffer *buffer, const TimerRank *rank, const Timer *timer) {
    char *out = buffer_room(buffer, rank->run_and_rank.count + rank->wall.count + timer->calls.len +
                                        timer->incl.len + timer->self.len + timer->name.len +
                                        timer->path.len + PRINT_MAX);
    out = put_padded_name(out, buffer_text(&rank->run_and_rank));
    if (timer->thread >= 0 && timer->thread <= 9)
        *out++ = (char)('0' + timer->thread);
    else if (timer->thread != NO_INDEX)
        out = put_count(out, (uint64_t)timer->thread);
    out = put_field(out, timer->calls);
    out = put_field(out, timer->incl);
    out = put_field(out, timer->self);
    out = put_field(out, buffer_text(&rank->wall));
    *out++ = '\t';
    out = put_padded_name(out, timer->name);
    *out++ = '\t';
    buffer_extend_to(buffer, put_padded_name(out, timer->path));
}

/* The rank that a stream of timers has come to. */
typedef struct {
    Text run;
    Index rank;
    char digits[SCAN_PADDING];
    size_t digit_count;
    size_t part; /* of the reader; 0 before the first record */
} RankCursor;

bool rank_goes_on_after_all(RankCursor *cursor, const Reader *reader);

/* Whether the reader's record is of that rank. */
HOT bool rank_goes_on(RankCursor *cursor, const Reader *reader) {
    return (cursor->part == reader->part && padded_equal(reader->run->text, cursor->run) &&
            padded_equal(reader->known[TIMER_RANK]->text,
                         (Text){cursor->digits, cursor->digit_count})) ||
           rank_goes_on_after_all(cursor, reader);
}

/* Moves on to the rank of the reader's record, which must be new to the ranks that its run has
 * had. The label is a copy of the record's that lasts. */
void rank_begin(RankCursor *cursor, const Reader *reader, Text label, RankSet *seen);

#endif
