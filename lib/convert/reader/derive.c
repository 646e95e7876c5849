#include "convert/reader/timings.h"

void derive_row(Summary *row, Text metric, bool is_of_slowest_threads) {
    double *value = row->value;
    if (!is_known(value[SUMMARY_SUM]))
        value[SUMMARY_SUM] = value[SUMMARY_MEAN] * value[SUMMARY_N];
    if (!is_known(value[SUMMARY_MEAN]))
        value[SUMMARY_MEAN] = quotient(value[SUMMARY_SUM], value[SUMMARY_N]);
    SummaryColumn own = (SummaryColumn)schema_find(KIND_SUMMARY, metric);
    if (!is_known(value[own]))
        summary_copy(row, own, row, SUMMARY_SUM);
    if (!is_of_slowest_threads)
        value[SUMMARY_PER_CALL] = quotient(value[SUMMARY_SUM], value[SUMMARY_CALLS]);
    summary_derive_imbalance(row);
}

void derive_run(RunSummary *summary) {
    Sum self = {0};
    double most_ranks = UNKNOWN;
    double largest = UNKNOWN;
    for (size_t i = 0; i < summary->rows.count; i++) {
        const double *value = summary->rows.items[i].value;
        /* In a table of self times, a row that has only an inclusive one lies within the others. */
        if (!text_is(summary->metric, "self_s") || is_known(value[SUMMARY_SELF]) ||
            !is_known(value[SUMMARY_INCL]))
            sum_add(&self, value[SUMMARY_SELF]);
        most_ranks = fmax(most_ranks, value[SUMMARY_RANKS]);
        largest = fmax(largest, value[SUMMARY_MAX]);
    }
    if (!is_known(summary->run_ranks))
        summary->run_ranks = most_ranks;
    if (!is_known(summary->run_s))
        summary->run_s = run_time_without_wall(sum_value(self), summary->run_ranks, largest);
    for (size_t i = 0; i < summary->rows.count; i++)
        summary_set_run(&summary->rows.items[i], summary, sum_value(self));
}

void derive_value(Summary *row, SummaryColumn column, double value) {
    row->value[column] = value;
    row->places[column] = 0;
}

void derive_equal_calls(Summary *row, double ranks) {
    uint64_t factor = ranks >= 1 && ranks <= INT32_MAX ? (uint64_t)ranks : 0;
    bool fits = factor && !row->calls.unknown && row->calls.value <= UINT64_MAX / factor;
    summary_set_calls(row, fits ? (Count){row->calls.value * factor, false} : UNKNOWN_COUNT);
}

double ranks_after(Text line, Text marker) {
    Index ranks = text_skip_past(&line, marker) ? number_leading_index(line) : NO_INDEX;
    return ranks > 0 ? ranks : UNKNOWN;
}

void derive_single_sample(Summary *row, SummaryColumn stated) {
    for (SummaryColumn column = SUMMARY_MEAN; column <= SUMMARY_MAX; column++)
        summary_copy(row, column, row, stated);
}

void derive_sample_stdev(Summary *row, double n) {
    double stdev = row->value[SUMMARY_STDEV] * sqrt(quotient(n, n - 1));
    derive_value(row, SUMMARY_STDEV, n == 1 ? 0 : stdev);
}
