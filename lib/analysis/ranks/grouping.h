/* How records are put into groups, and what is measured of each group. */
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
} Grouping;

/* The usual metric for the grouping. */
Text grouping_usual_metric(const Grouping *grouping);

/* Walks the keys of --by. It skips run, since results are always per run. */
static inline Parts grouping_keys(const Grouping *grouping) {
    return parts_of(grouping->keys, ',');
}

bool grouping_next_key(Parts *keys, Text *key);

bool grouping_has_key(const Grouping *grouping, Text column);

/* Notes that self times are missing, and measures incl_s instead. */
void grouping_fall_back(Grouping *grouping, const Reader *reader);

#define MISSING_SELF_MESSAGE                                                                       \
    "this record has no self time, so shares of it would be wrong; try --metric incl_s"

/* The cells that make up a key of BY_COLUMNS. */
typedef struct {
    ARRAY(const Cell *) cells;
    Buffer text;
} KeyColumns;

void key_columns_bind(KeyColumns *keys, const Grouping *grouping, const Reader *reader);

/* The present record's fields, parted by tabs. */
Padded key_columns_text(KeyColumns *keys);
void key_columns_free(KeyColumns *keys);

#endif
