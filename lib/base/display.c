#include "base/display.h"

char *display_percent(char *out, char byte) {
    static const char hex[] = "0123456789ABCDEF";
    *out++ = '%';
    *out++ = hex[(unsigned char)byte >> 4];
    *out++ = hex[(unsigned char)byte & 15];
    return out;
}

/* U+0080 to U+009F: terminals obey these as they obey ESC. */
static bool starts_with_c1_control(Text text) {
    return text.len >= 2 && (unsigned char)text.at[0] == 0xc2 &&
           ((unsigned char)text.at[1] & 0xe0) == 0x80;
}

size_t display_escape(char *out, Text text) {
    char *end = out;
    for (size_t i = 0; i < text.len; i++) {
        if (starts_with_c1_control(text_from(text, i))) {
            end = display_percent(end, text.at[i++]);
            end = display_percent(end, text.at[i]);
        } else if (is_control(text.at[i])) {
            end = display_percent(end, text.at[i]);
        } else {
            *end++ = text.at[i];
        }
    }
    return (size_t)(end - out);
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
