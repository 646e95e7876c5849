/* Slices of bytes. A Text owns nothing, may hold NUL, and is not NUL-terminated. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *at;
    size_t len;
} Text;

#define TEXT(literal) ((Text){"" literal, sizeof(literal) - 1})

/* What a search for an index returns when it finds nothing. */
#define NOT_FOUND SIZE_MAX

/* The arguments of "%.*s" in a message, short enough for one line. */
#define SHOWN(text) ((text).len < 72 ? (int)(text).len : 72), ((text).len ? (text).at : "")

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static inline Text text_head(Text text, size_t len) {
    return (Text){text.at, len < text.len ? len : text.len};
}

static inline Text text_from(Text text, size_t start) {
    start = start < text.len ? start : text.len;
    return start ? (Text){text.at + start, text.len - start} : text;
}

static inline Text text_between(const char *start, const char *end) {
    return (Text){start, (size_t)(end - start)};
}

static inline const char *text_end(Text text) {
    return text.at + text.len;
}

static inline bool text_equal(Text a, Text b) {
    return a.len == b.len && (a.len == 0 || memcmp(a.at, b.at, a.len) == 0);
}

static inline bool text_is(Text text, const char *string) {
    return text_equal(text, text_of(string));
}

static inline bool text_starts(Text text, Text prefix) {
    return text_equal(text_head(text, prefix.len), prefix);
}

static inline bool text_ends(Text text, Text suffix) {
    return text.len >= suffix.len && text_equal(text_from(text, text.len - suffix.len), suffix);
}

/* Drops the prefix, if it is there. */
static inline bool text_skip(Text *text, Text prefix) {
    if (!text_starts(*text, prefix))
        return false;
    *text = text_from(*text, prefix.len);
    return true;
}

/* Drops the suffix, if it is there. */
static inline bool text_drop_suffix(Text *text, Text suffix) {
    if (!text_ends(*text, suffix))
        return false;
    text->len -= suffix.len;
    return true;
}

/* Drops one pair of double quotes round the text. */
static inline Text text_unquote(Text text) {
    bool quoted = text.len >= 2 && text.at[0] == '"' && text.at[text.len - 1] == '"';
    return quoted ? (Text){text.at + 1, text.len - 2} : text;
}

static inline bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_control(char byte) {
    return (unsigned char)byte < 0x20 || byte == 0x7f;
}

static inline size_t text_indent(Text text) {
    size_t indent = 0;
    while (indent < text.len && is_blank(text.at[indent]))
        indent++;
    return indent;
}

static inline Text text_trim_end(Text text) {
    while (text.len && is_blank(text.at[text.len - 1]))
        text.len--;
    return text;
}

static inline Text text_trim(Text text) {
    return text_trim_end(text_from(text, text_indent(text)));
}

/* Copies the text, and returns the end of the copy. */
static inline char *put_text(char *out, Text text) {
    if (text.len)
        memcpy(out, text.at, text.len);
    return out + text.len;
}

int text_compare(Text a, Text b);
size_t text_count(Text text, char byte);
size_t text_find(Text text, Text needle);
size_t text_find_last(Text text, Text needle);
bool text_has(Text text, Text needle);

/* Whether it is one of the words, which are parted by blanks. */
bool text_is_among(Text word, Text words);

/* Whether the text has exactly these words, however many blanks part them. */
bool text_has_words(Text text, Text words);
/* The same for its start, which it drops. */
bool text_skip_words(Text *text, Text words);

/* Drops everything up to the end of the first marker, if there is one. */
bool text_skip_past(Text *text, Text marker);

/* Each of these takes its result off the front of the text. */
Text text_take_word(Text *text);
Text text_take_digits(Text *text);

/* Walks the parts between separators: n separators make n + 1 parts, empty ones too. */
typedef struct {
    Text rest;
    char separator;
    bool done;
} Parts;

static inline Parts parts_of(Text text, char separator) {
    return (Parts){text, separator, false};
}

bool parts_next(Parts *parts, Text *part);

/* The part with this index, or the empty text. */
Text text_part(Text text, char separator, size_t index);

/* What follows the last separator, or all of the text. */
Text text_last_part(Text text, char separator);

/* Splits a line at its blanks. */
enum { WORDS_MAX = 64 };

/* Finds the first words of the line, at most `wanted` <= WORDS_MAX, and returns their number. */
size_t words_from_left(Text line, Text words[], size_t wanted);

/* Finds the last `wanted` words, in their order in the line, and the text before them without its
 * trailing blanks. False if there are fewer, or one has 64 bytes or more. A name may hold
 * blanks and numbers, so the values after it can only be counted from the right. */
bool words_from_right(Text line, Text words[], size_t wanted, Text *before);

/* The spaces at the start of the line. Unlike text_indent, it does not count tabs. */
size_t leading_spaces(Text line);

#endif
