#include "stream/message.h"

#include "stream/record.h"

void message_write_header(Output *out, Text extra_names) {
    Buffer both_ends = {0};
    Parts names = parts_of(text_from(extra_names, 1), '\t');
    for (Text name; extra_names.len && parts_next(&names, &name);) {
        buffer_add(&both_ends, TEXT("\tsend_"));
        buffer_add(&both_ends, name);
        buffer_add(&both_ends, TEXT("\trecv_"));
        buffer_add(&both_ends, name);
    }
    record_header(out, KIND_MESSAGE, buffer_text(&both_ends));
    ARRAY_FREE(both_ends);
}

/* A request and a message start alike, but for the order of the ranks and the op after them. */
static char *put_key(Output *out, const Message *message, Text op) {
    char *end = buffer_room(&out->text, message->run.text.len + message->subtype.text.len +
                                            message->unit.text.len + PRINT_MAX);
    end = put_count_field(put_padded(end, message->run), message->step);
    end = put_count_field(end, message->has_send ? message->src : message->dst);
    end = put_count_field(end, message->has_send ? message->dst : message->src);
    end = put_field(put_text(end, op), message->subtype);
    return put_count_field(put_count_field(end, message->tag), message->bytes);
}

static char *put_times(char *end, const MessageEnd *request) {
    return put_time_field(put_time_field(end, request->posted), request->done);
}

void message_write(Output *out, const Message *message) {
    char *end =
        put_times(put_times(put_key(out, message, TEXT("")), &message->send), &message->receive);
    end = put_time_field(put_time_field(end, message->latency), message->lateness);
    buffer_extend_to(&out->text, put_field(end, message->unit));
    for (size_t i = 1,
                count = message->send.extras.len ? text_count(message->send.extras, '\t') : 0;
         i <= count; i++) {
        buffer_add_byte(&out->text, '\t');
        buffer_add(&out->text, text_part(message->send.extras, '\t', i));
        buffer_add_byte(&out->text, '\t');
        buffer_add(&out->text, text_part(message->receive.extras, '\t', i));
    }
    output_end_line(out);
}

void message_write_request(Output *out, const Message *message) {
    const MessageEnd *request = message->has_send ? &message->send : &message->receive;
    char *end = put_key(out, message, message->has_send ? TEXT("\tsend") : TEXT("\trecv"));
    buffer_extend_to(&out->text, put_field(put_times(end, request), message->unit));
    output_line(out, request->extras);
}
