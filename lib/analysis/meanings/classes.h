/* Sorts a run's regions into classes by their names, as waits cannot be told from the numbers. */
#ifndef ANALYSIS_MEANINGS_CLASSES_H
#define ANALYSIS_MEANINGS_CLASSES_H

#include "analysis/meanings/vocabulary.h"
#include "base/intern.h"
#include "stream/pattern.h"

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
