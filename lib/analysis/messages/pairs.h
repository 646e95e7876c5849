/* Walks the result of matching, in the order of the requests. */
#ifndef ANALYSIS_MESSAGES_PAIRS_H
#define ANALYSIS_MESSAGES_PAIRS_H

#include "analysis/messages/requests.h"
#include "stream/message.h"

typedef struct {
    const Requests *requests;
    size_t next;
    size_t pairs, lone_sends, lone_receives, negative_latencies; /* so far */
} Pairs;

/* Gives each message at its send, and each request that has no partner. */
bool pairs_next(Pairs *pairs, Message *message);

#endif
