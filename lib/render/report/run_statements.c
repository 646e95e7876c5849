#include "base/print.h"
#include "render/layout_table.h"
#include "render/phrases.h"
#include "render/rank_phrases.h"
#include "render/report/statements.h"
#include "render/report/words.h"
#include "render/run_phrases.h"
#include "stream/name.h"

/* Several runs */

/* A test of scaling is short, so its start-up loses more than it would in production. */
static const ScaledRegion *losing_time_loop(const Scaling *scaling) {
    for (size_t i = 0; text_is(scaling->measure.metric, "incl_s") && i < scaling->regions.count;
         i++) {
        const ScaledRegion *region = &scaling->regions.items[i];
        if (path_ends_in(region->path, CIME_LOOP) &&
            point_lost(region, &region->points[region->largest]) > 0)
            return region;
    }
    return NULL;
}

void word_scaling(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const Scaling *scaling = &diagnosis->comparison.scaling;
    (void)finding;
    say(&statement->advice,
        "This holds if all runs solve one problem for the same number of steps; "
        "if not, give statscale --weak or --per.");
    if (scaling->most_lost == NOT_FOUND) {
        say(&statement->claim, "No region is known to scale less than perfectly.");
        return;
    }
    const ScaledRegion *loop = losing_time_loop(scaling);
    const ScaledRegion *region = loop ? loop : &scaling->regions.items[scaling->most_lost];
    const ScalePoint *ends[] = {region->points, &region->points[region->largest]};
    if (loop) {
        buffer_format(&statement->claim, "The time loop scales with an efficiency of %.0f%%.",
                      100 * point_efficiency(loop, ends[1], false));
    } else if (ARRAY_LAST(scaling->runs).seconds > scaling->runs.items[0].seconds) {
        say(&statement->claim, "The run on most ranks takes longer than that on fewest.");
    } else {
        say_name(&statement->claim, "", region->path);
        say(&statement->claim, " loses the most as ranks are added.");
    }
    say_name(&statement->detail, "", region->path);
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        phrase_time(&statement->detail, i ? " and " : " takes ", ends[i]->value);
        buffer_format(&statement->detail, " on %.0f rank%s", ends[i]->ranks,
                      ends[i]->ranks == 1 ? "" : "s");
    }
    phrase_time(&statement->detail, ", which is ", point_lost(region, ends[1]));
    say(&statement->detail, " more than perfect scaling would give.");
    say(&statement->detail,
        scaling->has_repeats ? " Of runs of one size, the fastest counts." : "");
}

void word_verdict(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const Verdicts *verdicts = &diagnosis->comparison.verdicts;
    const Judged *total = &verdicts->rows.items[0];
    Buffer *detail = &statement->detail;
    (void)finding;
    say(&statement->claim, "The last run is ");
    if (total->verdict == VERDICT_SAME)
        say(&statement->claim, "about as fast as");
    else if (is_known(total->delta_pct))
        buffer_format(&statement->claim, "%.0f%% ", fabs(total->delta_pct));
    if (total->verdict != VERDICT_SAME)
        say(&statement->claim, total->delta > 0 ? "slower than" : "faster than");
    say(&statement->claim, verdicts->history == 1 ? " the one before it." : " those before it.");
    phrase_time(detail,
                verdicts->total_source == TOTAL_OF_LOOP ? "Its time loop takes " : "It takes ",
                total->value);
    phrase_time(detail, verdicts->history == 1 ? ", against " : ", against a median of ",
                total->base);
    phrase_time(detail, "; a difference of up to ", total->limit);
    say(detail, " is taken for noise.");
    for (size_t i = 1; total->verdict != VERDICT_SAME && i < verdicts->rows.count; i++) {
        const Judged *row = &verdicts->rows.items[i];
        if ((row->delta > 0) != (total->delta > 0))
            continue;
        say_name(detail, total->delta > 0 ? " The largest rise is in " : " The largest fall is in ",
                 row->path);
        phrase_time(detail, ", by ", fabs(row->delta));
        say(detail, ".");
        break;
    }
    if (verdicts->failures)
        say(&statement->advice,
            "Run it again to rule out a bad node, and then look at what changed.");
}

/* Coupled models */

static void say_users(Buffer *out, const Layout *layout, const RankRange *range) {
    size_t count = 0;
    for (uint64_t users = range->users; users; users &= users - 1)
        count++;
    for (size_t i = 0, said = 0; i < layout->components.count; i++)
        if (range->users >> i & 1)
            say_name(out, list_separator(said++, count), layout->components.items[i].name);
}

/* Returns whether a range is idle for long enough to be named. */
static bool say_idlest(Buffer *out, const Layout *layout) {
    enum { LEAST_IDLE_PCT = 10 };
    const RankRange *idlest = layout_idlest_range(layout);
    if (!(idlest->idle_pct >= LEAST_IDLE_PCT) ||
        idlest == &layout->ranges.items[layout->busiest_range])
        return false;
    phrase_span(out, " Rank", idlest->span);
    if (idlest->users) {
        say(out, " (");
        say_users(out, layout, idlest);
        say(out, ")");
    }
    buffer_format(out, " %s idle for %.1f%% of the loop.",
                  idlest->span.first == idlest->span.last ? "is" : "are", idlest->idle_pct);
    return true;
}

void word_layout(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const Layout *layout = &diagnosis->layout;
    const Component *busiest = &layout->components.items[0];
    const RankRange *range =
        layout->ranges.count ? &layout->ranges.items[layout->busiest_range] : NULL;
    Buffer *detail = &statement->detail;
    (void)finding;
    if (range && (!(range->users & 1) || busiest->busy_s < 0.8 * range->busy_s)) {
        phrase_span(&statement->claim, "The components on rank", range->span);
        say(&statement->claim, " limit the run.");
        say_users(detail, layout, range);
        buffer_format(detail, " take turns there, and leave idle %.1f%%", range->idle_pct);
    } else {
        say_name(&statement->claim, "", busiest->name);
        say(&statement->claim, range ? " limits the run." : " is the busiest component.");
        phrase_time(detail, "It is busy for ", busiest->busy_s);
    }
    phrase_time(detail, " of the time loop's ", layout->loop.busy_s);
    say(detail, ".");
    if (diagnosis_finding(diagnosis, TOPIC_ROLES))
        say(&statement->advice, "The time loop gets faster only if this does.");
    else if (range && say_idlest(detail, layout))
        say(&statement->advice, "Move ranks from the idle components to the busy ones.");
    else if (range || busiest->ranks == layout->loop.ranks)
        say(&statement->advice,
            "Moving ranks would gain little: tune the busiest component, or add ranks.");
    else
        say(&statement->advice,
            "If less busy components have ranks of their own, give it some of those.");
}

/* Messages */

static void say_log_time(Buffer *out, const char *before, double time, Text unit) {
    if (text_is(unit, "s")) {
        phrase_time(out, before, time);
        return;
    }
    say(out, before);
    print_fixed(out, time, text_is(unit, "tick") ? 0 : places_of_four_digits(time));
    buffer_repeat(out, ' ', unit.len > 0);
    name_display(out, text_is(unit, "tick") ? TEXT("ticks") : unit);
}

void word_blame(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const RunBlame *blame = &diagnosis->blame;
    const SenderBlame *first = &blame->senders.items[0];
    (void)finding;
    if (blame_stands_out(blame)) {
        buffer_format(&statement->claim, "Rank %d keeps the others waiting most.", first->src);
        say(&statement->advice,
            "See what it does before it sends: it may have more work, or be waiting itself.");
    } else {
        say(&statement->claim, "No one rank keeps the others waiting.");
    }
    buffer_format(&statement->detail, "Rank %d causes %.0f%% of the", first->src, first->pct);
    say_log_time(&statement->detail, " ", blame->wait, blame->unit);
    buffer_format(&statement->detail, " that receivers waited for %zu sender%s.",
                  blame->timed_senders, plural(blame->timed_senders));
}

void word_latency(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    const double *value = finding->rows[0]->value;
    say_name(&statement->claim, "Messages of subtype ", finding->rows[0]->key);
    say(&statement->claim, " add up to the most latency.");
    buffer_format(&statement->detail, "These %.0f take", value[SUMMARY_N]);
    say_log_time(&statement->detail, " ", value[SUMMARY_MEAN], diagnosis->latencies.unit);
    say_log_time(&statement->detail, " on average, and at most ", value[SUMMARY_MAX],
                 diagnosis->latencies.unit);
    say(&statement->detail, ".");
}

void word_unmatched(Statement *statement, const Diagnosis *diagnosis, const Finding *finding) {
    (void)diagnosis;
    size_t count = finding->count;
    buffer_format(&statement->claim, "%zu request%s no partner.", count,
                  count == 1 ? " has" : "s have");
    say(&statement->detail, "The latencies and waits leave them out.");
    say(&statement->advice, "Check that the logs of all ranks and steps are there.");
}
