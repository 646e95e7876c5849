#include "render/phrases.h"
#include "render/rank_phrases.h"
#include "render/report/statements.h"
#include "render/report/words.h"

/* The given words, and then "12.0 s (8.4%)", with what a reader must know of that time. */
static void say_time(Buffer *out, const char *before, const Finding *finding, const Summary *row) {
    const double *value = row->value;
    bool is_on_some = value[SUMMARY_RANKS] < finding->summary->run_ranks;
    phrase_time(out, before, summary_time_per_rank(row));
    if (summary_has_only_max(row) && value[SUMMARY_RANKS] != 1)
        say(out, row == finding->rows[0] ? " on the slowest rank" : "");
    else if (is_on_some)
        buffer_format(out, " on %.0f of the ranks", value[SUMMARY_RANKS]);
    if (is_known(value[SUMMARY_PCT]))
        buffer_format(out, " (%.1f%%%s)", value[SUMMARY_PCT],
                      is_on_some && row == finding->rows[0] ? " of all ranks' time" : "");
}

/* "A takes 12.0 s (8.4%), B 6.0 s (4.2%) and C 3.0 s (2.1%)" */
static void say_rows(Buffer *out, const Finding *finding, size_t first) {
    for (size_t i = first; i < finding->count; i++) {
        say_name(out, list_separator(i - first, finding->count - first), finding->rows[i]->name);
        say_time(out, i == first ? " takes " : " ", finding, finding->rows[i]);
    }
}

static void say_class(Statement *statement, const Finding *finding, const char *takes) {
    if (is_known(finding->pct)) {
        buffer_format(&statement->claim, "%s at least %.0f%% of the time.", takes,
                      floor(finding->pct));
    } else {
        buffer_format(&statement->claim, "%s at least", takes);
        phrase_time(&statement->claim, " ", summary_time_per_rank(finding->rows[0]));
        say(&statement->claim, ".");
    }
    say(&statement->detail, "Going by the regions' names, ");
    say_rows(&statement->detail, finding, 0);
    say(&statement->detail, ".");
    if (finding->unnamed)
        buffer_format(&statement->detail, " The rest is in %zu smaller region%s.", finding->unnamed,
                      plural(finding->unnamed));
}

void word_largest(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const Summary *row = finding->rows[0];
    bool is_first = row == diagnosis->regions.rows.items;
    say_name(&statement->claim, "", row->name);
    say(&statement->claim,
        is_first ? " is the largest region."
        : finding->leaves_larger_aside
            ? " is the largest region of work, apart from those that span most of the run."
            : " is the largest region of work.");
    say_time(&statement->detail, "It takes ", finding, row);
    say(&statement->detail, !diagnosis->has_self   ? " with its callees."
                            : finding->has_callees ? " outside its timed callees."
                                                   : ".");
    if (finding->count > 1) {
        say(&statement->detail, " Next, ");
        say_rows(&statement->detail, finding, 1);
        say(&statement->detail, ".");
    }
    if (finding->is_start_or_end)
        say(&statement->advice, "That is at the start or the end: check that it still matters in a "
                                "run of full length.");
    else if (diagnosis->has_self && finding->has_callees)
        say(&statement->advice,
            "Start here when you tune the code; more timers inside it would show where.");
    else
        say(&statement->advice, "Start here when you tune the code itself.");
}

void word_comm_regions(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    (void)diagnosis;
    say_class(statement, finding, "Communication takes");
    say(&statement->advice,
        finding->is_start_or_end
            ? WAIT_AT_START_OR_END_ADVICE
            : "This includes waiting for slower ranks, so check the balance of the work "
              "before it; then use fewer, larger messages, or fewer ranks.");
}

void word_io(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    (void)diagnosis;
    say_class(statement, finding, "Input and output take");
    say(&statement->advice,
        "Read and write less, or less often; or use parallel I/O or I/O servers.");
}

void word_serial_io(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    buffer_format(&statement->claim, "Rank %.0f alone does %sthe %s.",
                  finding->rows[0]->value[SUMMARY_MAX_RANK],
                  diagnosis_finding(diagnosis, TOPIC_IO) ? "some of " : "",
                  finding->topic == TOPIC_SERIAL_OUTPUT ? "writing" : "input and output");
    say(&statement->detail, "It spends ");
    for (size_t i = 0; i < finding->count; i++) {
        phrase_time(&statement->detail, list_separator(i, finding->count),
                    finding->rows[i]->value[SUMMARY_MAX]);
        say_name(&statement->detail, " in ", finding->rows[i]->name);
    }
    say(&statement->detail, ", while the other ranks probably wait.");
    say(&statement->advice, finding->topic == TOPIC_SERIAL_OUTPUT
                                ? "Use I/O servers or parallel I/O, or write less often."
                                : "Share it among the ranks with parallel I/O, or do less of it.");
}

void word_short_calls(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    Buffer *detail = &statement->detail;
    buffer_format(&statement->claim,
                  "%s called so often that their time is largely the profiler's.",
                  finding->rows[0] == diagnosis->regions.rows.items ? "The top regions are"
                                                                    : "Some regions are");
    for (size_t i = 0; i < finding->count; i++) {
        say_name(detail, list_separator(i, finding->count), finding->rows[i]->name);
        say_time(detail, i == 0 ? " takes " : " ", finding, finding->rows[i]);
        say(detail, " at ");
        phrase_duration(detail, finding->rows[i]->value[SUMMARY_PER_CALL]);
        say(detail, i == 0 ? " a call" : "");
    }
    say(detail, ".");
    say(&statement->advice,
        "Take the timers out of these, and measure again before you tune them.");
}

void word_uneven_region(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const double *value = finding->rows[0]->value;
    (void)diagnosis;
    say_name(&statement->claim, "", finding->rows[0]->name);
    say(&statement->claim, " is uneven across the ranks.");
    phrase_time(&statement->detail, "It takes ", value[SUMMARY_MAX]);
    if (is_known(value[SUMMARY_MAX_RANK]))
        buffer_format(&statement->detail, " on rank %.0f", value[SUMMARY_MAX_RANK]);
    else
        say(&statement->detail, " on the slowest rank");
    phrase_time(&statement->detail, ", against a mean of ", value[SUMMARY_MEAN]);
    say(&statement->detail, ".");
    say(&statement->advice,
        "See whether that is work or waiting. Sharing work evenly gains at most the difference.");
}
