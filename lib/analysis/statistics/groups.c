#include "analysis/statistics/groups.h"

#include <inttypes.h>

void key_columns_bind(KeyColumns *keys, const Question *question, const Reader *reader) {
    Parts names = question_keys(question);
    for (Text name; question_next_key(&names, &name);)
        ARRAY_PUSH(keys->cells, &reader->cells[reader_require(reader, name)]);
}

Text key_columns_text(KeyColumns *keys) {
    if (keys->cells.count == 1)
        return keys->cells.items[0]->text;
    keys->text.count = 0;
    for (size_t i = 0; i < keys->cells.count; i++) {
        if (i > 0)
            buffer_add_byte(&keys->text, '\t');
        buffer_add(&keys->text, keys->cells.items[i]->text);
    }
    return buffer_text(&keys->text);
}

void key_columns_free(KeyColumns *keys) {
    ARRAY_FREE(keys->cells);
    ARRAY_FREE(keys->text);
}

size_t groups_run(Groups *groups, Text label) {
    size_t run = dict_intern(&groups->labels, label);
    ARRAY_REACH(groups->runs, run, (Run){.largest_incl = UNKNOWN, .last_thread = NO_INDEX});
    return run;
}

void groups_check_measured(const Groups *groups, Place place) {
    Text metric = groups->question->metric;
    if (groups->unmeasured && !groups->measured)
        diag_fail(place, "no record has a value in column %.*s; try another --metric",
                  SHOWN(metric));
    if (groups->unmeasured)
        diag_note(NOWHERE, "%" PRIu64 " of %" PRIu64 " records have no %.*s, and give no sample",
                  groups->unmeasured, groups->measured + groups->unmeasured, SHOWN(metric));
}

void groups_free(Groups *groups) {
    for (size_t i = 0; i < groups->runs.count; i++) {
        Run *run = &groups->runs.items[i];
        for (size_t group = 0; group < run->groups.count; group++)
            ARRAY_FREE(run->groups.items[group].held);
        dict_free(&run->keys);
        ARRAY_FREE(run->groups);
        rankset_free(&run->ranks);
        ARRAY_FREE(run->roll.lows);
    }
    dict_free(&groups->labels);
    ARRAY_FREE(groups->runs);
    arena_free(&groups->texts);
}
