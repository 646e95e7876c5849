#include "analysis/messages/requests.h"

#include "stream/record.h"

static Decimal time_in(const Reader *reader, RequestColumn column) {
    Text text = reader->known[column]->text;
    Decimal time = UNKNOWN_DECIMAL;
    if (text.len && !decimal_parse(cell_padded(reader->known[column]), &time))
        reader_refuse(reader, "expected a time that fits in 64 bits, found '%.*s'", SHOWN(text));
    return time;
}

static uint32_t index_in(const Reader *reader, RequestColumn column) {
    return (uint32_t)cell_index(reader->known[column]);
}

static uint32_t intern_message_class(Requests *requests, const Reader *reader, uint32_t step,
                                     uint32_t high_bytes) {
    MessageClass class = {
        (uint32_t)dict_intern(&requests->texts, reader->run->text),
        (uint32_t)dict_intern(&requests->texts, reader->known[REQUEST_SUBTYPE]->text), step,
        high_bytes};
    size_t index = dict_intern(&requests->message_keys, (Text){(const char *)&class, sizeof class});
    ARRAY_REACH(requests->message_classes, index, class);
    return (uint32_t)index;
}

/* One search finds the class, with all that tells classes apart as its key. */
static uint32_t intern_request_class(Requests *requests, const Reader *reader, RequestClass class,
                                     uint32_t high_bytes, Buffer *key) {
    uint32_t step = index_in(reader, REQUEST_STEP);
    uint32_t numbers[] = {step, high_bytes,
                          (uint32_t)((uint8_t) class.posted_places << 16 |
                                     (uint8_t) class.done_places << 8 | class.is_send)};
    key->count = 0;
    char *start = buffer_room(key, sizeof numbers + reader->line.len);
    memcpy(start, numbers, sizeof numbers);
    buffer_extend_to(key,
                     put_field(put_padded_name(start + sizeof numbers, cell_padded(reader->run)),
                               cell_padded(reader->known[REQUEST_SUBTYPE])));
    size_t index = dict_intern_padded(&requests->request_keys, buffer_padded(key));
    if (index == requests->request_classes.count) {
        class.message_class = intern_message_class(requests, reader, step, high_bytes);
        ARRAY_PUSH(requests->request_classes, class);
    }
    return (uint32_t)index;
}

static void take_request(Requests *requests, const Reader *reader, Buffer *scratch) {
    Text op = reader->known[REQUEST_OP]->text;
    bool is_send = text_equal(op, TEXT("send"));
    if (!is_send && !text_equal(op, TEXT("recv")))
        reader_refuse(reader, "expected send or recv in column op, found '%.*s'", SHOWN(op));
    if (requests->held.count == NO_PARTNER)
        reader_refuse(reader, "there are more requests than the limit of 2^31-1");
    uint64_t bytes = cell_count(reader->known[REQUEST_BYTES]).value;
    MessageKey key = {index_in(reader, is_send ? REQUEST_RANK : REQUEST_PEER),
                      index_in(reader, is_send ? REQUEST_PEER : REQUEST_RANK),
                      index_in(reader, REQUEST_TAG), (uint32_t)bytes};
    Decimal posted = time_in(reader, REQUEST_POSTED);
    Decimal done = time_in(reader, REQUEST_DONE);
    RequestClass class = {0, (int8_t)posted.places, (int8_t)done.places, is_send};
    uint32_t index =
        intern_request_class(requests, reader, class, (uint32_t)(bytes >> 32), scratch);
    ARRAY_PUSH(requests->held, (HeldRequest){key, posted.units, done.units, index, NO_PARTNER});
}

static void take_extras(Requests *requests, const Reader *reader, Buffer *fields) {
    fields->count = 0;
    for (size_t i = 0; i < requests->extra_columns.count; i++) {
        buffer_add_byte(fields, '\t');
        buffer_add(fields, reader->cells[requests->extra_columns.items[i]].text);
    }
    ARRAY_PUSH(requests->extras, arena_copy(&requests->extra_texts, buffer_text(fields)));
}

void requests_read(Requests *requests, Reader *reader) {
    reader_require_kind(reader, KIND_REQUEST, KIND_REQUEST, "they come from mpilog2tsv");
    for (size_t i = 0; i < REQUEST_COLUMNS; i++)
        reader_require(reader, text_of(schema_of(KIND_REQUEST)->columns[i].name));
    for (size_t i = 0; i < reader->width; i++) {
        if (schema_find(KIND_REQUEST, reader->columns.keys.items[i]) != NOT_FOUND)
            continue;
        ARRAY_PUSH(requests->extra_columns, i);
        buffer_add_byte(&requests->extra_names, '\t');
        buffer_add(&requests->extra_names, reader->columns.keys.items[i]);
    }

    Buffer fields = {0};
    while (reader_next(reader)) {
        take_request(requests, reader, &fields);
        if (requests->extra_columns.count)
            take_extras(requests, reader, &fields);
    }
    buffer_set(&requests->unit, buffer_text(&reader->first_unit));
    ARRAY_FREE(fields);
}

void requests_free(Requests *requests) {
    ARRAY_FREE(requests->held);
    ARRAY_FREE(requests->extra_columns);
    ARRAY_FREE(requests->extras);
    ARRAY_FREE(requests->extra_names);
    ARRAY_FREE(requests->unit);
    ARRAY_FREE(requests->request_classes);
    ARRAY_FREE(requests->message_classes);
    dict_free(&requests->request_keys);
    dict_free(&requests->message_keys);
    dict_free(&requests->texts);
    arena_free(&requests->extra_texts);
}
