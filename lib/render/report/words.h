/* The words that a report's sentences and pictures share. */
#ifndef RENDER_REPORT_WORDS_H
#define RENDER_REPORT_WORDS_H

#include "stream/diagnosis.h"

static inline void say(Buffer *out, const char *words) {
    buffer_add(out, text_of(words));
}

/* The given words, and then the name at the end of the path, cut short if it is huge. */
void say_name(Buffer *out, const char *before, Text path);

/* The given words, and then "rank 3" or "ranks 0-7,12". The first word may be in either case. */
void say_ranks(Buffer *out, const char *rank, Text list);

/* The given words, and then a run's label, as short as tells it from the others. */
void say_run(Buffer *out, const char *before, const Comparison *comparison, Text label);

/* What comes before this item of a list: nothing, ", " or " and ". */
const char *list_separator(size_t item, size_t count);

#endif
