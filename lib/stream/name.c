#include "stream/name.h"

#include "base/display.h"

static bool needs_encoding(char byte) {
    return byte == '%' || byte == ';' || byte == '"' || byte == '\\' || is_control(byte);
}

static Text keep(Buffer *buffer, const char *start, const char *end) {
    buffer_extend_to(buffer, end);
    return text_between(start, end);
}

Text name_encode(Buffer *buffer, Text raw) {
    char *start = buffer_room(buffer, DISPLAY_GROWTH * (raw.len + 1));
    char *out = raw.len ? start : display_percent(start, '\0');
    for (size_t i = 0; i < raw.len; i++) {
        if (needs_encoding(raw.at[i]) || (i == 0 && is_unsafe_first(raw.at[i])))
            out = display_percent(out, raw.at[i]);
        else
            *out++ = raw.at[i];
    }
    return keep(buffer, start, out);
}

Text name_from_report(Buffer *scratch, Text raw) {
    raw = text_unquote(raw);
    buffer_set(scratch, raw);
    if (name_is_plain(buffer_padded(scratch)))
        return buffer_text(scratch);
    scratch->count = 0;
    return name_encode(scratch, raw);
}

static int hex_value(char digit) {
    if (is_digit(digit))
        return digit - '0';
    int letter = (digit | 0x20) - 'a';
    return letter >= 0 && letter < 6 ? 10 + letter : -1;
}

static char *put_decoded(char *out, Text name) {
    if (text_is(name, "%00"))
        return out;
    for (size_t i = 0; i < name.len; i++) {
        bool escaped = name.at[i] == '%' && i + 2 < name.len && hex_value(name.at[i + 1]) >= 0 &&
                       hex_value(name.at[i + 2]) >= 0;
        if (escaped) {
            *out++ = (char)(16 * hex_value(name.at[i + 1]) + hex_value(name.at[i + 2]));
            i += 2;
        } else {
            *out++ = name.at[i];
        }
    }
    return out;
}

Text name_decode(Buffer *buffer, Text name) {
    char *start = buffer_room(buffer, name.len);
    return keep(buffer, start, put_decoded(start, name));
}

Text name_display(Buffer *buffer, Text name) {
    char *start = buffer_room(buffer, (DISPLAY_GROWTH + 1) * name.len);
    char *decoded = start + DISPLAY_GROWTH * name.len;
    size_t len = display_escape(start, text_between(decoded, put_decoded(decoded, name)));
    return keep(buffer, start, start + len);
}

bool path_ends_in(Text path, Text name) {
    return text_ends(path, name) &&
           (path.len == name.len || path.at[path.len - name.len - 1] == ';');
}

size_t path_recursion(Text path) {
    Text name = path_name(path);
    size_t namesakes = 0;
    Parts parts = path_parts(path);
    for (Text part; parts_next(&parts, &part);)
        namesakes += text_equal(part, name);
    return namesakes - 1;
}
