#include "convert/reader/rule.h"

#include "convert/reader/row_shape.h"

/* Only so much of a line is matched, since each star multiplies the work by its length. */
enum { MATCHED_MAX = 1024 };

/* The plain text at the start of a pattern. */
static Text plain_start(const char *pattern) {
    Text plain = {pattern, strcspn(pattern, "*{$")};
    return text_head(plain, text_find(plain, TEXT("  ")));
}

Text rule_mark(const LineRule *rule) {
    Text longest = TEXT("");
    for (const char *at = rule->pattern; *at;) {
        Text plain = plain_start(at);
        if (plain.len > longest.len)
            longest = plain;
        at += plain.len;
        if (*at == '{')
            at += strcspn(at, "}");
        if (*at)
            at += *at == ' ' ? 2 : 1;
    }
    return longest;
}

/* Returns the rest of the pattern. */
static const char *catch_word(const char *pattern, Text *line, Caught *caught) {
    Text name = {pattern + 1, strcspn(pattern + 1, "}")};
    const char *rest = text_end(name) + 1;
    Text word = text_trim(*line);
    if (!text_drop_suffix(&name, TEXT("*"))) {
        word = text_take_word(&word);
        if (plain_start(rest).len)
            word = text_head(word, text_find(word, (Text){rest, 1}));
    }
    caught->names[caught->count] = name;
    caught->words[caught->count++] = word;
    *line = text_between(text_end(word), text_end(*line));
    return rest;
}

static bool matches(const char *pattern, Text line, Caught *caught) {
    while (*pattern && *pattern != '*') {
        Text plain = plain_start(pattern);
        if (*pattern == '$')
            return text_trim(line).len == 0;
        if (*pattern == '{') {
            pattern = catch_word(pattern, &line, caught);
        } else if (plain.len == 0) {
            line = text_from(line, text_indent(line));
            pattern += 2;
        } else if (text_skip(&line, plain)) {
            pattern += plain.len;
        } else {
            return false;
        }
    }
    if (*pattern == '\0')
        return true;
    Text next = plain_start(pattern + 1);
    for (size_t count = caught->count; line.len; line = text_from(line, 1), caught->count = count) {
        if (next.len)
            line = text_from(line, text_find(line, next));
        if (matches(pattern + 1, line, caught))
            return true;
    }
    return false;
}

bool rule_matches(const LineRule *rule, Text line, Caught *caught) {
    caught->count = 0;
    return matches(rule->pattern, text_head(text_trim(line), MATCHED_MAX), caught) &&
           (!rule->shape || is_heading_of(rule->shape, line));
}
