#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>

Text buffer_set(Buffer *buffer, Text text) {
    buffer->count = 0;
    buffer_add(buffer, text);
    return buffer_text(buffer);
}

const char *buffer_string(Buffer *buffer) {
    *buffer_room(buffer, 1) = '\0';
    return buffer->items;
}

void buffer_repeat(Buffer *buffer, char byte, size_t count) {
    memset(buffer_room(buffer, count), byte, count);
    buffer->count += count;
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    int len = 0;
    WITH_ARGUMENTS(format, len = vsnprintf(NULL, 0, format, arguments));
    if (len < 0)
        diag_fail(NOWHERE, "out of memory");

    char *room = buffer_room(buffer, (size_t)len + 1);
    WITH_ARGUMENTS(format, vsnprintf(room, (size_t)len + 1, format, arguments));
    buffer->count += (size_t)len;
}
