/* Bytes that grow at the end. They are always padded (see padded.h). */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/array.h"
#include "base/diag.h"
#include "base/padded.h"

typedef ARRAY(char) Buffer;

/* Makes room for `len` more bytes and returns where they go; buffer_extend_to keeps them. */
static inline char *buffer_room(Buffer *buffer, size_t len) {
    ARRAY_RESERVE(*buffer, buffer->count + len + SCAN_PADDING);
    return buffer->items + buffer->count;
}

static inline void buffer_extend_to(Buffer *buffer, const char *end) {
    buffer->count = (size_t)(end - buffer->items);
}

static inline void buffer_add(Buffer *buffer, Text text) {
    buffer_extend_to(buffer, put_text(buffer_room(buffer, text.len), text));
}

static inline void buffer_add_byte(Buffer *buffer, char byte) {
    *buffer_room(buffer, 1) = byte;
    buffer->count++;
}

/* Valid until the buffer changes. */
static inline Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->items ? buffer->items : "", buffer->count};
}

static inline Padded buffer_padded(const Buffer *buffer) {
    return (Padded){buffer_text(buffer)};
}

/* Replaces the contents, and returns them. */
Text buffer_set(Buffer *buffer, Text text);

/* The contents, followed by a NUL. */
const char *buffer_string(Buffer *buffer);

void buffer_repeat(Buffer *buffer, char byte, size_t count);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

#endif
