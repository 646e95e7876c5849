#include "analysis/messages/pairs.h"

#include "base/output.h"
#include "stream/field.h"

/* A request and a message start alike, but for the order of the ranks and the op between. */
static char *put_key(const Requests *requests, const HeldRequest *request, Text op) {
    const MessageKey *key = &request->key;
    Text run = requests->texts.keys.items[key->run];
    Text subtype = requests->texts.keys.items[key->subtype];
    char *out =
        buffer_room(output_buffer(), run.len + subtype.len + requests->unit.len + PRINT_MAX);
    out = put_count_field(put_padded(out, run), key->step);
    out = put_count_field(out, request->is_send ? key->src : key->dst);
    out = put_count_field(out, request->is_send ? key->dst : key->src);
    out = put_field(put_text(out, op), subtype);
    return put_count_field(put_count_field(out, key->tag), key->bytes);
}

static Text extras_of(const Requests *requests, const HeldRequest *request) {
    return requests->extras.count ? requests->extras.items[request - requests->held.items]
                                  : TEXT("");
}

static void write_request(const Requests *requests, const HeldRequest *request) {
    char *out = put_key(requests, request, request->is_send ? TEXT("\tsend") : TEXT("\trecv"));
    out = put_time_field(put_time_field(out, request_posted(request)), request_done(request));
    buffer_extend_to(output_buffer(), put_field(out, requests->unit));
    output_line(extras_of(requests, request));
}

/* In SWIFT's step 0 the ranks' clocks share no origin. The simulator's, which have no unit, do. */
static Decimal between_ranks(const Requests *requests, const MessageKey *key, Decimal end,
                             Decimal start) {
    Decimal difference = UNKNOWN_DECIMAL;
    if ((key->step > 0 || requests->unit.len == 0) && !decimal_subtract(end, start, &difference))
        diag_fail(NOWHERE, "in step %u, a difference of times overflows 64 bits",
                  (unsigned)key->step);
    return difference;
}

static void write_message(const Requests *requests, const HeldRequest *send,
                          const HeldRequest *receive, Decimal latency) {
    Decimal lateness =
        between_ranks(requests, &send->key, request_posted(send), request_posted(receive));
    char *out = put_key(requests, send, TEXT(""));
    out = put_time_field(put_time_field(out, request_posted(send)), request_done(send));
    out = put_time_field(put_time_field(out, request_posted(receive)), request_done(receive));
    out = put_time_field(put_time_field(out, latency), lateness);
    Buffer *buffer = output_buffer();
    buffer_extend_to(buffer, put_field(out, requests->unit));
    for (size_t i = 1; i <= requests->extra_columns.count; i++) {
        buffer_add_byte(buffer, '\t');
        buffer_add(buffer, text_part(extras_of(requests, send), '\t', i));
        buffer_add_byte(buffer, '\t');
        buffer_add(buffer, text_part(extras_of(requests, receive), '\t', i));
    }
    output_end_line();
}

static void write_header(const Requests *requests, const Reader *reader, bool leftovers) {
    Buffer header = {0};
    schema_add_header(&header, leftovers ? KIND_REQUEST : KIND_MESSAGE);
    for (size_t i = 0; i < requests->extra_columns.count; i++) {
        Text name = reader->columns.keys.items[requests->extra_columns.items[i]];
        buffer_add(&header, leftovers ? TEXT("\t") : TEXT("\tsend_"));
        buffer_add(&header, name);
        if (!leftovers) {
            buffer_add(&header, TEXT("\trecv_"));
            buffer_add(&header, name);
        }
    }
    output_header(buffer_text(&header));
    ARRAY_FREE(header);
}

MatchCounts messages_write(const Requests *requests, const Reader *reader, bool leftovers) {
    MatchCounts counts = {0};
    write_header(requests, reader, leftovers);
    for (size_t i = 0; i < requests->held.count; i++) {
        const HeldRequest *request = &requests->held.items[i];
        if (request->partner == NO_PARTNER) {
            counts.lone_sends += request->is_send;
            counts.lone_receives += !request->is_send;
            if (leftovers)
                write_request(requests, request);
        } else if (request->is_send) {
            const HeldRequest *receive = &requests->held.items[request->partner];
            Decimal latency = between_ranks(requests, &request->key, request_done(receive),
                                            request_posted(request));
            counts.pairs++;
            counts.negative_latencies += latency.units < 0;
            if (!leftovers)
                write_message(requests, request, receive, latency);
        }
    }
    return counts;
}
