/* Sorts a run's regions into classes by their names, as waits cannot be told from the numbers. */
#ifndef ANALYSIS_MEANINGS_CLASSES_H
#define ANALYSIS_MEANINGS_CLASSES_H

#include "base/intern.h"
#include "stream/pattern.h"

/* Tells what a region does from the words of its name. A word is a run of letters and digits, in
 * either case, so that HALO_EXCHANGE has the word halo and SHALOW has not.
 *
 * A phrase is lower-case words that must follow each other, parted by blanks. After its first
 * letter, a * stands for the rest of a word, or for a whole one. The lists end with NULL. */
typedef struct {
    const char *const *phrases;
    const char *const *exceptions;   /* a name with one of these is not of the kind; or NULL */
    bool (*has_form)(Text raw_name); /* a test that counts as a phrase does; or NULL */
} Vocabulary;

/* The name is encoded. */
bool vocabulary_has(const Vocabulary *vocabulary, Text name, Buffer *scratch);

extern const Vocabulary communication_vocabulary, io_vocabulary;

/* Whether the name says that the region writes. */
bool is_output(Text name);

/* Whether it says that the region starts or ends the run. */
bool is_start_or_end(Text name);

/* A flag for each path: whether a name on it is in the vocabulary. A root with children does not
 * count, or a program called mpi_main would be nothing else. The caller frees the flags. */
bool *paths_in_vocabulary(const Dict *paths, const Vocabulary *vocabulary);

/* Sets the flags of the paths that match to `value`, and returns how many match. */
size_t paths_flag_matches(const Dict *paths, Matcher *matcher, bool flags[], bool value);

#endif
