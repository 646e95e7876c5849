#include "analysis/balance/outliers.h"
#include "stream/record.h"

COMPARISON(compare_by_host, Outlier) {
    return THEN(text_compare(a->host, b->host), ORDER(a->rank, b->rank));
}

COMPARISON(compare_groups, SlowGroup) {
    return THEN(falling_order(a->extra, b->extra), ORDER(a->first_rank, b->first_rank));
}

static bool belong_together(const Outlier *previous, const Outlier *next) {
    return text_equal(previous->host, next->host) &&
           (next->host.len || next->rank - 1 == previous->rank);
}

/* The group that starts at `first`, among slow ranks that are sorted by host. */
static SlowGroup group_from(const Outlier *first, const Outlier *end, Arena *texts) {
    SlowGroup group = {.host = first->host, .role = first->role, .first_rank = first->rank};
    RankList list = {0};
    const Outlier *rank = first;
    do {
        rank_list_add(&list, rank->rank);
        group.ranks++;
        group.ratio += rank->ratio;
        group.extra = fmax(group.extra, rank->extra);
    } while (++rank < end && belong_together(rank - 1, rank));
    group.ratio /= (double)group.ranks;
    group.rank_list = rank_list_take(&list, texts);
    return group;
}

/* This many groups of slow ranks, none larger than the second, are "small groups all over". */
enum { MANY_GROUPS = 3, SMALL_GROUP = 4 };

static SlowCause cause_of(const RunOutliers *outliers) {
    const SlowGroup *worst = outliers->slow_groups.items;
    bool all_small = true;
    bool whole_hosts = true;
    for (size_t i = 0; i < outliers->slow_groups.count; i++) {
        all_small &= worst[i].ranks <= SMALL_GROUP;
        whole_hosts &= worst[i].ranks == worst[i].host_ranks;
    }
    if (whole_hosts)
        return SLOW_HOSTS;
    if (!all_small && worst->host.len == 0)
        return SLOW_BLOCK;
    return outliers->slow_groups.count >= MANY_GROUPS ? SLOW_BINDING : SLOW_CORE;
}

COMPARISON(compare_ranks, Outlier) {
    return ORDER(a->rank, b->rank);
}

/* The first gap between blocks is the period, if nearly all the places that it predicts are slow.
 */
static void find_period(RunOutliers *outliers, Outlier slow[], size_t count, const RunMatrix *run) {
    size_t width = 1;
    qsort(slow, count, sizeof *slow, compare_ranks);
    while (width < count && slow[width].rank == slow[width - 1].rank + 1)
        width++;
    if (count < MANY_GROUPS * width)
        return;
    size_t period = (size_t)(slow[width].rank - slow[0].rank);
    size_t fitting = 0;
    for (size_t i = 0; i < count; i++)
        fitting += (size_t)(slow[i].rank - slow[0].rank) % period < width;
    if (10 * fitting >= 9 * LARGER(count, width * (((size_t)run->last_rank + 1) / period))) {
        outliers->period = period;
        outliers->slow_in_period = width;
    }
}

void group_slow_ranks(RunOutliers *outliers, const RunMatrix *run) {
    ARRAY(Outlier) slow = {0};
    for (size_t i = 0; i < outliers->rows.count; i++)
        if (outliers->rows.items[i].path.len == 0)
            ARRAY_PUSH(slow, outliers->rows.items[i]);
    ARRAY_SORT(slow, compare_by_host);
    size_t *host_ranks = memory_allocate(run->hosts.keys.count, sizeof *host_ranks);
    for (size_t i = 0; i < run->ranks.count; i++)
        host_ranks[run->ranks.items[i].host]++;
    for (size_t next = 0; next < slow.count; next += ARRAY_LAST(outliers->slow_groups).ranks) {
        SlowGroup group = group_from(slow.items + next, slow.items + slow.count, &outliers->texts);
        group.host_ranks = group.host.len ? host_ranks[dict_find(&run->hosts, group.host)] : 0;
        ARRAY_PUSH(outliers->slow_groups, group);
    }
    ARRAY_SORT(outliers->slow_groups, compare_groups);
    outliers->slow_ranks = slow.count;
    if (slow.count)
        find_period(outliers, slow.items, slow.count, run);
    outliers->slow_cause = outliers->period ? SLOW_BINDING : cause_of(outliers);
    free(host_ranks);
    ARRAY_FREE(slow);
}
