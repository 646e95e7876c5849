#include "analysis/ranks/tally.h"

const char *const thread_rule_names[] = {"max", "sum", "each", "first", NULL};

Text grouping_usual_metric(const Grouping *grouping) {
    return grouping->by == BY_PATH ? TEXT("incl_s") : TEXT("self_s");
}

bool grouping_next_key(Parts *keys, Text *key) {
    while (parts_next(keys, key))
        if (key->len && !text_is(*key, "run"))
            return true;
    return false;
}

bool grouping_has_key(const Grouping *grouping, Text column) {
    if (grouping->by != BY_COLUMNS)
        return text_is(column, "name") || text_is(column, "path");
    Parts keys = grouping_keys(grouping);
    for (Text key; grouping_next_key(&keys, &key);)
        if (text_equal(key, column))
            return true;
    return false;
}

void grouping_fall_back(Grouping *grouping, const Reader *reader) {
    reader_note(reader, "the first record has no self time, so the metric is incl_s");
    grouping->metric = TEXT("incl_s");
}

void key_columns_bind(KeyColumns *keys, const Grouping *grouping, const Reader *reader) {
    Parts names = grouping_keys(grouping);
    for (Text name; grouping_next_key(&names, &name);)
        ARRAY_PUSH(keys->cells, &reader->cells[reader_require(reader, name)]);
}

Padded key_columns_text(KeyColumns *keys) {
    if (keys->cells.count == 1)
        return cell_padded(keys->cells.items[0]);
    keys->text.count = 0;
    for (size_t i = 0; i < keys->cells.count; i++) {
        if (i > 0)
            buffer_add_byte(&keys->text, '\t');
        buffer_add(&keys->text, keys->cells.items[i]->text);
    }
    return buffer_padded(&keys->text);
}

void key_columns_free(KeyColumns *keys) {
    ARRAY_FREE(keys->cells);
    ARRAY_FREE(keys->text);
}
