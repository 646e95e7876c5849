/* The largest piece of work. Tuning seldom gains as much as a fifth of it. */
#include "findings/topics/topics.h"

static const double least_share = 0.1, tunable_part = 0.18;

void find_hot_spot(Document *document, const Diagnosis *diagnosis) {
    const Budget *budget = &diagnosis->budget;
    const Terms *way = &budget->terms[PART_WORK];
    if (way->count == 0)
        return;
    Term spot = way->items[way->count - 1];
    if (!reaches(diagnosis, spot.seconds, least_share) ||
        (has_short_calls(spot.region) && finding_of(document, "short_calls")))
        return;
    Finding *finding = add_from_budget(document, "hotspot", spot.seconds);
    finding->stake = tunable_part * spot.seconds;
    /* The budget's table would name a region that may be a wait in place of the next. */
    if (!diagnosis->ranks && largest_wait(&diagnosis->profile))
        say(&finding->pipeline.filters, " --regions");
    say(&finding->claim, "%s is the hot spot, with %.0f%% of the run%s.",
        NAME(spot.region->times.path), budget_pct(budget, spot.seconds),
        is_known(spot.region->times.mean) ? "" : " on its slowest rank");
    say_way(finding, diagnosis, way);
    const Layout *layout = &diagnosis->layout;
    if (diagnosis->has_layout && layout->limit == LIMIT_CHAIN &&
        count_bits(layout->chain) < layout->components.count)
        advise(finding, "Tuning it shortens the run if its component is among those that limit it; "
                        "else it frees ranks.");
    else
        advise(finding, "Start here when you tune the code itself.");
    if (budget->runners_up.count &&
        reaches(diagnosis, budget->runners_up.items[0].seconds, least_share / 2)) {
        bool overlaps = diagnosis->profile.shape != SHAPE_TREE && !diagnosis->has_self &&
                        !diagnosis->has_only_components;
        say(&finding->detail, "%s", overlaps ? ". Within it or beside it, " : ". Besides, ");
        say_terms(finding, diagnosis, &budget->runners_up);
    }
    say(&finding->detail, "%s.",
        diagnosis->is_coupled && spot.seconds < 0.99 * spot.region->times.mean
            ? ", as means over the ranks of all components"
            : "");
}

void find_nothing(Document *document, const Diagnosis *diagnosis) {
    const Budget *budget = &diagnosis->budget;
    if (document->findings.count || diagnosis->profile.regions.count == 0)
        return;
    Finding *finding = add_from_budget(document, "sound", UNKNOWN);
    say(&finding->claim, is_known(budget->run_s)
                             ? "Nothing stands out in what was timed."
                             : "Without the run's time, nothing can be judged.");
    if (budget->step_s > 0)
        say(&finding->detail, "A step takes %s on average.", SECONDS(budget->step_s));
}
