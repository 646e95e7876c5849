/* A stream of requests, held for matching in 40 bytes each. */
#ifndef ANALYSIS_MESSAGES_REQUESTS_H
#define ANALYSIS_MESSAGES_REQUESTS_H

#include "stream/message.h"
#include "stream/reader.h"

/* What many requests have in common, so that each need not hold it. */
typedef struct {
    uint32_t run, subtype; /* among the Requests' texts */
    uint32_t step, high_bytes;
} MessageClass;

typedef struct {
    uint32_t message_class;
    int8_t posted_places, done_places;
    bool is_send;
} RequestClass;

/* What the two ends of a message have in common, beside their MessageClass. */
typedef struct {
    uint32_t src, dst, tag, low_bytes;
} MessageKey;

enum { NO_PARTNER = INT32_MAX };

typedef struct {
    MessageKey key;
    int64_t posted, done; /* the units of two Decimals */
    uint32_t request_class;
    uint32_t partner;
} HeldRequest;

typedef struct {
    ARRAY(HeldRequest) held;
    Dict texts, request_keys, message_keys;
    ARRAY(RequestClass) request_classes;
    ARRAY(MessageClass) message_classes;
    Buffer unit;
    ARRAY(size_t) extra_columns;
    Buffer extra_names; /* each after a tab */
    ARRAY(Text) extras; /* for each request, its other fields, each after a tab */
    Arena extra_texts;
} Requests;

static inline const RequestClass *class_of(const Requests *requests, const HeldRequest *request) {
    return &requests->request_classes.items[request->request_class];
}

static inline Decimal request_posted(const Requests *requests, const HeldRequest *request) {
    return (Decimal){request->posted, class_of(requests, request)->posted_places};
}

static inline Decimal request_done(const Requests *requests, const HeldRequest *request) {
    return (Decimal){request->done, class_of(requests, request)->done_places};
}

void requests_read(Requests *requests, Reader *reader);
void requests_free(Requests *requests);

/* Sets the partners. MPI keeps the order of messages that have the same key, so the k-th send to
 * be posted goes with the k-th receive. */
void match_requests(Requests *requests);

/* Walks the result of matching, in the order of the requests. */
typedef struct {
    const Requests *requests;
    Remarks *remarks;
    size_t next;
    size_t pairs, lone_sends, lone_receives, negative_latencies; /* so far */
} Pairs;

/* Gives each message at its send, and each request that has no partner. */
bool pairs_next(Pairs *pairs, Message *message);

#endif
