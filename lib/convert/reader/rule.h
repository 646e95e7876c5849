/* A rule says what a line of a log means. Its pattern matches from the line's first word on, and
 * anything may follow it:
 *
 *     *          any text, as little as will do
 *     two blanks any number of blanks, or none
 *     {name}     a word, which is caught; it ends before the pattern's next character
 *     {name*}    the rest of the line, which is caught
 *     $          the end of the line
 *
 * What is caught as ranks, rank, threads, run_s or date, or under the name of one of the format's
 * columns, is a fact of the tables that follow. A step is caught as seconds, and that line or an
 * earlier one may catch its number as step, and its clock as time or, with a calendar, as stamp. */
#ifndef CONVERT_READER_RULE_H
#define CONVERT_READER_RULE_H

#include "base/text.h"

typedef enum {
    LINE_OTHER,     /* it matters only once a table of the format has been found */
    LINE_FACT,      /* it may come long before the table */
    LINE_OPENS_RUN, /* it ends the table, and the facts before it no longer hold */
    LINE_NOTED,     /* the message is a note */
    LINE_SKIPPED,   /* it starts a table that is skipped by design, and the note says so */

    LINE_CLOSING, /* it shows that the run has ended */
    /* The rest identify the format. */
    LINE_STEP,    /* it times a step, which the message names */
    LINE_SIGN,    /* its action does all */
    LINE_TITLE,   /* it ends the table; a heading must follow, which the message names */
    LINE_HEADING, /* it starts a table of the rule's shape */
    LINE_REFUSED  /* it starts a table that cannot be read, and the message says why */
} LineRole;

/* The first rule that matches counts. A list ends with a rule that has no pattern. Rules point to
 * no actions, so that every converter can recognise a format without holding its reader. */
typedef struct {
    const char *pattern;
    LineRole role;
    int action;                   /* the index of what the format does besides, or 0 */
    const struct RowShape *shape; /* if there is one, the line must be its heading */
    const char *message;
} LineRule;

enum { CAUGHT_MAX = 8 };

typedef struct {
    size_t count;
    Text names[CAUGHT_MAX], words[CAUGHT_MAX];
} Caught;

/* The longest plain text of the pattern, which every line that matches must hold. */
Text rule_mark(const LineRule *rule);

bool rule_matches(const LineRule *rule, Text line, Caught *caught);

#endif
