#include "base/print.h"
#include "render/tables/ranks.h"
#include "render/write/wording.h"

Buffer outlier_caveats(const RunOutliers *outliers) {
    Buffer caveats = basis_caveats(&outliers->basis);
    if (outliers->too_small.count) {
        say_roles(&caveats, &outliers->basis, outliers->too_small);
        say(&caveats, " could not be judged, as that needs %d ranks that do the same work\n",
            FEWEST_RANKS);
    }
    if (outliers->without_probes.count) {
        say_roles(&caveats, &outliers->basis, outliers->without_probes);
        say(&caveats,
            " could not be judged for slow ranks, as that needs %d probes: sizeable work regions "
            "with about the same calls and time on all ranks\n",
            FEWEST_PROBES);
    }
    return caveats;
}

static void add_slow_finding(Buffer *out, const RunOutliers *outliers) {
    const SlowGroup *worst = outliers->slow_groups.items;
    size_t groups = outliers->slow_groups.count;
    if (groups > 1)
        say(out, "%zu ranks %s %zu %s are slow. At worst, ", outliers->slow_ranks,
            worst->host.len ? "on" : "in", groups, worst->host.len ? "hosts" : "groups");
    say(out, "rank%s %s", plural(worst->ranks), RANK_LIST(worst->rank_list));
    if (worst->host.len)
        say(out, " on %s", NAME(worst->host));
    if (groups == 1)
        say(out, " %s slow: %s", worst->ranks == 1 ? "is" : "are",
            worst->ranks == 1 ? "it" : "they");
    say(out, " take%s %.1f%% longer over equal work, which costs up to %s.\n",
        worst->ranks == 1 ? "s" : "", 100 * (worst->ratio - 1), SECONDS(worst->extra));
}

void say_slow_advice(Buffer *out, const RunOutliers *outliers) {
    static const char *const advice[] = {
        [SLOW_HOSTS] = "All the ranks of a host are slow: run again without it, and report it.",
        [SLOW_BINDING] =
            "Small groups all over suggest bad binding: check that no two ranks share a core.",
        [SLOW_CORE] =
            "So few suggest a core that is shared or slow: check the binding, and what else ran.",
        [SLOW_BLOCK] = ("Unless they have larger domains, a block of ranks suggests a slow node: "
                        "find it in the job's log, and run again without it.")};
    if (outliers->period)
        say(out,
            "They recur, %zu in every %zu, which means bad binding and not a bad node: check that "
            "no two ranks share a core.",
            outliers->slow_in_period, outliers->period);
    else
        say(out, "%s", advice[outliers->slow_cause]);
}

static const Outlier *first_odd_region(const RunOutliers *outliers) {
    for (size_t i = 0; i < outliers->rows.count; i++)
        if (outliers->rows.items[i].path.len)
            return &outliers->rows.items[i];
    return NULL;
}

static void add_findings(Buffer *out, const RunOutliers *outliers) {
    say_run(out, outliers->basis.run);
    if (outliers->compared_ranks == 0) {
        say(out, "there are too few ranks of one kind to tell an odd one.\n");
        return;
    }
    if (outliers->slow_ranks) {
        add_slow_finding(out, outliers);
        say_slow_advice(out, outliers);
        say(out, "\n");
    } else if (outliers->probed_ranks == 0) {
        say(out, "these timers cannot show whether a node is slow.\n");
    } else {
        say(out, "no rank is slow");
        if (outliers->probed_ranks < outliers->basis.ranks)
            say(out, ", of the %zu that could be judged", outliers->probed_ranks);
        say(out, ". Over equal work, the slowest takes %.1f%% longer than the median.\n",
            fmax(0, 100 * (outliers->largest_ratio - 1)));
    }
    const Outlier *odd = first_odd_region(outliers);
    if (!odd) {
        say(out, "No %srank stands out in a single region.\n",
            outliers->slow_ranks ? "other " : "");
        return;
    }
    say(out, "Rank %d stands out most: it spends %s more than the median in %s.\n", odd->rank,
        SECONDS(odd->extra), NAME(odd->path));
}

static void add_slow_group(Table *table, const RunOutliers *outliers, const SlowGroup *group,
                           int places) {
    print_index(table_cell(table), outliers->basis.roles > 1 ? (Index)group->role : NO_INDEX);
    say(table_cell(table), "%s", RANK_LIST(group->rank_list));
    name_display(table_cell(table), group->host);
    table_number(table, group->extra, places);
    table_number(table, group->ratio, 3);
    Buffer *cell = table_cell(table);
    say(cell, "slow in all work: %zu", group->ranks);
    if (group->host.len)
        say(cell, " of the host's %zu", group->host_ranks);
    say(cell, " rank%s", plural(group->host.len ? group->host_ranks : group->ranks));
}

static void add_odd_region(Table *table, const RunOutliers *outliers, const Outlier *row,
                           int places) {
    print_index(table_cell(table), outliers->basis.roles > 1 ? (Index)row->role : NO_INDEX);
    print_index(table_cell(table), row->rank);
    name_display(table_cell(table), row->host);
    table_number(table, row->extra, places);
    table_number(table, row->ratio, row->ratio < 100 ? 3 : 0);
    table_region(table, row->path);
}

static void add_rows(Table *table, const RunOutliers *outliers) {
    int places = time_places(outliers->rows.items[0].extra);
    for (size_t i = 0; i < outliers->slow_groups.count; i++)
        add_slow_group(table, outliers, &outliers->slow_groups.items[i], places);
    for (size_t i = 0; i < outliers->rows.count; i++)
        if (outliers->rows.items[i].path.len)
            add_odd_region(table, outliers, &outliers->rows.items[i], places);
    say(&table->opening, "\n");
    say(&table->closing, "\nBoth figures are against the median rank; there is no ratio where that "
                         "spends no time.\n");
}

Table outlier_table(const RunOutliers *outliers) {
    Table table = {0};
    table_columns(&table, "role|<rank|<host|extra s|ratio|<where");
    add_findings(&table.opening, outliers);
    if (outliers->rows.count)
        add_rows(&table, outliers);
    if (outliers->probes)
        say(&table.closing,
            "Equal work is assumed in %zu regions whose calls and times agree across the ranks.\n",
            outliers->probes);
    if (outliers->compared_ranks)
        say_comm_briefly(&table.closing, &outliers->basis);
    say_caveats(&table.closing, outlier_caveats(outliers));
    const Outlier *odd = first_odd_region(outliers);
    if (odd) {
        say(&table.closing, "Next: the rest may wait while a rank does extra work, such as output. "
                            "See how it is shared with\n");
        say_map_command(&table.closing, &outliers->basis, odd->role, odd->path);
    }
    return table;
}
