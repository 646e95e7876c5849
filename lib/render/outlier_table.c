#include "render/outlier_table.h"

#include "render/rank_phrases.h"
#include "stream/name.h"

/* This many groups of slow ranks, none larger than the second, are "small groups all over". */
enum { MANY_GROUPS = 3, SMALL_GROUP = 4 };

void outlier_caveats(Buffer *caveats, const RunOutliers *outliers) {
    basis_caveats(caveats, &outliers->basis);
    if (outliers->too_small.count) {
        phrase_roles(caveats, &outliers->basis, outliers->too_small);
        buffer_format(caveats,
                      " could not be judged, as that needs %d ranks that do the same work\n",
                      FEWEST_RANKS);
    }
    if (outliers->without_probes.count) {
        phrase_roles(caveats, &outliers->basis, outliers->without_probes);
        buffer_format(caveats,
                      " could not be judged for slow ranks, as that needs %d probes: sizeable work "
                      "regions with about the same calls and time on all ranks\n",
                      FEWEST_PROBES);
    }
}

static void add_slow_finding(Buffer *out, const RunOutliers *outliers) {
    const SlowGroup *worst = outliers->slow_groups.items;
    size_t groups = outliers->slow_groups.count;
    if (groups > 1)
        buffer_format(out, "%zu ranks %s %zu %s are slow. At worst, ", outliers->slow_ranks,
                      worst->host.len ? "on" : "in", groups, worst->host.len ? "hosts" : "groups");
    buffer_format(out, "rank%s ", plural(worst->ranks));
    phrase_rank_list(out, worst->rank_list);
    if (worst->host.len) {
        buffer_add(out, TEXT(" on "));
        name_display(out, worst->host);
    }
    if (groups == 1)
        buffer_format(out, " %s slow: %s", worst->ranks == 1 ? "is" : "are",
                      worst->ranks == 1 ? "it" : "they");
    buffer_format(out, " take%s %.1f%% longer over equal work", worst->ranks == 1 ? "s" : "",
                  100 * (worst->ratio - 1));
    phrase_time(out, ", which costs up to ", worst->extra);
    buffer_add(out, TEXT(".\n"));
}

static const char *slow_advice(const RunOutliers *outliers) {
    const SlowGroup *worst = outliers->slow_groups.items;
    bool all_small = true;
    bool whole_hosts = true;
    for (size_t i = 0; i < outliers->slow_groups.count; i++) {
        all_small &= worst[i].ranks <= SMALL_GROUP;
        whole_hosts &= worst[i].ranks == worst[i].host_ranks;
    }
    if (whole_hosts)
        return "All the ranks of a host are slow: run again without it, and report it.";
    if (outliers->slow_groups.count >= MANY_GROUPS && (all_small || worst->host.len))
        return "Small groups all over suggest bad binding: check that no two ranks share a core.";
    if (all_small || worst->host.len)
        return "So few suggest a core that is shared or slow: check the binding, and what else "
               "ran.";
    return "A block of ranks suggests a slow node: find it in the job's log, and run again without "
           "it.";
}

static const Outlier *first_odd_region(const RunOutliers *outliers) {
    for (size_t i = 0; i < outliers->rows.count; i++)
        if (outliers->rows.items[i].path.len)
            return &outliers->rows.items[i];
    return NULL;
}

static void add_findings(Buffer *out, const RunOutliers *outliers) {
    phrase_run(out, outliers->basis.run);
    if (outliers->compared_ranks == 0) {
        buffer_add(out, TEXT("there are too few ranks of one kind to tell an odd one.\n"));
        return;
    }
    if (outliers->slow_ranks) {
        add_slow_finding(out, outliers);
        buffer_format(out, "%s\n", slow_advice(outliers));
    } else if (outliers->probed_ranks == 0) {
        buffer_add(out, TEXT("these timers cannot show whether a node is slow.\n"));
    } else {
        buffer_add(out, TEXT("no rank is slow"));
        if (outliers->probed_ranks < outliers->basis.ranks)
            buffer_format(out, ", of the %zu that could be judged", outliers->probed_ranks);
        buffer_format(out, ". Over equal work, the slowest takes %.1f%% longer than the median.\n",
                      fmax(0, 100 * (outliers->largest_ratio - 1)));
    }
    const Outlier *odd = first_odd_region(outliers);
    if (!odd) {
        buffer_format(out, "No %srank stands out in a single region.\n",
                      outliers->slow_ranks ? "other " : "");
        return;
    }
    buffer_format(out, "Rank %d stands out most: it spends", odd->rank);
    phrase_time(out, " ", odd->extra);
    buffer_add(out, TEXT(" more than the median in "));
    name_display(out, path_name(odd->path));
    buffer_add(out, TEXT(".\n"));
}

static void add_role(Table *table, const RunOutliers *outliers, size_t role) {
    print_index(table_cell(table), outliers->basis.roles > 1 ? (Index)role : NO_INDEX);
}

static void add_slow_group(Table *table, const RunOutliers *outliers, const SlowGroup *group,
                           int places) {
    add_role(table, outliers, group->role);
    phrase_rank_list(table_cell(table), group->rank_list);
    name_display(table_cell(table), group->host);
    table_number(table, group->extra, places);
    table_number(table, group->ratio, 3);
    Buffer *cell = table_cell(table);
    buffer_format(cell, "slow in all work: %zu", group->ranks);
    if (group->host.len)
        buffer_format(cell, " of the host's %zu", group->host_ranks);
    buffer_format(cell, " rank%s", plural(group->host.len ? group->host_ranks : group->ranks));
}

static void add_odd_region(Table *table, const RunOutliers *outliers, const Outlier *row,
                           int places) {
    add_role(table, outliers, row->role);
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
    buffer_add_byte(&table->opening, '\n');
    buffer_add(&table->closing, TEXT("\nBoth figures are against the median rank; there is no "
                                     "ratio where that spends no time.\n"));
}

Table outlier_table(const RunOutliers *outliers) {
    Table table = {0};
    table_column(&table, "role", ALIGN_RIGHT);
    table_column(&table, "rank", ALIGN_LEFT);
    table_column(&table, "host", ALIGN_LEFT);
    table_column(&table, "extra s", ALIGN_RIGHT);
    table_column(&table, "ratio", ALIGN_RIGHT);
    table_column(&table, "where", ALIGN_LEFT);
    add_findings(&table.opening, outliers);
    if (outliers->rows.count)
        add_rows(&table, outliers);
    if (outliers->probes)
        buffer_format(
            &table.closing,
            "Equal work is assumed in %zu regions whose calls and times agree across the ranks.\n",
            outliers->probes);
    if (outliers->compared_ranks)
        phrase_comm_briefly(&table.closing, &outliers->basis);
    Buffer caveats = {0};
    outlier_caveats(&caveats, outliers);
    phrase_caveats(&table.closing, &caveats);
    const Outlier *odd = first_odd_region(outliers);
    if (odd) {
        buffer_add(&table.closing, TEXT("Next: the rest may wait while a rank does extra work, "
                                        "such as output. See how it is shared with\n"));
        phrase_map_command(&table.closing, &outliers->basis, odd->role, odd->path);
    }
    return table;
}
