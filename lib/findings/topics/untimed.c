/* Time that no timer accounts for. */
#include "findings/topics/topics.h"
#include "render/tables/tables.h"

static const double least_share = 0.25;

void find_untimed(Document *document, const Diagnosis *diagnosis) {
    const Budget *budget = &diagnosis->budget;
    double seconds = budget->seconds[PART_UNTIMED];
    if (!reaches(diagnosis, seconds, least_share) || is_log_of_steps(diagnosis))
        return;
    Finding *finding = add_from_budget(document, "untimed", seconds);
    const Terms *holders = &budget->terms[PART_UNTIMED];
    say(&finding->claim, "No timer of its own covers %s%s, or %.0f%% of the run.",
        part_bound(budget, PART_UNTIMED), SECONDS(seconds), budget_pct(budget, seconds));
    if (holders->count) {
        Text path = holders->items[0].region->times.path;
        say(&finding->detail,
            "Of that, %s are within %s, but in none of the regions that it holds. ",
            SECONDS(holders->items[0].seconds), NAME(path));
        name_region(finding, diagnosis, path);
    }
    say(&finding->detail, "The time may be work or waiting.");
    advise(finding, "Turn on more timers, or add some, before you tune the rest.");
}
