#include "base/display.h"

char *display_percent(char *out, char byte) {
    static const char hex[] = "0123456789ABCDEF";
    *out++ = '%';
    *out++ = hex[(unsigned char)byte >> 4];
    *out++ = hex[(unsigned char)byte & 15];
    return out;
}

size_t display_control_length(Text text) {
    const unsigned char *at = (const unsigned char *)text.at;
    if (text.len >= 2 && at[0] == 0xc2 && (at[1] & 0xe0) == 0x80)
        return 2;
    bool is_punctuation = text.len >= 3 && at[0] == 0xe2 && (at[1] & 0xfe) == 0x80;
    unsigned code = is_punctuation ? 0x2000U | (at[1] & 1U) << 6 | (at[2] & 0x3fU) : 0;
    if ((code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069) ||
        code == 0x200e || code == 0x200f)
        return 3;
    return text.len && is_control(text.at[0]);
}

size_t display_escape(char *out, Text text) {
    char *end = out;
    for (size_t i = 0, escaped = 0; i < text.len; i++) {
        escaped = escaped > 1 ? escaped - 1 : display_control_length(text_from(text, i));
        if (escaped)
            end = display_percent(end, text.at[i]);
        else
            *end++ = text.at[i];
    }
    return (size_t)(end - out);
}

void display_star_controls(Buffer *text, size_t start) {
    for (size_t i = start; i < text->count; i++)
        memset(text->items + i, '*', display_control_length(text_from(buffer_text(text), i)));
}

static bool starts_character(char byte) {
    return ((unsigned char)byte & 0xc0) != 0x80;
}

size_t display_width(Text text) {
    size_t width = 0;
    for (size_t i = 0; i < text.len; i++)
        width += starts_character(text.at[i]);
    return width;
}

Text display_head(Text text, size_t width) {
    size_t len = 0;
    while (len < text.len && (!starts_character(text.at[len]) || width-- > 0))
        len++;
    return text_head(text, len);
}
