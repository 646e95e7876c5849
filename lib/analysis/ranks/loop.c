#include "analysis/ranks/loop.h"

#include "base/print.h"

bool rank_goes_on_after_all(RankCursor *cursor, const Reader *reader) {
    if (cursor->segment == 0 || cell_index(reader->known[TIMER_RANK]) != cursor->rank ||
        !text_equal(reader->run->text, cursor->run))
        return false;
    if (cursor->segment == reader->segment)
        return true;
    diag_note(reader_place(reader),
              "rank %d of run '%.*s' goes on in another stream, and its records are added up; "
              "if these are two runs, label them with the converter's --run",
              cursor->rank, SHOWN(cursor->run));
    cursor->segment = reader->segment;
    return true;
}

void rank_begin(RankCursor *cursor, const Reader *reader, Text label, RankSet *seen) {
    cursor->run = label;
    cursor->segment = reader->segment;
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
