#include "analysis/ranks/loop.h"

void rank_loop_open(RankLoop *loop, Reader *reader) {
    *loop = (RankLoop){.reader = reader, .has_record = reader_next(reader)};
}

void rank_loop_add_tally(RankLoop *loop, Tally *tally) {
    ARRAY_PUSH(loop->tallies, tally);
}

bool rank_loop_next(RankLoop *loop) {
    const Reader *reader = loop->reader;
    if (!loop->has_record)
        return false;
    loop->run = dict_intern(&loop->labels, reader->run->text);
    loop->label = loop->labels.keys.items[loop->run];
    loop->rank = cell_index(reader->known[TIMER_RANK]);
    loop->segment = reader->segment;
    buffer_set(&loop->run_text, reader->run->text);
    buffer_set(&loop->rank_text, reader->known[TIMER_RANK]->text);
    ARRAY_REACH(loop->seen, loop->run, (RankSet){0});
    /* The advice sorts in falling byte order, which keeps the header's word "rank" first. */
    if (!rankset_add(&loop->seen.items[loop->run], loop->rank) && !loop->any_order)
        diag_fail(reader_place(reader),
                  "rank %d of run '%.*s' returns after other ranks; label separate runs with the "
                  "converter's --run, or regroup the stream with: "
                  "LC_ALL=C sort -s -t \"$(printf '\\t')\" -k2,2r -k1,1",
                  loop->rank, SHOWN(loop->label));
    return true;
}

/* The rank may be spelt another way, as 07 for 7, or go on in the next file. */
static bool is_same_rank_by_value(RankLoop *loop) {
    const Reader *reader = loop->reader;
    if (cell_index(reader->known[TIMER_RANK]) != loop->rank ||
        !text_equal(reader->run->text, loop->label))
        return false;
    if (loop->segment != reader->segment && !loop->any_order)
        diag_note(reader_place(reader),
                  "rank %d of run '%.*s' goes on in another stream, and its records are added up; "
                  "if these are two runs, label them with the converter's --run",
                  loop->rank, SHOWN(loop->label));
    loop->segment = reader->segment;
    return true;
}

HOT bool next_record(RankLoop *loop) {
    Reader *reader = loop->reader;
    if (!reader_next(reader))
        return loop->has_record = false;
    return (loop->segment == reader->segment &&
            padded_equal(cell_padded(reader->run), buffer_padded(&loop->run_text)) &&
            padded_equal(cell_padded(reader->known[TIMER_RANK]),
                         buffer_padded(&loop->rank_text))) ||
           is_same_rank_by_value(loop);
}

bool rank_loop_next_record(RankLoop *loop) {
    return next_record(loop);
}

void rank_loop_tally(RankLoop *loop) {
    const Reader *reader = loop->reader;
    const Cell *const *known = reader->known;
    for (size_t i = 0; i < loop->tallies.count; i++)
        tally_begin_rank(loop->tallies.items[i], loop->run);
    loop->wall = UNKNOWN;
    loop->first_thread = INT32_MAX;
    do {
        ThreadTotal record = {.incl = cell_real(known[TIMER_INCL]),
                              .self = cell_real(known[TIMER_SELF]),
                              .calls = cell_count(known[TIMER_CALLS]),
                              .thread = cell_index(known[TIMER_THREAD])};
        if (!is_known(loop->wall))
            loop->wall = cell_real(known[TIMER_WALL]);
        if (record.thread < loop->first_thread)
            loop->first_thread = record.thread;
        for (size_t i = 0; i < loop->tallies.count; i++)
            tally_add(loop->tallies.items[i], loop->run, reader, record);
    } while (next_record(loop));
}

void rank_loop_free(RankLoop *loop) {
    for (size_t i = 0; i < loop->seen.count; i++)
        rankset_free(&loop->seen.items[i]);
    dict_free(&loop->labels);
    ARRAY_FREE(loop->seen);
    ARRAY_FREE(loop->tallies);
    ARRAY_FREE(loop->run_text);
    ARRAY_FREE(loop->rank_text);
}
