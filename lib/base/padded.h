/* Text that may be read past its end, for the few paths where that makes a measured difference.
 *
 * SCAN_PADDING readable bytes follow a Padded text, unless it is empty. Only the owners of such
 * memory make one: an Input, a Buffer, an Arena and the stream's Reader. Others take a part of one
 * with padded_part, which checks it. Every function that takes a plain Text is safe on any text. */
#ifndef BASE_PADDED_H
#define BASE_PADDED_H

#include "base/scan.h"
#include "base/text.h"

#include <stdlib.h>

typedef struct {
    Text text;
} Padded;

#define PADDED_EMPTY ((Padded){{"", 0}})

/* The part must be empty or lie within the whole. */
static inline Padded padded_part(Padded whole, Text part) {
    if (part.len && (uintptr_t)part.at - (uintptr_t)whole.text.at + part.len > whole.text.len)
        abort();
    return (Padded){part};
}

/* These two are put_text for a buffer's room, which is padded too. A copy of fixed size needs no
 * branch on the length, as memcpy does. The first suits numbers, and the second names. */
static inline char *put_padded(char *out, Padded padded) {
    if (padded.text.len - 1 >= SCAN_STEP)
        return put_text(out, padded.text);
    memcpy(out, padded.text.at, SCAN_STEP);
    return out + padded.text.len;
}

static inline char *put_padded_name(char *out, Padded padded) {
    if (padded.text.len - 1 >= SCAN_BLOCK)
        return put_text(out, padded.text);
    memcpy(out, padded.text.at, SCAN_BLOCK);
    return out + padded.text.len;
}

static inline uint64_t scan_same(const char *at, const char *start, const char *other_start) {
    return lanes_bits(lanes_same(lanes_load(at), lanes_load(other_start + (at - start))));
}

/* This is text_equal, likewise for names. */
static inline bool padded_names_equal(Padded left, Padded right) {
    Text a = left.text;
    Text b = right.text;
    if (a.len - 1 >= SCAN_BLOCK)
        return text_equal(a, b);
    return a.len == b.len && !(~SCAN_ALL(scan_same, a.at, a.at, b.at) & scan_within(a.len));
}

#endif
