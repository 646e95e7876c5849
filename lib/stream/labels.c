#include "base/display.h"
#include "stream/name.h"

enum { ELLIPSIS_LEN = 3 };

static bool is_among(char byte, const char *separators) {
    return byte && strchr(separators, byte);
}

/* Both functions leave at least one byte of each label. */
static size_t shared_head(const Text labels[], size_t count, size_t shortest,
                          const char *separators) {
    size_t len = shortest - 1;
    for (size_t i = 1; i < count; i++) {
        size_t same = 0;
        while (same < len && labels[i].at[same] == labels[0].at[same])
            same++;
        len = same;
    }
    while (len && !is_among(labels[0].at[len - 1], separators))
        len--;
    return len > ELLIPSIS_LEN ? len : 0;
}

static size_t shared_tail(const Text labels[], size_t count, size_t shortest,
                          const char *separators) {
    const char *end = text_end(labels[0]);
    size_t len = shortest - 1;
    for (size_t i = 1; i < count; i++) {
        size_t same = 0;
        while (same < len && *(text_end(labels[i]) - same - 1) == *(end - same - 1))
            same++;
        len = same;
    }
    while (len && !is_among(*(end - len), separators))
        len--;
    return len > ELLIPSIS_LEN ? len : 0;
}

SharedEnds labels_shared_ends(const Text labels[], size_t count, size_t room) {
    size_t shortest = SIZE_MAX;
    size_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        shortest = SMALLER(labels[i].len, shortest);
        longest = LARGER(labels[i].len, longest);
    }
    if (count < 2 || shortest == 0)
        return (SharedEnds){0, 0};
    /* A whole file name reads best. Single words are dropped only if that is still too long. */
    static const char *const separators[] = {"/", "/._-: "};
    SharedEnds ends = {0, 0};
    for (size_t i = 0; i < COUNT_OF(separators) && longest - ends.head - ends.tail > room; i++) {
        ends.head = shared_head(labels, count, shortest, separators[i]);
        ends.tail = shared_tail(labels, count, shortest - ends.head, separators[i]);
    }
    return ends;
}

void label_display(Buffer *out, Text label, SharedEnds ends, size_t room) {
    Buffer shown = {0};
    Text text = name_display(&shown, text_from(text_head(label, label.len - ends.tail), ends.head));
    size_t excess = display_width(text) > room ? display_width(text) - room : 0;
    buffer_repeat(out, '.', ends.head || excess ? ELLIPSIS_LEN : 0);
    buffer_add(out, text_from(text, display_head(text, excess).len));
    buffer_repeat(out, '.', ends.tail ? ELLIPSIS_LEN : 0);
    ARRAY_FREE(shown);
}
