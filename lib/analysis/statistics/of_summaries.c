#include "analysis/statistics/summary_store.h"

static bool can_measure(const Reader *reader, Text metric) {
    return text_equal(metric, reader->known[SUMMARY_METRIC]->text) ||
           reader->known[schema_find(KIND_SUMMARY, metric)]->text.len;
}

static void choose_metric(Grouping *grouping, const Reader *reader, Text stated) {

    if (grouping->metric.len) {
        if (!text_equal(grouping->metric, stated) && !is_timer_time(grouping->metric) &&
            !text_is(grouping->metric, "calls"))
            reader_refuse(
                reader,
                "summaries of %.*s give only that, incl_s, self_s and calls; for %.*s, start "
                "from the timers",
                SHOWN(stated), SHOWN(grouping->metric));
        return;
    }
    grouping->metric = grouping_usual_metric(grouping);
    if (!can_measure(reader, grouping->metric) && can_measure(reader, TEXT("incl_s"))) {
        grouping_fall_back(grouping, reader);
    } else if (!can_measure(reader, grouping->metric)) {
        reader_note(reader, "these summaries give only their own metric, %.*s", SHOWN(stated));
        grouping->metric = stated;
    }
    if (!text_equal(grouping->metric, stated))
        reader_note(reader,
                    "these are summaries of %.*s, so their %.*s has no min, max or stdev; --metric "
                    "%.*s keeps those",
                    SHOWN(stated), SHOWN(grouping->metric), SHOWN(stated));
}

void summaries_refuse(const Reader *reader, Text needed) {
    reader_refuse(
        reader,
        "these summaries have no sums of %.*s; convert the per-rank reports with --per-rank "
        "if there are any, or use statsum without --metric",
        SHOWN(needed));
}

void summaries_read(SummaryStore *store, Grouping *grouping, Reader *reader) {
    bool any_measured = false;
    for (bool is_first = true; summary_store_next(store, reader); is_first = false) {
        if (is_first)
            choose_metric(grouping, reader, store->metric);
        if (has_refused(reader->remarks))
            return;
        bool is_measured = can_measure(reader, grouping->metric);
        if (!is_measured && text_is(grouping->metric, "self_s"))
            reader_refuse(reader, MISSING_SELF_MESSAGE);
        any_measured |= is_measured;
    }
    if (store->runs.count && !any_measured)
        summaries_refuse(reader, grouping->metric);
}

void summaries_set_tails(const SummaryStore *store, RunSummary *merged) {
    for (size_t i = 0; i < merged->rows.count; i++)
        summary_store_set_tail(store, &merged->rows.items[i], merged->rows.items[i].tail,
                               &merged->texts);
}

RunSummary summaries_of_run(const SummaryStore *store, const Grouping *grouping, size_t run,
                            Remarks *remarks) {
    RunSummary input = summary_store_run(store, run);
    RunSummary merged = merge_summary(&input, grouping->metric, grouping->by == BY_NAME, remarks);
    summaries_set_tails(store, &merged);
    run_summary_free(&input);
    return merged;
}
