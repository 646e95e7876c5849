/* Tells what a region does from the words of its name. A word is a run of letters and digits, in
 * either case, so that HALO_EXCHANGE has the word halo and SHALOW has not. */
#ifndef ANALYSIS_MEANINGS_VOCABULARY_H
#define ANALYSIS_MEANINGS_VOCABULARY_H

#include "base/buffer.h"

/* A phrase is lower-case words that must follow each other, parted by blanks. After its first
 * letter, a * stands for the rest of a word, or for a whole one. The lists end with NULL. */
typedef struct {
    const char *const *phrases;
    const char *const *exceptions;   /* a name with one of these is not of the kind; or NULL */
    bool (*has_form)(Text raw_name); /* a test that counts as a phrase does; or NULL */
} Vocabulary;

/* The name is encoded. */
bool vocabulary_has(const Vocabulary *vocabulary, Text name, Buffer *scratch);

#endif
