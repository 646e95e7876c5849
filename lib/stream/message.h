/* Requests and messages as msgmatch gives them, and their writing. */
#ifndef STREAM_MESSAGE_H
#define STREAM_MESSAGE_H

#include "base/decimal.h"
#include "base/output.h"

/* The request at one end of a message. */
typedef struct {
    Decimal posted, done;
    Text extras; /* its further fields, each after a tab */
} MessageEnd;

typedef struct {
    Padded run, subtype, unit;
    uint32_t step, src, dst, tag;
    uint64_t bytes;
    bool has_send, has_receive; /* only one is set for a request without a partner */
    MessageEnd send, receive;
    Decimal latency, lateness;
} Message;

/* Whether the times of different ranks can be compared. The stream's rule is that in step 0 of a
 * log with a unit, each rank counts from its own start. */
static inline bool ranks_share_clock(uint32_t step, Text unit) {
    return step > 0 || unit.len == 0;
}

/* `extra_names` are the requests' further columns, each after a tab. */
void message_write_header(Output *out, Text extra_names);
void message_write(Output *out, const Message *message);

/* Writes the one end that the message has as a request. */
void message_write_request(Output *out, const Message *message);

#endif
