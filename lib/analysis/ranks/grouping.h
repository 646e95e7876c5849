/* What statsum or treemerge is asked to measure. */
#ifndef ANALYSIS_RANKS_GROUPING_H
#define ANALYSIS_RANKS_GROUPING_H

#include "stream/reader.h"

typedef enum { BY_NAME, BY_PATH, BY_COLUMNS } GroupBy;

/* How a rank's threads give its samples: the slowest, their total, or one for each. */
typedef enum { THREADS_MAX, THREADS_SUM, THREADS_EACH, THREADS_UNSTATED } ThreadRule;

extern const char *const thread_rule_names[];

typedef struct {
    GroupBy by;
    Text keys;   /* for BY_COLUMNS, parted by commas */
    Text metric; /* empty until it is given or chosen */
    ThreadRule rule;
    bool absent_zero;
    Text percentiles; /* parted by commas */
} Question;

/* The usual metric for the grouping. */
Text question_usual_metric(const Question *question);

/* Walks the keys of --by but for run, by which results are parted anyway. */
static inline Parts question_keys(const Question *question) {
    return parts_of(question->keys, ',');
}

bool question_next_key(Parts *keys, Text *key);

bool question_has_key(const Question *question, Text column);

/* Says that self times are missing, and so incl_s is measured. */
void question_fall_back(Question *question, Place place);
_Noreturn void question_refuse_missing_self(Place place);

#endif
