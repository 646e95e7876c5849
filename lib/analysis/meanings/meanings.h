/* What the names of regions mean. The table meanings.tsv is the only place that knows a model's
 * time loop, start-up, waits or settings. statbudget(1) gives its rules. */
#ifndef ANALYSIS_MEANINGS_MEANINGS_H
#define ANALYSIS_MEANINGS_MEANINGS_H

#include "base/intern.h"
#include "base/remarks.h"
#include "stream/pattern.h"

typedef enum {
    MEANS_NOTHING,
    MEANS_MARK,
    MEANS_STEP,
    MEANS_TOTAL,
    MEANS_LOOP,
    MEANS_START,
    MEANS_END,
    MEANS_SOLVE,
    MEANS_ITER,
    MEANS_WORK,
    MEANS_COMM,
    MEANS_IO,
    MEANS_DIAG,
    MEANS_NOT_COMM,
    MEANS_NOT_IO,
    MEANINGS
} Meaning;

extern const char *const meaning_names[MEANINGS];

/* The code whose rows always apply. */
enum { ANY_CODE };

typedef struct {
    size_t code;
    Meaning meaning;
    Text pattern;  /* in lower case */
    Text advice;   /* fit to be shown, or empty */
    bool is_words; /* the pattern is a phrase of whole words */
    Place place;   /* in a user's file, or NOWHERE */
} MeaningRow;

typedef struct {
    const char *file;   /* the user's table, or NULL */
    Matcher comm, work; /* the user's patterns, which overrule all rows */
    size_t comm_matches, work_matches;

    ARRAY(MeaningRow) rows;
    Dict codes;
    Arena texts;

    /* Runs repeat their names, so each is held against the rows once. */
    Dict names;
    ARRAY(size_t) ends; /* by name: where its matches end */
    ARRAY(uint32_t) matches;
} Meanings;

/* Reads the user's table and then the built-in one, and compiles the patterns. */
bool meanings_load(Meanings *meanings, Remarks *remarks);
void meanings_free(Meanings *meanings);

/* The first rows of each sort that apply to a name. Any may be NULL. */
typedef struct {
    const MeaningRow *step, *other;
    const MeaningRow *if_repeated; /* in place of `other`, for a name that has many calls */
    const MeaningRow *comm_or_work;
    bool has_io_word, has_comm_word;
} NameRows;

/* The rows for each of a run's names, which the caller frees. Sets the run's code, or empties it.
 */
NameRows *meanings_of_names(Meanings *meanings, const Dict *names, Text *code);

/* What --comm and --work say of a path: one of those two, or nothing. */
Meaning meaning_by_option(Meanings *meanings, Text path);

/* A flag for each path: whether the rank tools take it for communication. The caller frees them. */
bool *paths_of_communication(Meanings *meanings, const Dict *paths);

/* Lowers the letters, trims the blanks and squeezes them. Names and patterns meet in this form. */
void fold_name(Buffer *name);

#endif
