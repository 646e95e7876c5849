#include "analysis/meanings/classes.h"
#include "findings/topics/topics.h"
#include "render/write/wording.h"

/* The largest regions of work, unless their time is largely the profiler's own. */
/* Each is a finding from this part of the run's time. */
static const double least_short_calls = 0.05, least_self = 0.01, least_inclusive = 0.1;

/* A profiler takes a good part of this many seconds to time one call. */
static const double short_call = 2e-6;

/* Returns whether they are a finding. */
static bool find_short_calls(Document *document, const Diagnosis *diagnosis) {
    const RunSummary *regions = &diagnosis->regions;
    Named named = {0};
    double total = 0;
    for (size_t i = 0; diagnosis->has_self && i < regions->rows.count; i++) {
        const Summary *row = &regions->rows.items[i];
        double seconds = spread_time(diagnosis, row);
        if (!(row->value[SUMMARY_PER_CALL] < short_call && seconds > 0))
            continue;
        total += seconds;
        if (named.count < NAMED_MAX && is_worth_naming(&named, diagnosis, seconds))
            name_row(&named, diagnosis, row, seconds);
    }
    if (!(total > least_short_calls * regions->run_s && named.seconds > total / 4))
        return false;

    Finding *finding = add_named(document, "short_calls", &named);
    say(&finding->claim,
        "%s regions are called so often that their time is largely the profiler's.",
        named.rows[0] == regions->rows.items ? "The top" : "Some");
    for (size_t i = 0; i < named.count; i++) {
        say(&finding->detail, "%s%s %s", list_separator(i, named.count), NAME(named.rows[i]->name),
            i == 0 ? "takes " : "");
        say_row_time(&finding->detail, &named, diagnosis, i);
        say(&finding->detail, " at %s%s", CALL_TIME(named.rows[i]->value[SUMMARY_PER_CALL]),
            i == 0 ? " a call" : "");
    }
    say(&finding->detail, ".");
    say(&finding->advice, "Take the timers out of these, and measure again before you tune them.");
    return true;
}

static bool has_callees(const RunSummary *paths, Text name) {
    for (size_t i = 0; i < paths->rows.count; i++) {
        Text path = paths->rows.items[i].path;
        path_pop(&path);
        if (path.len && text_equal(path_name(path), name))
            return true;
    }
    return false;
}

static void say_largest(Finding *finding, const Named *named, const Diagnosis *diagnosis) {
    const Summary *row = named->rows[0];
    bool holds_others = diagnosis->has_self && has_callees(&diagnosis->paths, row->name);
    say(&finding->claim, "%s is the largest region", NAME(row->name));
    if (row != diagnosis->regions.rows.items)
        say(&finding->claim, " of work%s",
            named->leaves_larger_aside ? ", apart from those that span most of the run" : "");
    say(&finding->claim, ".");

    say(&finding->detail, "It takes ");
    say_row_time(&finding->detail, named, diagnosis, 0);
    if (!diagnosis->has_self)
        say(&finding->detail, " with its callees");
    if (holds_others)
        say(&finding->detail, " outside its timed callees");
    if (named->count > 1)
        say(&finding->detail, ". Next, ");
    say_rows(&finding->detail, named, diagnosis, 1);
    say(&finding->detail, ".");

    if (is_start_or_end(row->name))
        say(&finding->advice, "That is at the start or the end: check that it still matters in a "
                              "run of full length.");
    else if (holds_others)
        say(&finding->advice,
            "Start here when you tune the code; more timers inside it would show where.");
    else
        say(&finding->advice, "Start here when you tune the code itself.");
}

void find_largest(Document *document, const Diagnosis *diagnosis) {
    bool has_short_calls = find_short_calls(document, diagnosis);
    /* Of inclusive times, the next rows may well be within the first. */
    Named named = largest_of_class(diagnosis, CLASS_WORK, diagnosis->has_self ? NAMED_MAX : 1);
    for (size_t i = 0; has_short_calls && i < named.count; i++)
        if (named.rows[i]->value[SUMMARY_PER_CALL] < short_call)
            named.count = i;
    if (named.count == 0)
        return;
    named.seconds = spread_time(diagnosis, named.rows[0]);
    double least = diagnosis->has_self ? least_self : least_inclusive;
    if (!(named.seconds < least * diagnosis->regions.run_s))
        say_largest(add_named(document, "largest", &named), &named, diagnosis);
}
