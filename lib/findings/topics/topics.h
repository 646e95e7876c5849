/* A topic looks at the diagnosis, and adds what it has to say: findings, and sections that show
 * them. Each has a file here, and a line in list.c. */
#ifndef FINDINGS_TOPICS_TOPICS_H
#define FINDINGS_TOPICS_TOPICS_H

#include "base/print.h"
#include "findings/document/document.h"

typedef void Topic(Document *document, const Diagnosis *diagnosis);

Topic find_scaling, find_verdict, find_unfinished, find_dear_steps, find_layout, find_start_up,
    find_untimed, find_io, find_slow_ranks, find_lone_ranks, find_imbalance, find_iterations,
    find_comm, find_short_calls, find_hot_spot, find_threads, find_memory, find_blame, find_latency,
    find_unmatched, find_nothing;

/* Sections that every report has. */
Topic show_budget, show_runs, show_regions, show_ranks;

#define BUDGET_SECTION "Budget"
#define RUNS_SECTION "Runs"
#define REGIONS_SECTION "Largest regions"
#define RANKS_SECTION "Work and communication"
#define UNEVEN_SECTION "Uneven work"
#define OUTLIERS_SECTION "Ranks that stand out"

/* Goes through all the topics. */
Document gather_findings(const Diagnosis *diagnosis, bool has_pictures);

/* Puts the findings in order, keeps the first, and adds the opening. */
void finish_document(Document *document);

/* Whether the seconds are at least this part of the run's time. */
static inline bool reaches(const Diagnosis *diagnosis, double seconds, double part) {
    return seconds > 0 && as_printed(seconds) >= as_printed(part * diagnosis->budget.run_s);
}

/* Adds a finding that the budget's table shows. */
Finding *add_from_budget(Document *document, const char *topic, double seconds);

/* The same for a class, with its claim and its largest terms. `takes` begins the claim. */
Finding *add_class(Document *document, const char *topic, BudgetPart part, const char *takes);

/* Names the terms, as in "A takes 12.0 s, B 6.0 s and C 3.0 s". */
void say_terms(Finding *finding, const Diagnosis *diagnosis, const Terms *terms);

/* The same for a way down, as in "A takes 12.0 s, of which 9.0 s are in B". */
void say_way(Finding *finding, const Diagnosis *diagnosis, const Terms *way);

/* Makes the finding's pipeline one that shows the statistics of the regions that it names. */
void show_named(Finding *finding, const Diagnosis *diagnosis, bool by_self);

/* Whether the region is only a server's, so that the other ranks go on meanwhile. */
bool is_of_servers(const Diagnosis *diagnosis, const Region *region);

/* Whether it is a coupled model's component, which has ranks of its own. */
static inline bool is_component(const Region *region) {
    return names_component(path_name(region->times.path));
}

/* Whether the profiler's own cost is much of the region's time. */
bool has_short_calls(const Region *region);

/* Without each rank's times: the most that the mean rank can have waited, or infinity. */
double most_waiting(const Profile *profile);

/* The region that most seems to hold a wait though its name does not say so, or NULL. */
const Region *largest_wait(const Profile *profile);

/* The most that the findings on slow, odd and lone ranks gain together. */
double gain_of_causes(const Document *document);

#endif
