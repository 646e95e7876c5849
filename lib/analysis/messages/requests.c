#include "analysis/messages/requests.h"

static Decimal time_in(const Reader *reader, RequestColumn column) {
    Text text = reader->known[column]->text;
    Decimal time = UNKNOWN_DECIMAL;
    if (text.len && !decimal_parse(cell_padded(reader->known[column]), &time))
        diag_fail(reader_place(reader), "expected a time that fits in 64 bits, found '%.*s'",
                  SHOWN(text));
    return time;
}

static uint32_t index_in(const Reader *reader, RequestColumn column) {
    return (uint32_t)cell_index(reader->known[column]);
}

/* Neighbouring requests mostly have the same run and subtype. */
static uint32_t text_in(Requests *requests, Text text, uint32_t likely) {
    if (likely < requests->texts.keys.count && text_equal(requests->texts.keys.items[likely], text))
        return likely;
    return (uint32_t)dict_intern(&requests->texts, text);
}

static void take_request(Requests *requests, const Reader *reader) {
    Text op = reader->known[REQUEST_OP]->text;
    bool is_send = text_equal(op, TEXT("send"));
    if (!is_send && !text_equal(op, TEXT("recv")))
        diag_fail(reader_place(reader), "expected send or recv in column op, found '%.*s'",
                  SHOWN(op));
    if (requests->held.count == NO_PARTNER)
        diag_fail(reader_place(reader), "there are more requests than the limit of 2^31-1");
    MessageKey last = requests->held.count ? ARRAY_LAST(requests->held).key : (MessageKey){0};
    MessageKey key = {.bytes = cell_count(reader->known[REQUEST_BYTES]).value,
                      .step = index_in(reader, REQUEST_STEP),
                      .src = index_in(reader, is_send ? REQUEST_RANK : REQUEST_PEER),
                      .dst = index_in(reader, is_send ? REQUEST_PEER : REQUEST_RANK),
                      .tag = index_in(reader, REQUEST_TAG)};
    key.run = text_in(requests, reader->run->text, last.run);
    key.subtype = text_in(requests, reader->known[REQUEST_SUBTYPE]->text, last.subtype);
    Decimal posted = time_in(reader, REQUEST_POSTED);
    Decimal done = time_in(reader, REQUEST_DONE);
    ARRAY_PUSH(requests->held, (HeldRequest){key, posted.units, done.units, (int8_t)posted.places,
                                             (int8_t)done.places, is_send, NO_PARTNER});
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
        take_request(requests, reader);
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
    dict_free(&requests->texts);
    arena_free(&requests->extra_texts);
}
