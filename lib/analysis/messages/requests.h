/* A stream of requests, held compactly for matching. */
#ifndef ANALYSIS_MESSAGES_REQUESTS_H
#define ANALYSIS_MESSAGES_REQUESTS_H

#include "base/decimal.h"
#include "stream/reader.h"

/* What the two ends of a message have in common. It has no padding, so it compares as bytes. */
typedef struct {
    uint64_t bytes;
    uint32_t run, subtype; /* among the Requests' texts */
    uint32_t step, src, dst, tag;
} MessageKey;

enum { NO_PARTNER = INT32_MAX };

typedef struct {
    MessageKey key;
    int64_t posted, done; /* the two Decimals are split to save 8 bytes */
    int8_t posted_places, done_places;
    bool is_send;
    uint32_t partner;
} HeldRequest;

typedef struct {
    ARRAY(HeldRequest) held;
    Dict texts;
    Buffer unit;
    ARRAY(size_t) extra_columns;
    Buffer extra_names; /* each after a tab */
    ARRAY(Text) extras; /* for each request, its other fields, each after a tab */
    Arena extra_texts;
} Requests;

static inline Decimal request_posted(const HeldRequest *request) {
    return (Decimal){request->posted, request->posted_places};
}

static inline Decimal request_done(const HeldRequest *request) {
    return (Decimal){request->done, request->done_places};
}

void requests_read(Requests *requests, Reader *reader);
void requests_free(Requests *requests);

#endif
