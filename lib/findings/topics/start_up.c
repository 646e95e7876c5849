/* Start-up and end, which a run pays however short it is. */
#include "findings/topics/topics.h"

static const double least_share = 0.25, least_told = 0.05;

static void say_phase(Finding *finding, const Diagnosis *diagnosis, BudgetPart part) {
    const Budget *budget = &diagnosis->budget;
    const Terms *way = &budget->terms[part];
    if (!reaches(diagnosis, budget->seconds[part], least_told))
        return;
    buffer_repeat(&finding->detail, ' ', finding->detail.count > 0);
    if (way->count == 0 || way->items[0].seconds < budget->seconds[part] / 2)
        say(&finding->detail, "%s %s outside the time loop%s", SECONDS(budget->seconds[part]),
            part == PART_START ? "are spent" : "follow",
            way->count ? "; of that, " : ", and may include final output");
    say_way(finding, diagnosis, way);
    say(&finding->detail, ".");
}

void find_start_up(Document *document, const Diagnosis *diagnosis) {
    const Budget *budget = &diagnosis->budget;
    double start = fmax(0, budget->seconds[PART_START]);
    double end = fmax(0, budget->seconds[PART_END]);
    if (!reaches(diagnosis, start + end, least_share))
        return;
    Finding *finding = add_from_budget(document, "startup", start + end);
    bool has_both = reaches(diagnosis, fmin(start, end), 0.005);
    if (has_both)
        say(&finding->claim, "Start-up and end take %.0f%% of the run.",
            budget_pct(budget, start + end));
    else
        say(&finding->claim, "%s takes %s, or %.0f%% of the run.",
            start > end ? "Start-up" : "The end", SECONDS(fmax(start, end)),
            budget_pct(budget, fmax(start, end)));
    say_phase(finding, diagnosis, start > end ? PART_START : PART_END);
    say_phase(finding, diagnosis, start > end ? PART_END : PART_START);
    if (budget->step_s > 0)
        say(&finding->detail, " The rest is %s of %s.", COUNTED(budget->steps, "step"),
            SECONDS(budget->step_s));
    if (reaches(diagnosis, diagnosis->step_sum.seconds[CAUSE_FIRST], 0.01))
        say(&finding->detail, " Besides, the first step takes %s more than those after it.",
            SECONDS(diagnosis->step_sum.seconds[CAUSE_FIRST]));
    set_gain(finding, "Shortening it gains", 0, has_both ? start + end : fmax(start, end));
    advise(finding, "A longer run pays this only once, so check that it matters at full length.");
}
