#include "stream/pattern.h"

#include "stream/name.h"

#include <errno.h>

void matcher_add(Matcher *matcher, const char *pattern) {
    ARRAY_PUSH(matcher->patterns, (Pattern){.source = pattern, .text = text_of(pattern)});
}

bool regex_compile(regex_t *regex, const char *source, int flags) {
    int error = regcomp(regex, source, REG_EXTENDED | flags);
    if (error == REG_ESPACE)
        diag_fail(NOWHERE, "out of memory");
    if (error == 0)
        return true;
    char reason[128];
    regerror(error, regex, reason, sizeof reason);
    return diag_misuse("'%s' is not a regular expression: %s", source, reason);
}

bool regex_search(const regex_t *regex, const char *string, size_t count, regmatch_t matches[]) {
    errno = 0;
    int result = regexec(regex, string, count, matches, 0);
    /* glibc reports a lack of memory as no match. */
    if (result != 0 && (result != REG_NOMATCH || errno == ENOMEM))
        diag_fail(NOWHERE, "out of memory");
    return result == 0;
}

bool matcher_compile(Matcher *matcher) {
    for (size_t i = 0; i < matcher->patterns.count; i++) {
        Pattern *pattern = &matcher->patterns.items[i];
        pattern->on_path = matcher->syntax != SYNTAX_STARS || text_has(pattern->text, TEXT(";"));
        pattern->literal = !text_has(pattern->text, TEXT("*"));
        if (matcher->syntax == SYNTAX_REGEX &&
            !regex_compile(&pattern->regex, pattern->source, REG_NOSUB))
            return false;
    }
    return true;
}

bool matcher_needs_paths(const Matcher *matcher) {
    for (size_t i = 0; i < matcher->patterns.count; i++)
        if (matcher->patterns.items[i].on_path)
            return true;
    return false;
}

/* The pieces between stars must come in order. Taking each at its first place never rules out a
 * match, so there is no backtracking. */
static bool stars_match(Text pattern, Text name, bool open_ended) {
    Parts pieces = parts_of(pattern, '*');
    Text piece;
    parts_next(&pieces, &piece);
    if (!text_skip(&name, piece))
        return false;
    while (parts_next(&pieces, &piece)) {
        if (pieces.done && !open_ended)
            return text_ends(name, piece);
        if (!text_skip_past(&name, piece))
            return false;
    }
    return open_ended || name.len == 0;
}

static Text decode(Matcher *matcher, Text name) {
    if (name.len == 0 || !memchr(name.at, '%', name.len))
        return name;
    matcher->decoded.count = 0;
    return name_decode(&matcher->decoded, name);
}

static bool name_matches(Matcher *matcher, const Pattern *pattern, Text name) {
    name = decode(matcher, name);
    return pattern->literal ? text_equal(pattern->text, name)
                            : stars_match(pattern->text, name, false);
}

static bool any_name_matches(Matcher *matcher, const Pattern *pattern, Text path) {
    Parts names = path_parts(path);
    for (Text name; parts_next(&names, &name);)
        if (name_matches(matcher, pattern, name))
            return true;
    return false;
}

static bool parts_match(Matcher *matcher, const Pattern *pattern, Text path) {
    bool prefix = matcher->syntax == SYNTAX_PREFIX;
    Parts wanted = parts_of(pattern->text, prefix ? '/' : ';');
    Parts names = path_parts(path);
    for (Text part, name; parts_next(&wanted, &part);)
        if (!parts_next(&names, &name) || !stars_match(part, decode(matcher, name), prefix))
            return false;
    return names.done || matcher->subtree;
}

static bool regex_matches(Matcher *matcher, const Pattern *pattern, Text path) {
    matcher->decoded.count = 0;
    Parts names = path_parts(path);
    for (Text name; parts_next(&names, &name); buffer_add_byte(&matcher->decoded, ';')) {
        name_decode(&matcher->decoded, name);
        if (!names.done && !matcher->subtree)
            continue;
        if (regex_search(&pattern->regex, buffer_string(&matcher->decoded), 0, NULL))
            return true;
    }
    return false;
}

static bool pattern_matches(Matcher *matcher, const Pattern *pattern, Text name, Text path) {
    if (matcher->syntax == SYNTAX_REGEX)
        return regex_matches(matcher, pattern, path);
    if (pattern->on_path)
        return parts_match(matcher, pattern, path);
    return matcher->subtree ? any_name_matches(matcher, pattern, path)
                            : name_matches(matcher, pattern, name);
}

bool matcher_matches(Matcher *matcher, Text name, Text path) {
    for (size_t i = 0; i < matcher->patterns.count; i++)
        if (pattern_matches(matcher, &matcher->patterns.items[i], name, path))
            return true;
    return false;
}

void matcher_free(Matcher *matcher) {
    for (size_t i = 0; matcher->syntax == SYNTAX_REGEX && i < matcher->patterns.count; i++)
        regfree(&matcher->patterns.items[i].regex);
    ARRAY_FREE(matcher->patterns);
    ARRAY_FREE(matcher->decoded);
}
