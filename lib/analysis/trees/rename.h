/* Rewrites the names in paths by a regular expression. */
#ifndef ANALYSIS_TREES_RENAME_H
#define ANALYSIS_TREES_RENAME_H

#include <regex.h>

#include "stream/reader.h"

typedef struct {
    regex_t regex;
    Text replacement;
    bool has_matched;
    Remarks *remarks;

    /* regexec is slow, and ranks repeat their names, so each is rewritten once. */
    Dict old_names;
    ARRAY(Text) new_names;
    Arena texts;
    Buffer decoded, rewritten, record;
} Renamer;

/* In the replacement, \0 to \9 are the match and its groups, and \\ is a backslash. False after a
 * usage error. */
bool renamer_open(Renamer *renamer, const char *regex, const char *replacement, Remarks *remarks);
void renamer_free(Renamer *renamer);

/* The reader's record with the first match in each name replaced, valid until the next call. */
Text rename_record(Renamer *renamer, const Reader *reader);

#endif
