/* Ranks that take longer over equal work. */
#include "findings/topics/topics.h"
#include "render/tables/ranks.h"

void find_slow_ranks(Document *document, const Diagnosis *diagnosis) {
    const RunOutliers *outliers = &diagnosis->outliers;
    if (outliers->slow_groups.count == 0)
        return;
    const SlowGroup *worst = &outliers->slow_groups.items[0];
    bool is_one_group = outliers->slow_groups.count == 1;
    Finding *finding = add_finding(document, "slow_ranks", worst->extra, OUTLIERS_SECTION);
    if (!is_one_group)
        say(&finding->claim, "%zu ranks are slow, and most so ", outliers->slow_ranks);
    say(&finding->claim, "%s", RANKS(is_one_group ? "Rank" : "rank", worst->rank_list));
    if (worst->host.len)
        say(&finding->claim, " on %s", NAME(worst->host));
    if (is_one_group)
        say(&finding->claim, " %s slow", worst->ranks == 1 ? "is" : "are");
    say(&finding->claim, ".");
    say(&finding->detail, "%s %.0f%% longer than the others over equal work.",
        worst->ranks == 1 ? "It takes" : "They take", 100 * (worst->ratio - 1));
    set_gain(finding, "At the usual speed, the run gains", 0, worst->extra);
    say_slow_advice(&finding->advice, outliers);
    finding->pipeline.columns = worst->host.len ? "host" : NULL;
    pipeline_with_meanings(&finding->pipeline, diagnosis, "rankoutliers");
}
