/* Follows a stream of timers from rank to rank. */
#ifndef ANALYSIS_RANKS_LOOP_H
#define ANALYSIS_RANKS_LOOP_H

#include "stream/rankset.h"
#include "stream/reader.h"

/* The rank that a stream of timers has come to. */
typedef struct {
    Text run;
    Index rank;
    char digits[SCAN_PADDING];
    size_t digit_count;
    size_t segment; /* of the reader; 0 before the first record */
} RankCursor;

bool rank_goes_on_after_all(RankCursor *cursor, const Reader *reader);

/* Whether the reader's record is of that rank. */
HOT bool rank_goes_on(RankCursor *cursor, const Reader *reader) {
    return (cursor->segment == reader->segment && padded_equal(reader->run->text, cursor->run) &&
            padded_equal(reader->known[TIMER_RANK]->text,
                         (Text){cursor->digits, cursor->digit_count})) ||
           rank_goes_on_after_all(cursor, reader);
}

/* Moves on to the rank of the reader's record, which must be new to the ranks that its run has
 * had. The label is a copy of the record's that lasts. */
void rank_begin(RankCursor *cursor, const Reader *reader, Text label, RankSet *seen);

#endif
