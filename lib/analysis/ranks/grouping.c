#include "analysis/ranks/grouping.h"

const char *const thread_rule_names[] = {"max", "sum", "each", NULL};

Text question_usual_metric(const Question *question) {
    return question->by == BY_PATH ? TEXT("incl_s") : TEXT("self_s");
}

bool question_next_key(Parts *keys, Text *key) {
    while (parts_next(keys, key))
        if (key->len && !text_is(*key, "run"))
            return true;
    return false;
}

bool question_has_key(const Question *question, Text column) {
    if (question->by != BY_COLUMNS)
        return text_is(column, "name") || text_is(column, "path");
    Parts keys = question_keys(question);
    for (Text key; question_next_key(&keys, &key);)
        if (text_equal(key, column))
            return true;
    return false;
}

void question_fall_back(Question *question, Place place) {
    diag_note(place, "the first record has no self time, so the metric is incl_s");
    question->metric = TEXT("incl_s");
}

void question_refuse_missing_self(Place place) {
    diag_fail(place, "this record has no self time, so shares of it would be wrong; try --metric "
                     "incl_s");
}
