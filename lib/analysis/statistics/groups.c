#include "analysis/statistics/groups.h"

#include <inttypes.h>

size_t groups_run(Groups *groups, Text label) {
    size_t run = dict_intern(&groups->labels, label);
    if (run < groups->runs.count)
        return run;
    ARRAY_PUSH(groups->runs, (Run){.largest_incl = UNKNOWN, .last_thread = NO_INDEX});
    for (size_t i = 0; i < RUN_FACTS; i++)
        groups->runs.items[run].facts[i] = UNKNOWN;
    return run;
}

bool groups_check_measured(const Groups *groups, const Reader *reader) {
    Text metric = groups->grouping->metric;
    if (groups->unmeasured && !groups->measured)
        return reader_refuse(reader, "no record has a value in column %.*s; try another --metric",
                             SHOWN(metric));
    if (groups->unmeasured)
        add_note(reader->remarks, NOWHERE,
                 "%" PRIu64 " of %" PRIu64 " records have no %.*s, and give no sample",
                 groups->unmeasured, groups->measured + groups->unmeasured, SHOWN(metric));
    return true;
}

void groups_free(Groups *groups) {
    for (size_t i = 0; i < groups->runs.count; i++) {
        Run *run = &groups->runs.items[i];
        for (size_t group = 0; group < run->samples.count; group++)
            ARRAY_FREE(run->samples.items[group]);
        ARRAY_FREE(run->samples);
        dict_free(&run->keys);
        ARRAY_FREE(run->groups);
        rankset_free(&run->ranks);
        ARRAY_FREE(run->order.lows);
    }
    dict_free(&groups->labels);
    ARRAY_FREE(groups->runs);
    arena_free(&groups->texts);
}
