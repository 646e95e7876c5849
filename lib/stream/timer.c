#include "stream/timer.h"

void timer_rank_set(TimerRank *rank, Text run, Index index, Text wall) {
    buffer_set(&rank->run_and_rank, run);
    buffer_add_byte(&rank->run_and_rank, '\t');
    print_index(&rank->run_and_rank, index);
    buffer_add_byte(&rank->run_and_rank, '\t');
    buffer_set(&rank->wall, wall);
}

void timer_rank_free(TimerRank *rank) {
    ARRAY_FREE(rank->run_and_rank);
    ARRAY_FREE(rank->wall);
}

bool rank_goes_on_after_all(RankCursor *cursor, const Reader *reader) {
    if (cursor->part == 0 || cell_index(reader->known[TIMER_RANK]) != cursor->rank ||
        !text_equal(reader->run->text, cursor->run))
        return false;
    if (cursor->part == reader->part)
        return true;
    diag_note(reader_place(reader),
              "rank %d of run '%.*s' goes on in another stream, and its records are added up; "
              "if these are two runs, label them with the converter's --run",
              cursor->rank, SHOWN(cursor->run));
    cursor->part = reader->part;
    return true;
}

void rank_begin(RankCursor *cursor, const Reader *reader, Text label, RankSet *seen) {
    cursor->run = label;
    cursor->part = reader->part;
    cursor->rank = cell_index(reader->known[TIMER_RANK]);
    cursor->digit_count =
        (size_t)(put_count(cursor->digits, (uint64_t)cursor->rank) - cursor->digits);
    /* In falling byte order, the header's word "rank" comes before any number. */
    if (!rankset_add(seen, cursor->rank))
        diag_fail(reader_place(reader),
                  "rank %d of run '%.*s' returns after other ranks; label separate runs with the "
                  "converter's --run, or regroup the stream with: "
                  "LC_ALL=C sort -s -t \"$(printf '\\t')\" -k2,2r -k1,1",
                  cursor->rank, SHOWN(label));
}
