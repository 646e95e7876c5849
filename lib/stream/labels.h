/* The labels of runs. They are often long paths that differ in only a few characters. */
#ifndef STREAM_LABELS_H
#define STREAM_LABELS_H

#include "base/buffer.h"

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
