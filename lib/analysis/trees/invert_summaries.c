#include "analysis/trees/invert.h"

void invert_summaries(Regrouping *regrouping, Grouping *grouping, Reader *reader) {
    *grouping = (Grouping){.by = BY_PATH, .metric = TEXT("incl_s")};
    *regrouping = (Regrouping){.grouping = grouping, .of_self_times = true};
    regroup_open(regrouping, reader);
    Buffer chain = {0};
    for (Summary row; regroup_next(regrouping, &row); chain.count = 0) {
        double self = row.value[SUMMARY_INCL] = row.value[SUMMARY_SELF];
        for (Text callers = reader_whole_path(reader); callers.len;) {
            buffer_repeat(&chain, ';', chain.count > 0);
            buffer_add(&chain, path_pop(&callers));
            row.value[SUMMARY_SELF] = callers.len ? 0 : self;
            regroup_add(regrouping, buffer_text(&chain), &row);
        }
    }
    ARRAY_FREE(chain);
}
