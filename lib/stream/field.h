/* Writes a tab and then a field, into a buffer's room. */
#ifndef STREAM_FIELD_H
#define STREAM_FIELD_H

#include "base/decimal.h"
#include "base/print.h"

static inline char *put_field(char *out, Padded text) {
    *out = '\t';
    return put_padded(out + 1, text);
}

static inline char *put_count_field(char *out, uint64_t count) {
    *out = '\t';
    if (count >= 10)
        return put_count(out + 1, count);
    out[1] = (char)('0' + count);
    return out + 2;
}

static inline char *put_time_field(char *out, Decimal time) {
    *out = '\t';
    return put_decimal(out + 1, time);
}

#endif
