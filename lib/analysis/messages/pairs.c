#include "analysis/messages/requests.h"

static MessageEnd end_of(const Requests *requests, size_t index) {
    const HeldRequest *request = &requests->held.items[index];
    return (MessageEnd){request_posted(requests, request), request_done(requests, request),
                        requests->extras.count ? requests->extras.items[index] : TEXT("")};
}

static Decimal between_ranks(const Pairs *pairs, const Message *message, Decimal end,
                             Decimal start) {
    Decimal difference = UNKNOWN_DECIMAL;
    if (ranks_share_clock(message->step, message->unit.text) &&
        !decimal_subtract(end, start, &difference))
        refuse(pairs->remarks, NOWHERE, "in step %u, a difference of times overflows 64 bits",
               (unsigned)message->step);
    return difference;
}

static void describe(const Requests *requests, const HeldRequest *request, Message *message) {
    const MessageKey *key = &request->key;
    const MessageClass *class =
        &requests->message_classes.items[class_of(requests, request)->message_class];
    message->run = dict_padded_key(&requests->texts, class->run);
    message->subtype = dict_padded_key(&requests->texts, class->subtype);
    message->unit = buffer_padded(&requests->unit);
    message->step = class->step;
    message->src = key->src;
    message->dst = key->dst;
    message->tag = key->tag;
    message->bytes = key_of_pair(class->high_bytes, key->low_bytes);
}

bool pairs_next(Pairs *pairs, Message *message) {
    const Requests *requests = pairs->requests;
    const HeldRequest *all = requests->held.items;
    while (pairs->next < requests->held.count && !class_of(requests, &all[pairs->next])->is_send &&
           all[pairs->next].partner != NO_PARTNER)
        pairs->next++;
    if (pairs->next == requests->held.count)
        return false;
    size_t index = pairs->next++;
    const HeldRequest *request = &all[index];
    bool is_send = class_of(requests, request)->is_send;
    describe(requests, request, message);
    message->has_send = is_send;
    message->has_receive = !is_send || request->partner != NO_PARTNER;
    *(is_send ? &message->send : &message->receive) = end_of(requests, index);
    if (request->partner == NO_PARTNER) {
        pairs->lone_sends += is_send;
        pairs->lone_receives += !is_send;
        return true;
    }
    message->receive = end_of(requests, request->partner);
    message->latency = between_ranks(pairs, message, message->receive.done, message->send.posted);
    message->lateness =
        between_ranks(pairs, message, message->send.posted, message->receive.posted);
    pairs->pairs++;
    pairs->negative_latencies += message->latency.units < 0;
    return !has_refused(pairs->remarks);
}
