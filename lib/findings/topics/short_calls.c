/* Regions whose time is largely the profiler's own. */
#include "findings/topics/topics.h"

static const double least_share = 0.05;

/* A profiler takes a good part of this many seconds to time one call. */
static const double short_call = 2e-6;

bool has_short_calls(const Region *region) {
    return quotient(region->times.mean, region->times.calls) < short_call;
}

void find_short_calls(Document *document, const Diagnosis *diagnosis) {
    const RunSummary *regions = &diagnosis->regions;
    const Summary *named[TERMS_MAX];
    size_t count = 0;
    double total = 0;
    for (size_t i = 0; diagnosis->has_self && i < regions->rows.count; i++) {
        const Summary *row = &regions->rows.items[i];
        double seconds = spread_time(regions, row);
        if (!(row->value[SUMMARY_PER_CALL] < short_call && seconds > 0))
            continue;
        total += seconds;
        if (count < TERMS_MAX && reaches(diagnosis, seconds, least_share / 5))
            named[count++] = row;
    }
    double overhead = moments_mean(&diagnosis->rank_facts.overhead) / 100 * diagnosis->budget.run_s;
    if (count == 0 || !reaches(diagnosis, fmin(total, overhead), least_share))
        return;
    Finding *finding = add_finding(document, "short_calls", fmin(total, overhead), REGIONS_SECTION);
    say(&finding->claim,
        "Some regions are called so often that much of their time is the profiler's.");
    for (size_t i = 0; i < count; i++) {
        say(&finding->detail, "%s%s %s%s at %s%s", list_separator(i, count), NAME(named[i]->name),
            i ? "" : "takes ", SECONDS(summary_time_per_rank(named[i])),
            CALL_TIME(named[i]->value[SUMMARY_PER_CALL]), i ? "" : " a call");
        ARRAY_PUSH(finding->names, named[i]->name);
    }
    say(&finding->detail, ".");
    set_gain(finding, "Without their timers, the run gains", 0, finding->seconds);
    advise(finding, "Take those out, and measure again before you tune them.");
    show_named(finding, diagnosis, true);
}
