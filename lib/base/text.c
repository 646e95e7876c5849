#include "base/text.h"

int text_compare(Text a, Text b) {
    size_t common = a.len < b.len ? a.len : b.len;
    int order = common ? memcmp(a.at, b.at, common) : 0;
    return order ? order : (a.len > b.len) - (a.len < b.len);
}

size_t text_count(Text text, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < text.len; i++)
        count += text.at[i] == byte;
    return count;
}

size_t text_find(Text text, Text needle) {
    if (needle.len == 0)
        return 0;
    for (size_t start = 0; start + needle.len <= text.len; start++) {
        const char *first =
            memchr(text.at + start, needle.at[0], text.len - needle.len - start + 1);
        if (!first)
            break;
        start = (size_t)(first - text.at);
        if (memcmp(first, needle.at, needle.len) == 0)
            return start;
    }
    return NOT_FOUND;
}

size_t text_find_last(Text text, Text needle) {
    for (size_t end = text.len; end >= needle.len && end > 0; end--)
        if (text_ends(text_head(text, end), needle))
            return end - needle.len;
    return NOT_FOUND;
}

bool text_has(Text text, Text needle) {
    return text_find(text, needle) != NOT_FOUND;
}

bool text_is_among(Text word, Text words) {
    for (Text other; (other = text_take_word(&words)).len > 0;)
        if (text_equal(word, other))
            return true;
    return false;
}

bool text_skip_words(Text *text, Text words) {
    for (Text word; (word = text_take_word(&words)).len > 0;)
        if (!text_equal(text_take_word(text), word))
            return false;
    return true;
}

bool text_has_words(Text text, Text words) {
    return text_skip_words(&text, words) && text_trim(text).len == 0;
}

bool text_skip_past(Text *text, Text marker) {
    size_t start = text_find(*text, marker);
    if (start == NOT_FOUND)
        return false;
    *text = text_from(*text, start + marker.len);
    return true;
}

static Text take(Text *text, size_t len) {
    Text taken = text_head(*text, len);
    *text = text_from(*text, len);
    return taken;
}

Text text_take_word(Text *text) {
    take(text, text_indent(*text));
    size_t len = 0;
    while (len < text->len && !is_blank(text->at[len]))
        len++;
    return take(text, len);
}

Text text_take_digits(Text *text) {
    size_t len = 0;
    while (len < text->len && is_digit(text->at[len]))
        len++;
    return take(text, len);
}

bool parts_next(Parts *parts, Text *part) {
    if (parts->done)
        return false;
    Text rest = parts->rest;
    const char *separator = rest.len ? memchr(rest.at, parts->separator, rest.len) : NULL;
    parts->done = !separator;
    *part = separator ? text_between(rest.at, separator) : rest;
    parts->rest = text_from(rest, part->len + 1);
    return true;
}

Text text_part(Text text, char separator, size_t index) {
    Parts parts = parts_of(text, separator);
    for (Text part; parts_next(&parts, &part); index--)
        if (index == 0)
            return part;
    return TEXT("");
}

Text text_last_part(Text text, char separator) {
    size_t start = text.len;
    while (start > 0 && text.at[start - 1] != separator)
        start--;
    return text_from(text, start);
}
