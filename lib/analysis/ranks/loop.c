#include "analysis/ranks/loop.h"

void rank_loop_open(RankLoop *loop, Reader *reader) {
    *loop = (RankLoop){.reader = reader, .has_record = reader_next(reader)};
}

void rank_loop_add_tally(RankLoop *loop, Tally *tally) {
    ARRAY_PUSH(loop->tallies, tally);
}

bool rank_loop_next(RankLoop *loop) {
    const Reader *reader = loop->reader;
    if (!loop->has_record || has_refused(reader->remarks))
        return false;
    loop->run = dict_intern(&loop->labels, reader->run->text);
    loop->label = loop->labels.keys.items[loop->run];
    loop->rank = cell_index(reader->known[TIMER_RANK]);
    loop->segment = reader->segment;
    for (size_t i = 0; i < RUN_FACTS; i++)
        loop->facts[i] = reader_fact(reader, (Fact)i);
    buffer_set(&loop->start, reader->run->text);
    buffer_add_byte(&loop->start, '\t');
    buffer_add(&loop->start, reader->known[TIMER_RANK]->text);
    buffer_add_byte(&loop->start, '\t');
    ARRAY_REACH(loop->seen, loop->run, (RankSet){0});
    /* The advice sorts in falling byte order, which keeps the header's word "rank" first. */
    if (!rankset_add(&loop->seen.items[loop->run], loop->rank) && !loop->any_order)
        return reader_refuse(
            reader,
            "rank %d of run '%.*s' returns after other ranks; label separate runs with the "
            "converter's --run, or regroup the stream with: "
            "LC_ALL=C sort -s -t \"$(printf '\\t')\" -k2,2r -k1,1",
            loop->rank, SHOWN(loop->label));
    return true;
}

bool rank_loop_next_record(RankLoop *loop) {
    Reader *reader = loop->reader;
    if (!reader_next(reader))
        return loop->has_record = false;
    if (cell_index(reader->known[TIMER_RANK]) != loop->rank ||
        !text_equal(reader->run->text, loop->label))
        return false;
    if (loop->segment != reader->segment && !loop->any_order)
        reader_note(
            reader,
            "rank %d of run '%.*s' goes on in another stream, and its records are added up; "
            "if these are two runs, label them with the converter's --run",
            loop->rank, SHOWN(loop->label));
    loop->segment = reader->segment;
    return true;
}

/* The first step has no rise of the clock before it, and is taken to be as long as the others. */
static void add_step(RankLoop *loop) {
    const StepRun *run = step_runs_add(&loop->steps, loop->reader);
    double steps = (double)run->steps;
    if (steps > 0)
        loop->facts[FACT_STEPS] = steps;
    if (run->has_calendar && run->gained > 0)
        loop->facts[FACT_DAYS] = quotient(run->gained * steps, steps - 1) / SECONDS_A_DAY;
}

void rank_loop_tally(RankLoop *loop) {
    TimerBatch batch;
    bool is_of_steps = has_steps(loop->reader);
    bool in_batches = !is_of_steps;
    for (size_t i = 0; i < loop->tallies.count; i++) {
        tally_begin_rank(loop->tallies.items[i], loop->run);
        in_batches &= tally_takes_batches(loop->tallies.items[i]);
    }
    /* A rank mostly has as many records as the one before. Seeking a whole batch of lines for a
     * rank of three would take 40% more instructions. */
    size_t expected = loop->records ? loop->records : TIMER_BATCH_MAX;
    loop->records = 0;
    batch.wall = UNKNOWN;
    loop->first_thread = INT32_MAX;
    do {
        timer_batch_take_one(&batch, loop->reader);
        if (is_of_steps)
            add_step(loop);
        do {
            loop->records += batch.count;
            for (size_t i = 0; i < batch.count; i++)
                loop->first_thread = SMALLER(batch.threads[i], loop->first_thread);
            for (size_t i = 0; i < loop->tallies.count; i++)
                tally_add(loop->tallies.items[i], loop->run, &batch, loop->reader);
        } while (in_batches && timer_batch_take_usual(&batch, loop->reader,
                                                      buffer_padded(&loop->start), expected));
    } while (rank_loop_next_record(loop));
    loop->wall = batch.wall;
}

void rank_loop_free(RankLoop *loop) {
    for (size_t i = 0; i < loop->seen.count; i++)
        rankset_free(&loop->seen.items[i]);
    dict_free(&loop->labels);
    step_runs_free(&loop->steps);
    ARRAY_FREE(loop->seen);
    ARRAY_FREE(loop->tallies);
    ARRAY_FREE(loop->start);
}
