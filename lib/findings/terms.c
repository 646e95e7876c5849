#include "findings/topics/topics.h"
#include "render/tables/tables.h"

/* A term after the first is named only if it has this part of the run's time. */
static const double least_named = 0.01;

Finding *add_from_budget(Document *document, const char *topic, double seconds) {
    Finding *finding = add_finding(document, topic, seconds, BUDGET_SECTION);
    pipeline_with_meanings(&finding->pipeline, document->diagnosis, "statbudget --table");
    return finding;
}

static void say_innermost(Finding *finding, const Diagnosis *diagnosis, Term term) {
    Terms way = way_down(&diagnosis->profile, term);
    while (way.count > 1 &&
           !(way.items[way.count - 1].seconds > fmin(term.seconds, term.region->time) / 2))
        way.count--;
    const Region *inner = way.items[way.count - 1].region;
    if (way.count == 1 || inner->class != term.region->class ||
        term.seconds > 1.5 * term.region->times.max)
        return;
    say(&finding->detail, " (most of it in %s)", NAME(inner->times.path));
    name_region(finding, diagnosis, inner->times.path);
}

void say_terms(Finding *finding, const Diagnosis *diagnosis, const Terms *terms) {
    size_t count = terms->count;
    while (count > 1 && !reaches(diagnosis, terms->items[count - 1].seconds, least_named))
        count--;
    for (size_t i = 0; i < count; i++) {
        Text path = terms->items[i].region->times.path;
        say(&finding->detail, "%s%s %s%s", list_separator(i, count), NAME(path), i ? "" : "takes ",
            SECONDS(terms->items[i].seconds));
        name_region(finding, diagnosis, path);
        if (i == 0 && terms != &diagnosis->budget.runners_up)
            say_innermost(finding, diagnosis, terms->items[0]);
    }
}

void say_way(Finding *finding, const Diagnosis *diagnosis, const Terms *way) {
    static const char *const leads[TERMS_MAX] = {"", ", and within it ", ", and within that "};
    for (size_t i = 0; i < SMALLER(way->count, TERMS_MAX); i++) {
        Text path = way->items[i].region->times.path;
        say(&finding->detail, "%s%s %s%s", leads[i], NAME(path), i ? "" : "takes ",
            SECONDS(way->items[i].seconds));
        name_region(finding, diagnosis, path);
    }
}

Finding *add_class(Document *document, const char *topic, BudgetPart part, const char *takes) {
    const Budget *budget = &document->diagnosis->budget;
    double seconds = budget->seconds[part];
    Finding *finding = add_from_budget(document, topic, seconds);
    say(&finding->claim, "%s %s%s%s, or %.0f%% of the run.", takes, part_bound(budget, part),
        SECONDS(seconds), budget->profile->is_of_maxima ? " on the slowest ranks" : "",
        budget_pct(budget, seconds));
    say(&finding->detail, "Going by the regions' names, ");
    say_terms(finding, document->diagnosis, &budget->terms[part]);
    say(&finding->detail, ".");
    return finding;
}

void show_named(Finding *finding, const Diagnosis *diagnosis, bool by_self) {
    pipeline_summary(&finding->pipeline, diagnosis, by_self);
    for (size_t i = 0; i < finding->names.count; i++)
        pipeline_pattern(&finding->pipeline, "--match", finding->names.items[i]);
}
