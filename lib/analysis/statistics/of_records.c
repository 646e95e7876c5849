#include "analysis/statistics/of_records.h"

static void choose_defaults(Question *question, const Reader *reader) {
    bool of_mpi = reader->kind == KIND_REQUEST || reader->kind == KIND_MESSAGE;
    if (question->metric.len == 0 && !of_mpi)
        diag_fail(reader_place(reader),
                  "%s, so each record is a sample; give --metric to say of which column",
                  reader->kind == KIND_SUMMARY
                      ? "--by regards summaries as plain records"
                      : "these are not timers, summaries, requests or messages");
    if (question->metric.len == 0)
        question->metric = reader->kind == KIND_MESSAGE ? TEXT("latency") : TEXT("bytes");
    if (question->by != BY_COLUMNS && of_mpi)
        question->keys = TEXT("subtype");
    else if (question->by != BY_COLUMNS && reader_has(reader, reader->name))
        question->keys = TEXT("name");
    question->by = BY_COLUMNS;
}

void sample_records(Groups *groups, Reader *reader) {
    Question *question = groups->question;
    choose_defaults(question, reader);
    size_t metric = reader_require(reader, question->metric);
    question->metric = arena_copy(&groups->texts, reader->columns.keys.items[metric]);
    KeyColumns keys = {0};
    key_columns_bind(&keys, question, reader);

    while (reader_next(reader)) {
        if (groups->runs.count == 0 && is_message_time(question->metric))
            groups->unit = arena_copy(&groups->texts, reader->unit->text);
        size_t run_index = groups_run(groups, reader->run->text);
        Run *run = &groups->runs.items[run_index];
        size_t group = run_group(run, key_columns_text(&keys));
        double value = reader_number(reader, metric);
        groups->measured += is_known(value);
        groups->unmeasured += !is_known(value);
        if (is_known(value))
            group_add_sample(groups, &run->groups.items[group],
                             (Sample){value, NO_INDEX, NO_INDEX});
    }
    key_columns_free(&keys);
}
