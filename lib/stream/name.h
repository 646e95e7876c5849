/* Names and paths. They stay percent-encoded from the converter to the table, so that they can be
 * hashed, compared and split at ';' as they are. */
#ifndef STREAM_NAME_H
#define STREAM_NAME_H

#include "base/buffer.h"

enum { DEPTH_MAX = 512 };

#define DEPTH_MESSAGE "the path is deeper than the limit of 512"
#define LONG_RECORD_MESSAGE "the record would be longer than the limit of 1 MiB"

/* Each of these three appends to the buffer, and returns what it added. */
Text name_encode(Buffer *buffer, Text raw);
Text name_decode(Buffer *buffer, Text name);

/* Decodes all but control characters. */
Text name_display(Buffer *buffer, Text name);

/* Spreadsheets, gnuplot or datamash would take these for a formula, a comment or padding. */
static inline bool is_unsafe_first(char byte) {
    return byte == '#' || byte == '=' || byte == '+' || byte == '-' || byte == '@' || byte == ' ';
}

/* The bytes that may need encoding: a range stands for '"' and '%'. */
static inline uint64_t scan_special(const char *at, size_t offset) {
    Lanes bytes = lanes_load(at + offset);
    Lanes ranges = lanes_or(lanes_between(bytes, 0, 0x1f), lanes_between(bytes, '"', '%'));
    Lanes others = lanes_or(lanes_equal(bytes, ';'), lanes_equal(bytes, '\\'));
    return lanes_bits(lanes_or(lanes_or(ranges, others), lanes_equal(bytes, 0x7f)));
}

/* True only if a raw name is its own encoding, as nearly all are. */
static inline bool name_is_plain(Padded padded) {
    Text raw = padded.text;
    if (raw.len == 0 || is_unsafe_first(raw.at[0]))
        return false;
    for (size_t offset = 0; offset < raw.len; offset += SCAN_BLOCK)
        if (SCAN_ALL(scan_special, raw.at, offset) & scan_within(raw.len - offset))
            return false;
    return true;
}

/* A report's name as the stream has it: encoded, and without a pair of quotes round it. The result
 * is the new contents of `scratch`. */
Text name_from_report(Buffer *scratch, Text raw);

/* The same without a copy where none is needed. */
static inline Padded padded_name_from_report(Buffer *scratch, Padded raw) {
    Padded name = padded_part(raw, text_unquote(raw.text));
    if (name_is_plain(name))
        return name;
    name_from_report(scratch, raw.text);
    return buffer_padded(scratch);
}

static inline Parts path_parts(Text path) {
    return parts_of(path, ';');
}

static inline Text path_name(Text path) {
    return text_last_part(path, ';');
}

/* A root has depth 1. */
static inline size_t path_depth(Text path) {
    return text_count(path, ';') + 1;
}

/* Takes the last name off the path. */
static inline Text path_pop(Text *path) {
    Text name = path_name(*path);
    path->len -= name.len + (name.len < path->len);
    return name;
}

/* Whether the path is that of one of the caller's descendants. */
static inline bool path_is_under(Text path, Text caller) {
    return text_skip(&path, caller) && text_starts(path, TEXT(";"));
}

bool path_ends_in(Text path, Text name);

/* How many of the region's callers have its name. */
size_t path_recursion(Text path);

/* The labels of runs. They are often long paths that differ in only a few characters. */

enum { LABEL_SHOWN_MAX = 360 };

/* The arguments of "%.*s" for a label in a message. Of a huge label, the end says the most. */
#define LABEL_SHOWN(label) (int)label_end(label).len, label_end(label).at

static inline Text label_end(Text label) {
    if (label.len > LABEL_SHOWN_MAX)
        return text_from(label, label.len - LABEL_SHOWN_MAX);
    return label.len ? label : TEXT("");
}

/* The numbers of bytes that all labels share at their start and at their end. */
typedef struct {
    size_t head, tail;
} SharedEnds;

/* The ends hold whole words. They are 0 if no label is longer than `room`. */
SharedEnds labels_shared_ends(const Text labels[], size_t count, size_t room);

/* Appends the label for people to read, with "..." in place of the shared ends. If it is still
 * wider than `room`, its end is kept, where a date or the number of a job usually is. */
void label_display(Buffer *out, Text label, SharedEnds ends, size_t room);

#endif
