/* Bytes that grow at the end. They are always padded (see scan.h). */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/array.h"
#include "base/diag.h"
#include "base/scan.h"
#include "base/text.h"

typedef ARRAY(char) Buffer;

/* Makes room for `len` more bytes and returns where they go; buffer_extend_to keeps them. */
HOT char *buffer_room(Buffer *buffer, size_t len) {
    ARRAY_RESERVE(*buffer, buffer->count + len + SCAN_PADDING);
    return buffer->items + buffer->count;
}

static inline void buffer_extend_to(Buffer *buffer, const char *end) {
    buffer->count = (size_t)(end - buffer->items);
}

static inline char *put_text(char *out, Text text) {
    if (text.len)
        memcpy(out, text.at, text.len);
    return out + text.len;
}

/* put_text for a padded text and a buffer's room. A copy of fixed size is one instruction, where
 * memcpy has to branch on the length. */
HOT char *put_padded(char *out, Text text) {
    if (text.len - 1 >= SCAN_STEP)
        return put_text(out, text);
    memcpy(out, text.at, SCAN_STEP);
    return out + text.len;
}

/* The same for a name, which is longer than a number. */
HOT char *put_padded_name(char *out, Text text) {
    if (text.len - 1 >= SCAN_BLOCK)
        return put_text(out, text);
    memcpy(out, text.at, SCAN_BLOCK);
    return out + text.len;
}

HOT uint64_t scan_same(const char *at, const char *start, const char *other_start) {
    return lanes_bits(lanes_same(lanes_load(at), lanes_load(other_start + (at - start))));
}

/* text_equal for padded texts, likewise without a branch on the length. */
HOT bool padded_equal(Text a, Text b) {
    if (a.len - 1 >= SCAN_STEP)
        return text_equal(a, b);
    return a.len == b.len && !(~scan_same(a.at, a.at, b.at) & scan_within(a.len));
}

HOT bool padded_names_equal(Text a, Text b) {
    if (a.len - 1 >= SCAN_BLOCK)
        return text_equal(a, b);
    return a.len == b.len && !(~SCAN_ALL(scan_same, a.at, a.at, b.at) & scan_within(a.len));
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

/* Replaces the contents, and returns them. */
Text buffer_set(Buffer *buffer, Text text);

/* The contents, followed by a NUL. */
const char *buffer_string(Buffer *buffer);

void buffer_repeat(Buffer *buffer, char byte, size_t count);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

#endif
