#include "convert/lines/lines.h"

enum { RECENT_MAX = 1 << 18 };

void held_lines_add(HeldLines *lines, Text text, unsigned long long number, bool ends_line) {
    if (!lines->is_open)
        buffer_add(&lines->bytes, (Text){(const char *)&number, sizeof number});
    buffer_add(&lines->bytes, text);
    if (ends_line)
        buffer_add_byte(&lines->bytes, '\n');
    lines->is_open = !ends_line;
}

void held_lines_add_recent(HeldLines *lines, Text line, unsigned long long number) {
    if (lines->bytes.count > RECENT_MAX) {
        Padded dropped;
        unsigned long long dropped_number = 0;
        bool unfinished = false;
        while (lines->next < lines->bytes.count / 2)
            held_lines_next(lines, &dropped, &dropped_number, &unfinished);
        lines->bytes.count -= lines->next;
        memmove(lines->bytes.items, lines->bytes.items + lines->next, lines->bytes.count);
        lines->next = 0;
    }
    held_lines_add(lines, line, number, true);
}

void held_lines_append(HeldLines *lines, HeldLines *other) {
    if (lines->bytes.count == 0) {
        held_lines_free(lines);
        *lines = *other;
        *other = (HeldLines){0};
    }
    buffer_add(&lines->bytes, buffer_text(&other->bytes));
    held_lines_free(other);
}

bool held_lines_next(HeldLines *lines, Padded *line, unsigned long long *number, bool *unfinished) {
    if (lines->next >= lines->bytes.count)
        return false;
    memcpy(number, lines->bytes.items + lines->next, sizeof *number);
    Text rest = text_from(buffer_text(&lines->bytes), lines->next + sizeof *number);
    Text text = text_head(rest, text_find(rest, TEXT("\n")));
    *line = padded_part(buffer_padded(&lines->bytes), text);
    *unfinished = text.len == rest.len;
    lines->next += sizeof *number + text.len + 1;
    return true;
}

void held_lines_free(HeldLines *lines) {
    ARRAY_FREE(lines->bytes);
    *lines = (HeldLines){0};
}
