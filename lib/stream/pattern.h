/* Matches regions against the patterns of treegrep and --match. */
#ifndef STREAM_PATTERN_H
#define STREAM_PATTERN_H

#include <regex.h>

#include "base/buffer.h"

typedef enum {
    SYNTAX_STARS,  /* the name or, with ';', the whole path part by part */
    SYNTAX_PREFIX, /* parts between '/', each the start of a name, from the root */
    SYNTAX_REGEX   /* extended, anywhere in the path */
} Syntax;

typedef struct {
    const char *source;
    Text text;
    bool on_path, literal;
    regex_t regex;
    bool has_one_pass; /* the next is compiled */
    regex_t one_pass;
} Pattern;

typedef struct {
    Syntax syntax;
    bool subtree; /* the descendants of a match match too */
    ARRAY(Pattern) patterns;
    Buffer decoded;
} Matcher;

void matcher_add(Matcher *matcher, const char *pattern);

/* To be called once, when the syntax and all patterns are set. False after a usage error. */
bool matcher_compile(Matcher *matcher);

bool matcher_needs_paths(const Matcher *matcher);

/* Whether any pattern matches. The name and the path are encoded. */
bool matcher_matches(Matcher *matcher, Text name, Text path);

/* Fails the check that something matches, with a hint where a pattern may have been meant as a part
 * of a name. `what` is "record" or "region". */
void matcher_report_no_match(const Matcher *matcher, const char *what);

void matcher_free(Matcher *matcher);

/* regcomp for an extended expression. False after a usage error. */
bool regex_compile(regex_t *regex, const char *source, int flags);

/* regexec: whether the string holds a match. */
bool regex_search(const regex_t *regex, const char *string, size_t count, regmatch_t matches[]);

#endif
