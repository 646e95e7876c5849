#include "analysis/messages/blame.h"

static const Cell *needed_cell(const Reader *reader, MessageColumn column) {
    if (reader->known[column]->text.len == 0)
        reader_refuse(reader, "expected a value for %s, as the message has a lateness",
                      schema_of(KIND_MESSAGE)->columns[column].name);
    return reader->known[column];
}

static void refuse_times(const Reader *reader) {
    reader_refuse(reader, "a time, or a difference of times, overflows 64 bits");
}

static Decimal time_in(const Reader *reader, MessageColumn column) {
    Decimal time = {0};
    if (!decimal_parse(cell_padded(needed_cell(reader, column)), &time))
        refuse_times(reader);
    return time;
}

static double time_since(const Reader *reader, Decimal origin, Decimal time) {
    Decimal difference = {0};
    if (!decimal_subtract(time, origin, &difference))
        refuse_times(reader);
    return (double)difference.units / powers_of_ten[difference.places];
}

/* A sender's messages mostly come together and overlap, so joining them saves much memory. */
static void add_delay(Receiver *receiver, Delay delay) {
    if (receiver->delays.count) {
        Delay *last = &ARRAY_LAST(receiver->delays);
        if (last->src == delay.src && delay.start <= last->end && last->start <= delay.end) {
            last->start = fmin(last->start, delay.start);
            last->end = fmax(last->end, delay.end);
            return;
        }
    }
    ARRAY_PUSH(receiver->delays, delay);
}

void delays_add(Delays *delays, const Reader *reader) {
    if (delays->runs.count == 0)
        buffer_set(&delays->unit, reader->unit->text);
    size_t label = dict_intern_padded(&delays->labels, cell_padded(reader->run));
    ARRAY_REACH(delays->runs, label, (RunDelays){0});
    RunDelays *run = &delays->runs.items[label];
    if (reader->known[MESSAGE_LATENESS]->text.len == 0) {
        run->untimed++;
        return;
    }
    Index src = cell_index(needed_cell(reader, MESSAGE_SRC));
    Index dst = cell_index(needed_cell(reader, MESSAGE_DST));
    Decimal start = time_in(reader, MESSAGE_RECV_POSTED);
    Decimal end = time_in(reader, MESSAGE_SEND_POSTED);
    if (has_refused(reader->remarks))
        return;
    run->timed++;
    rankset_add(&run->senders, src);
    if (decimal_compare(end, start) <= 0)
        return;
    run->late++;
    Index step = cell_index(reader->known[MESSAGE_STEP]);
    size_t index = idmap_intern(&run->keys, key_of_pair((uint32_t)step, (uint32_t)dst));
    ARRAY_REACH(run->receivers, index, (Receiver){.step = step, .rank = dst, .origin = start});
    Receiver *receiver = &run->receivers.items[index];
    add_delay(receiver, (Delay){time_since(reader, receiver->origin, start),
                                time_since(reader, receiver->origin, end), src});
}

void delays_free(Delays *delays) {
    for (size_t i = 0; i < delays->runs.count; i++) {
        RunDelays *run = &delays->runs.items[i];
        for (size_t receiver = 0; receiver < run->receivers.count; receiver++)
            ARRAY_FREE(run->receivers.items[receiver].delays);
        ARRAY_FREE(run->receivers);
        idmap_free(&run->keys);
        rankset_free(&run->senders);
    }
    dict_free(&delays->labels);
    ARRAY_FREE(delays->runs);
    ARRAY_FREE(delays->unit);
}
