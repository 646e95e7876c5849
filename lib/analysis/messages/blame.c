#include "analysis/messages/blame.h"

#include "stream/record.h"

/* One receiver */

/* A delay starts or ends. */
typedef struct {
    double time;
    uint32_t sender;
    bool is_end;
} Event;

typedef struct {
    size_t open_delays;
    double share_at_start, wait;
} SenderState;

typedef struct {
    IdMap ranks; /* of the senders */
    ARRAY(SenderState) senders;
    ARRAY(Event) events;
} Sweep;

COMPARISON(compare_events, Event) {
    return a->time != b->time ? ORDER(a->time, b->time) : ORDER(a->is_end, b->is_end);
}

static void list_events(Sweep *sweep, const Receiver *receiver) {
    idmap_clear(&sweep->ranks);
    sweep->senders.count = sweep->events.count = 0;
    for (size_t i = 0; i < receiver->delays.count; i++) {
        const Delay *delay = &receiver->delays.items[i];
        uint32_t sender = (uint32_t)idmap_intern(&sweep->ranks, (uint64_t)delay->src);
        ARRAY_REACH(sweep->senders, sender, (SenderState){0});
        ARRAY_PUSH(sweep->events, (Event){delay->start, sender, false});
        ARRAY_PUSH(sweep->events, (Event){delay->end, sender, true});
    }
    ARRAY_SORT(sweep->events, compare_events);
}

/* `share` is what a sender would have who had been missing all along. Each sender gets its growth
 * while that sender is missing, so an event takes the same time however many are. */
static void share_waits(Sweep *sweep) {
    double share = 0;
    size_t missing = 0;
    for (size_t i = 0; i < sweep->events.count; i++) {
        const Event *event = &sweep->events.items[i];
        SenderState *sender = &sweep->senders.items[event->sender];
        if (missing)
            share += (event->time - event[-1].time) / (double)missing;
        if (!event->is_end && sender->open_delays++ == 0) {
            sender->share_at_start = share;
            missing++;
        } else if (event->is_end && --sender->open_delays == 0) {
            sender->wait += share - sender->share_at_start;
            missing--;
        }
    }
}

/* The run */

COMPARISON(compare_by_step, Blame) {
    if (a->step != b->step)
        return ORDER(a->step, b->step);
    return a->src != b->src ? ORDER(a->src, b->src) : ORDER(a->dst, b->dst);
}

COMPARISON(compare_senders, SenderBlame) {
    return THEN(falling_order(a->wait, b->wait), ORDER(a->src, b->src));
}

/* Sums of waits for each sender and a second index, which is a step or a receiver. */
typedef struct {
    IdMap keys;
    ARRAY(double) waits;
} PairSums;

/* Sums only grow, so the largest so far is kept as they do. True if the pair is new. */
static bool add_to_pair(PairSums *sums, const Blame *row, Index index, LargestWait *largest) {
    size_t pair = idmap_intern(&sums->keys, key_of_pair((uint32_t)row->src, (uint32_t)index));
    bool is_new = pair == sums->waits.count;
    ARRAY_REACH(sums->waits, pair, 0);
    sums->waits.items[pair] += row->wait;
    if (sums->waits.items[pair] >= largest->wait &&
        (sums->waits.items[pair] > largest->wait || index < largest->index))
        *largest = (LargestWait){index, sums->waits.items[pair]};
    return is_new;
}

static void pair_sums_free(PairSums *sums) {
    idmap_free(&sums->keys);
    ARRAY_FREE(sums->waits);
}

static void sum_by_sender(RunBlame *blame) {
    IdMap ranks = {0};
    PairSums by_step = {0};
    PairSums by_receiver = {0};
    for (size_t i = 0; i < blame->rows.count; i++) {
        const Blame *row = &blame->rows.items[i];
        size_t index = idmap_intern(&ranks, (uint64_t)row->src);
        ARRAY_REACH(blame->senders, index, (SenderBlame){.src = row->src});
        SenderBlame *sender = &blame->senders.items[index];
        sender->wait += row->wait;
        blame->wait += row->wait;
        add_to_pair(&by_step, row, row->step, &sender->worst_step);
        sender->receivers += add_to_pair(&by_receiver, row, row->dst, &sender->worst_receiver);
    }
    for (size_t i = 0; i < blame->senders.count; i++)
        blame->senders.items[i].pct = 100 * quotient(blame->senders.items[i].wait, blame->wait);
    ARRAY_SORT(blame->senders, compare_senders);
    idmap_free(&ranks);
    pair_sums_free(&by_step);
    pair_sums_free(&by_receiver);
}

RunBlame run_blame(const Delays *delays, size_t run) {
    const RunDelays *held = &delays->runs.items[run];
    RunBlame blame = {.run = delays->labels.keys.items[run],
                      .unit = buffer_text(&delays->unit),
                      .late = held->late,
                      .timed = held->timed,
                      .untimed = held->untimed,
                      .timed_senders = (size_t)held->senders.count};
    Sweep sweep = {0};
    for (size_t i = 0; i < held->receivers.count; i++) {
        const Receiver *receiver = &held->receivers.items[i];
        list_events(&sweep, receiver);
        share_waits(&sweep);
        for (size_t sender = 0; sender < sweep.senders.count; sender++)
            if (sweep.senders.items[sender].wait > 0)
                ARRAY_PUSH(blame.rows,
                           (Blame){receiver->step, (Index)sweep.ranks.keys.items[sender],
                                   receiver->rank, sweep.senders.items[sender].wait});
    }
    idmap_free(&sweep.ranks);
    ARRAY_FREE(sweep.senders);
    ARRAY_FREE(sweep.events);
    ARRAY_SORT(blame.rows, compare_by_step);
    sum_by_sender(&blame);
    return blame;
}

void run_blame_write(Output *out, const RunBlame *blame) {
    for (size_t i = 0; i < blame->rows.count; i++) {
        const Blame *row = &blame->rows.items[i];
        RECORD(out, WORDS(blame->run), INDEX(row->step), INDEX(row->src), INDEX(row->dst),
               REAL(row->wait), WORDS(blame->unit));
    }
}

void run_blame_free(RunBlame *blame) {
    ARRAY_FREE(blame->rows);
    ARRAY_FREE(blame->senders);
}
