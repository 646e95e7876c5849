/* Splits a padded line at its blanks. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/scan.h"
#include "base/text.h"

enum { WORDS_MAX = 64 };

/* Finds the first words of the line, at most `wanted` <= WORDS_MAX, and returns their number. */
size_t words_from_left(Text line, Text words[], size_t wanted);

/* Finds the last `wanted` words, in their order in the line, and the text before them without its
 * trailing blanks. False if there are fewer, or one is as long as SCAN_BLOCK. A name may hold
 * blanks and numbers, so the values after it can only be counted from the right. */
bool words_from_right(Text line, Text words[], size_t wanted, Text *before);

/* The spaces at the start of the line, found without a branch for each. */
HOT size_t padded_indent(Text line) {
    size_t indent = 0;
    for (uint64_t others = 0; indent < line.len && !others;) {
        others = scan_byte(line.at + indent, ' ') ^ scan_within(SCAN_STEP);
        indent += others ? scan_first(others) : SCAN_STEP;
    }
    return indent < line.len ? indent : line.len;
}

#endif
