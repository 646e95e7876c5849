#include "stream/pattern.h"

#include <errno.h>
#include <locale.h>

#include "stream/name.h"

enum { LONG_PATH = 256 };

void matcher_add(Matcher *matcher, const char *pattern) {
    ARRAY_PUSH(matcher->patterns, (Pattern){.source = pattern, .text = text_of(pattern)});
}

bool regex_compile(regex_t *regex, const char *source, int flags) {
    /* An expression works on the characters of the user's locale, as in sed. */
    setlocale(LC_CTYPE, "");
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

/* Whether the expression means the same within brackets: it has no back reference, and no closing
 * bracket of its own that could pair with the new one. */
static bool can_be_grouped(Text source) {
    size_t open = 0;
    for (size_t i = 0; i < source.len; i++) {
        if (source.at[i] == '\\' && ++i < source.len && is_digit(source.at[i]))
            return false;
        if (source.at[i] == ')' && source.at[i - (i > 0)] != '\\' && open-- == 0)
            return false;
        open += source.at[i] == '(' && source.at[i - (i > 0)] != '\\';
    }
    return true;
}

/* glibc tries each start in turn, which takes time in the square of a long path. Anchored after
 * any text, the expression is tried from one start only. */
static void compile_one_pass(Pattern *pattern) {
    Buffer source = {0};
    buffer_format(&source, "^.*(%s)", pattern->source);
    pattern->has_one_pass =
        can_be_grouped(pattern->text) &&
        regcomp(&pattern->one_pass, buffer_string(&source), REG_EXTENDED | REG_NOSUB) == 0;
    ARRAY_FREE(source);
}

bool matcher_compile(Matcher *matcher) {
    for (size_t i = 0; i < matcher->patterns.count; i++) {
        Pattern *pattern = &matcher->patterns.items[i];
        pattern->on_path = matcher->syntax != SYNTAX_STARS || text_has(pattern->text, TEXT(";"));
        pattern->literal = !text_has(pattern->text, TEXT("*"));
        if (matcher->syntax == SYNTAX_REGEX &&
            !regex_compile(&pattern->regex, pattern->source, REG_NOSUB))
            return false;
        if (matcher->syntax == SYNTAX_REGEX)
            compile_one_pass(pattern);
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
        bool is_long = matcher->decoded.count > LONG_PATH && pattern->has_one_pass;
        if (regex_search(is_long ? &pattern->one_pass : &pattern->regex,
                         buffer_string(&matcher->decoded), 0, NULL))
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

void matcher_report_no_match(const Matcher *matcher, const char *what) {
    const Pattern *first = &matcher->patterns.items[0];
    if (matcher->syntax == SYNTAX_STARS && first->literal && !first->on_path)
        diag_failed_check(
            "no %s matches '%s'; a pattern is the whole name, so for a part of one try '*%s*'",
            what, first->source, first->source);
    else
        diag_failed_check("no %s matches '%s'", what, first->source);
}

void matcher_free(Matcher *matcher) {
    for (size_t i = 0; matcher->syntax == SYNTAX_REGEX && i < matcher->patterns.count; i++) {
        regfree(&matcher->patterns.items[i].regex);
        if (matcher->patterns.items[i].has_one_pass)
            regfree(&matcher->patterns.items[i].one_pass);
    }
    ARRAY_FREE(matcher->patterns);
    ARRAY_FREE(matcher->decoded);
}
