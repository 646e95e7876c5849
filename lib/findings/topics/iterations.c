/* A linear solver that needs many iterations. */
#include "findings/topics/topics.h"

static const double least_share = 0.1, many_iterations = 100;

void find_iterations(Document *document, const Diagnosis *diagnosis) {
    const Profile *profile = &diagnosis->profile;
    Terms solvers = {0};
    double seconds = 0;
    double solves = 0;
    double iterations = 0;
    for (size_t i = 0; i < profile->regions.count; i++) {
        const Region *region = &profile->regions.items[i];
        if (is_live(region) && region->meaning == MEANS_ITER)
            iterations += region->times.calls;
        if (is_live(region) && region->meaning == MEANS_SOLVE) {
            terms_rank(&solvers, (Term){region, region->time});
            seconds += region->time;
            solves += region->times.calls;
        }
    }
    seconds = fmin(seconds, diagnosis->budget.live_s);
    if (solvers.count == 0 || !reaches(diagnosis, seconds, least_share) ||
        !(quotient(iterations, solves) >= many_iterations))
        return;
    Finding *finding = add_finding(document, "iterations", seconds, REGIONS_SECTION);
    finding->stake = seconds / 2;
    Text path = solvers.items[0].region->times.path;
    say(&finding->claim, "The linear solver takes %.0f iterations a solve.", iterations / solves);
    say(&finding->detail, "%s has %.0f%% of the run, in %s.", NAME(path),
        budget_pct(&diagnosis->budget, seconds), COUNTED(solves, "solve"));
    name_region(finding, diagnosis, path);
    advise(finding,
           "A better preconditioner or a looser tolerance gains more than faster kernels.");
    show_named(finding, diagnosis, false);
}
