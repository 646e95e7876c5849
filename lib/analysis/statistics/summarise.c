#include "analysis/statistics/summarise.h"

#include "analysis/statistics/of_summaries.h"
#include "analysis/statistics/of_timers.h"
#include "analysis/statistics/partial.h"
#include "analysis/statistics/results.h"

SummaryInput summary_input(const Grouping *grouping, const Reader *reader) {
    if (reader->kind == KIND_SUMMARY && grouping->by != BY_COLUMNS)
        return FROM_SUMMARIES;
    if (partial_is_input(reader))
        return FROM_PARTS;
    return reader->kind == KIND_TIMER ? FROM_TIMERS : FROM_RECORDS;
}

void summariser_read(Summariser *summariser, Grouping *grouping, Reader *reader) {
    *summariser =
        (Summariser){.input = summary_input(grouping, reader), .groups = {.grouping = grouping}};
    switch (summariser->input) {
    case FROM_TIMERS:
        groups_read_timers(&summariser->groups, reader);
        break;
    case FROM_PARTS:
        partial_read(&summariser->groups, reader);
        break;
    case FROM_SUMMARIES:
        summaries_read(&summariser->store, grouping, reader);
        break;
    default:
        groups_read_records(&summariser->groups, reader);
    }
}

bool summariser_finish(Summariser *summariser, const Reader *reader) {
    if (summariser->input == FROM_SUMMARIES) {
        buffer_set(&summariser->header.tail, buffer_text(&summariser->store.header.tail));
        summariser->header.percentiles = summariser->store.header.percentiles;
        return true;
    }
    if (summariser->input == FROM_PARTS)
        partial_note_gaps(&summariser->groups, reader->remarks);
    return groups_check_measured(&summariser->groups, reader) &&
           statistics_header(&summariser->groups, &summariser->header, reader->remarks);
}

size_t summariser_run_count(const Summariser *summariser) {
    return summariser->input == FROM_SUMMARIES ? summariser->store.runs.count
                                               : summariser->groups.runs.count;
}

RunSummary summariser_run(Summariser *summariser, size_t run, Remarks *remarks) {
    return summariser->input == FROM_SUMMARIES
               ? summaries_of_run(&summariser->store, summariser->groups.grouping, run, remarks)
               : statistics_of_run(&summariser->groups, run);
}

void summariser_free(Summariser *summariser) {
    groups_free(&summariser->groups);
    summary_store_free(&summariser->store);
    ARRAY_FREE(summariser->header.tail);
}
