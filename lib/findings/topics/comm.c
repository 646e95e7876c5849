/* Communication, and the waiting in it. */
#include "findings/topics/topics.h"

/* It is a finding from this part of the run, and only what is above that is at stake. Waits for
 * other components all are. */
static const double least_share = 0.1;

/* The largest wait that seems to be for some work, or NULL. */
static const RegionBalance *wait_for_work(const Diagnosis *diagnosis) {
    const RegionBalances *gains = &diagnosis->gains;
    for (size_t i = 0; i < gains->rows.count; i++)
        if (gains->rows.items[i].against.len &&
            reaches(diagnosis, gains->rows.items[i].mean, least_share / 5))
            return &gains->rows.items[i];
    return NULL;
}

static const RoleBalance *most_waiting_role(const RunBalance *balance) {
    const RoleBalance *most = balance->roles.items;
    for (const RoleBalance *role = most; role <= &ARRAY_LAST(balance->roles); role++)
        most = role->comm_mean * (double)role->ranks > most->comm_mean * (double)most->ranks ? role
                                                                                             : most;
    return most;
}

static void advise_on_comm(Finding *finding, const Diagnosis *diagnosis) {
    const GainRange *gain = &diagnosis->gains.gain;
    const RegionBalance *wait = wait_for_work(diagnosis);
    const Terms *terms = &diagnosis->budget.terms[PART_COMM];
    const MeaningRow *source = terms->count ? terms->items[0].region->source : NULL;
    if (source && source->meaning == MEANS_END)
        advise(finding,
               "Ranks wait there for the last to finish, so faster messages will not help.");
    else if (diagnosis->is_coupled)
        advise(finding,
               "It includes waiting for other components, which only another layout cures.");
    else if (diagnosis->balance.roles.count > 1)
        advise(finding,
               "It includes waiting for ranks that do other work; %s lose most to it, and may be "
               "too many.",
               RANKS("rank", most_waiting_role(&diagnosis->balance)->rank_list));
    else if (diagnosis->ranks && gain->transfer > gain->waiting)
        advise(finding, "Even its shortest calls are long, so most is transfer: use fewer, larger "
                        "messages, a faster network, or fewer ranks.");
    else if (wait)
        advise(finding, "Some of the time in %s may be a wait for uneven work, such as %s.",
               NAME(wait->path), NAME(wait->against));
    else
        advise(finding, "The report cannot tell transfer from waiting for slower ranks; a timed "
                        "barrier before it would.");
}

void find_comm(Document *document, const Diagnosis *diagnosis) {
    const Budget *budget = &diagnosis->budget;
    if (!reaches(diagnosis, budget->seconds[PART_COMM], least_share))
        return;
    const Finding *imbalance = finding_of(document, "imbalance");
    double caused = gain_of_causes(document) + (imbalance ? imbalance->gain_max : 0);
    double stake_of_cause = fmax(gain_of_causes(document), imbalance ? imbalance->stake : 0);
    Finding *finding = add_class(document, "comm", PART_COMM, "Communication and waiting take");
    finding->stake =
        (finding->seconds - (diagnosis->is_coupled ? 0 : least_share * budget->run_s)) / 2;
    if (caused <= finding->seconds / 2) {
        advise_on_comm(finding, diagnosis);
        return;
    }
    finding->stake = fmin(finding->stake, stake_of_cause / 2);
    advise(finding,
           "Most of it can be waiting for the ranks that have more to do, so fix that first.");
}
