#include "analysis/trees/invert.h"

void invert_read_summaries(SummaryStore *store, Reader *reader) {
    bool has_self = false;
    while (summary_store_next(store, reader)) {
        reader_whole_path(reader);
        has_self |= reader->known[SUMMARY_SELF]->text.len > 0;
    }
    if (store->runs.count && !has_self)
        summaries_refuse(reader, TEXT("self_s"));
}

RunSummary invert_summaries(const SummaryStore *store, size_t run, Remarks *remarks) {
    RunSummary input = summary_store_run(store, run);
    Merge merge = merge_begin(&input, TEXT("incl_s"), true);
    Buffer chain = {0};
    for (size_t i = 0; i < input.rows.count; i++, chain.count = 0) {
        Summary row = input.rows.items[i];
        double self = row.value[SUMMARY_INCL] = row.value[SUMMARY_SELF];
        for (Text callers = row.path; callers.len;) {
            buffer_repeat(&chain, ';', chain.count > 0);
            buffer_add(&chain, path_pop(&callers));
            row.value[SUMMARY_SELF] = callers.len ? 0 : self;
            merge_add(&merge, buffer_text(&chain), &row, 0);
        }
    }
    RunSummary inverted = merge_end(&merge, remarks);
    summaries_set_tails(store, &inverted);
    ARRAY_FREE(chain);
    run_summary_free(&input);
    return inverted;
}
