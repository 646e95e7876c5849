#include "analysis/statistics/groups.h"

static bool choose_defaults(Grouping *grouping, const Reader *reader) {
    bool of_mpi = reader->kind == KIND_REQUEST || reader->kind == KIND_MESSAGE;
    if (grouping->metric.len == 0 && !of_mpi)
        return reader_refuse(
            reader, "%s, so each record is a sample; give --metric to say of which column",
            reader->kind == KIND_SUMMARY ? "--by regards summaries as plain records"
                                         : "these are not timers, summaries, requests or messages");
    if (grouping->metric.len == 0)
        grouping->metric = reader->kind == KIND_MESSAGE ? TEXT("latency") : TEXT("bytes");
    if (grouping->by != BY_COLUMNS && of_mpi)
        grouping->keys = TEXT("subtype");
    else if (grouping->by != BY_COLUMNS && reader_has(reader, reader->name))
        grouping->keys = TEXT("name");
    grouping->by = BY_COLUMNS;
    return true;
}

void groups_read_records(Groups *groups, Reader *reader) {
    Grouping *grouping = groups->grouping;
    if (!choose_defaults(grouping, reader))
        return;
    size_t metric = reader_require(reader, grouping->metric);
    grouping->metric = arena_copy(&groups->texts, reader->columns.keys.items[metric]);
    Unit unit = schema_column(reader->kind, grouping->metric)->unit;
    groups->unit = unit == UNIT_SECONDS ? TEXT("s") : TEXT("");
    KeyColumns keys = {0};
    key_columns_bind(&keys, grouping, reader);

    while (reader_next(reader)) {
        if (groups->runs.count == 0 && unit == UNIT_OF_LOG)
            groups->unit = arena_copy(&groups->texts, reader->unit->text);
        size_t run_index = groups_run(groups, reader->run->text);
        Run *run = &groups->runs.items[run_index];
        size_t group = run_group(run, key_columns_text(&keys));
        double value = reader_number(reader, metric);
        groups->measured += is_known(value);
        groups->unmeasured += !is_known(value);
        if (is_known(value))
            group_add_sample(groups, run, group, (Sample){value, NO_INDEX, NO_INDEX});
    }
    key_columns_free(&keys);
}
