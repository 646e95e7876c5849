#include "analysis/meanings/classes.h"
#include "findings/topics/topics.h"
#include "render/tables/ranks.h"
#include "render/write/wording.h"

/* Ranks that have more to do than the others. Input and output on one rank, slow ranks and an odd
 * rank are causes, and what they account for is not reported again as imbalance. */
/* Each is a finding from this part of the time. */
static const double least_serial_io = 0.01, least_odd = 0.01, least_imbalance = 0.03,
                    least_excess = 0.05;

enum { OUTLIERS_SHOWN = 5 };

/* The seconds of one rank that a finding has accounted for. */
typedef struct {
    Index rank;
    double seconds;
} Extra;

#define NO_EXTRA ((Extra){NO_INDEX, 0})

static Named serial_io_rows(const Diagnosis *diagnosis) {
    const RunSummary *regions = &diagnosis->regions;
    Named named = {0};
    for (size_t i = 0; i < regions->rows.count && named.count < NAMED_MAX; i++) {
        const Summary *row = &regions->rows.items[i];
        const double *value = row->value;
        if (diagnosis->classes[i] != CLASS_IO || !is_of_one_rank(diagnosis, row) ||
            is_of_servers(diagnosis, row) || is_under_named(&named, row))
            continue;
        if (named.count == 0 ||
            (value[SUMMARY_MAX_RANK] == named.rows[0]->value[SUMMARY_MAX_RANK] &&
             value[SUMMARY_MAX] >= 0.1 * named.seconds))
            name_row(&named, diagnosis, row, value[SUMMARY_MAX]);
    }
    return named;
}

static Extra find_serial_io(Document *document, const Diagnosis *diagnosis) {
    Named named = serial_io_rows(diagnosis);
    if (named.count == 0 || !named_reach(&named, diagnosis, least_serial_io))
        return NO_EXTRA;
    Index rank = (Index)named.rows[0]->value[SUMMARY_MAX_RANK];
    Finding *finding = add_named(document, "serial_io", &named);
    bool only_writes = true;
    say(&finding->detail, "It spends ");
    for (size_t i = 0; i < named.count; i++) {
        only_writes &= is_output(named.rows[i]->name);
        say(&finding->detail, "%s%s in %s", list_separator(i, named.count),
            SECONDS(named.rows[i]->value[SUMMARY_MAX]), NAME(named.rows[i]->name));
    }
    say(&finding->detail, ", while the other ranks probably wait.");
    say(&finding->claim, "Rank %d alone does %sthe %s.", rank,
        has_finding(document, "io") ? "some of " : "",
        only_writes ? "writing" : "input and output");
    if (only_writes)
        say(&finding->advice, "Use I/O servers or parallel I/O, or write less often.");
    else
        say(&finding->advice, "Share it among the ranks with parallel I/O, or do less of it.");
    return (Extra){rank, named.seconds};
}

static void find_slow_ranks(Document *document, const Diagnosis *diagnosis) {
    const RunOutliers *outliers = &diagnosis->outliers;
    if (outliers->slow_groups.count == 0)
        return;
    const SlowGroup *worst = &outliers->slow_groups.items[0];
    bool is_one_group = outliers->slow_groups.count == 1;
    Finding *finding = add_finding(document, "slow_ranks", worst->extra);
    if (!is_one_group)
        say(&finding->claim, "%zu ranks are slow, and most so ", outliers->slow_ranks);
    say(&finding->claim, "%s", RANKS(is_one_group ? "Rank" : "rank", worst->rank_list));
    if (worst->host.len)
        say(&finding->claim, " on %s", NAME(worst->host));
    if (is_one_group)
        say(&finding->claim, " %s slow", worst->ranks == 1 ? "is" : "are");
    say(&finding->claim, ".");
    say(&finding->detail,
        "%s %.0f%% longer than the median rank over equal work, which costs up to %s.",
        worst->ranks == 1 ? "It takes" : "They take", 100 * (worst->ratio - 1),
        SECONDS(worst->extra));
    if (is_one_group && worst->ranks > 1)
        say(&finding->advice,
            "Suspect the node: run again without it, and report it if that helps.");
    else
        say(&finding->advice, "Check how ranks are bound to cores, and what else runs on those.");
    finding->pipeline.needs_columns = worst->host.len > 0;
    pipeline_rank_tool(&finding->pipeline, diagnosis, "rankoutliers");
}

static bool is_io(const Diagnosis *diagnosis, Text name) {
    for (size_t i = 0; i < diagnosis->regions.rows.count; i++)
        if (text_equal(diagnosis->regions.rows.items[i].name, name))
            return diagnosis->classes[i] == CLASS_IO;
    return false;
}

static Extra find_odd_rank(Document *document, const Diagnosis *diagnosis, Index io_rank) {
    for (size_t i = 0; i < diagnosis->outliers.rows.count; i++) {
        const Outlier *odd = &diagnosis->outliers.rows.items[i];
        double span = diagnosis->balance.roles.items[odd->role].span;
        if (odd->path.len == 0 || odd->extra < least_odd * span ||
            (odd->rank == io_rank && is_io(diagnosis, path_name(odd->path))))
            continue;
        Finding *finding = add_finding(document, "odd_rank", odd->extra);
        say(&finding->claim, "Rank %d stands out in %s.", odd->rank, NAME(odd->path));
        say(&finding->detail, "It spends %s more there than the median rank.", SECONDS(odd->extra));
        say(&finding->advice,
            "Look for work that few other ranks have, since the rest may wait for it.");
        pipeline_rank_tool(&finding->pipeline, diagnosis, "rankoutliers");
        return (Extra){odd->rank, odd->extra};
    }
    return NO_EXTRA;
}

static double slowness_of(const RunOutliers *outliers, Index rank) {
    for (size_t i = 0; i < outliers->rows.count; i++)
        if (outliers->rows.items[i].rank == rank && outliers->rows.items[i].path.len == 0)
            return outliers->rows.items[i].extra;
    return 0;
}

static void find_in_role(Document *document, const Diagnosis *diagnosis, Extra io, Extra odd) {
    const RegionBalance *best = &diagnosis->gains.best;
    const RoleBalance *role = &diagnosis->balance.roles.items[diagnosis->gains.role];
    double unreported = role->imbalance_cost - slowness_of(&diagnosis->outliers, role->max_rank);
    unreported -= io.rank == role->max_rank ? io.seconds : 0;
    unreported -= odd.rank == role->max_rank ? odd.seconds : 0;
    if (unreported < least_imbalance * role->span || unreported < role->imbalance_cost / 4)
        return;

    Finding *finding = add_finding(document, "imbalance", role->imbalance_cost);
    bool has_cause = best->path.len && best->gain >= role->imbalance_cost / 2;
    say(&finding->claim, "Imbalance costs %s", SECONDS(role->imbalance_cost));
    if (diagnosis->balance.roles.count > 1)
        say(&finding->claim, " on %s", RANKS("rank", role->rank_list));
    say(&finding->claim, ".");
    say(&finding->detail, "The busiest rank works that much longer than the mean.");
    if (best->path.len)
        say(&finding->detail, " %s %s gains %s.",
            has_cause ? "Balancing" : "No one region is the cause: at best, balancing",
            NAME(best->path), SECONDS(best->gain));
    if (has_cause)
        say(&finding->advice, "Share that region's work more evenly among the ranks.");
    else
        say(&finding->advice,
            "Change the decomposition, so that the busiest ranks get less of the domain.");
    pipeline_rank_tool(&finding->pipeline, diagnosis,
                       "rankbalance --regions --sort gain --top 10 --table");
}

/* The region of work whose maximum is farthest above its mean, or NULL. */
static const Summary *most_uneven(const Diagnosis *diagnosis, const RunSummary *summary) {
    const RunSummary *regions = &diagnosis->regions;
    Dict others = {0};
    for (size_t i = 0; i < regions->rows.count; i++)
        if (diagnosis->classes[i] != CLASS_WORK)
            dict_intern(&others, regions->rows.items[i].name);
    const Summary *found = NULL;
    double most = 0;
    for (size_t i = 0; i < summary->rows.count; i++) {
        const Summary *row = &summary->rows.items[i];
        double excess = row->value[SUMMARY_MAX] - row->value[SUMMARY_MEAN];
        bool is_part = row->value[SUMMARY_MEAN] < NEARLY_ALL * regions->run_s ||
                       text_is(summary->metric, "self_s");
        if (excess > most && is_part && dict_find(&others, row->name) == NOT_FOUND) {
            most = excess;
            found = row;
        }
    }
    dict_free(&others);
    return most >= least_excess * regions->run_s ? found : NULL;
}

static void find_in_summary(Document *document, const Diagnosis *diagnosis) {
    const RunSummary *summary = &diagnosis->paths;
    for (size_t i = 0; i < diagnosis->regions.rows.count; i++)
        if (is_known(diagnosis->regions.rows.items[i].value[SUMMARY_MAX]))
            summary = &diagnosis->regions;
    const Summary *row = most_uneven(diagnosis, summary);
    if (!row)
        return;
    const double *value = row->value;
    Finding *finding = add_finding(document, "imbalance", value[SUMMARY_MAX] - value[SUMMARY_MEAN]);
    say(&finding->claim, "%s is uneven across the ranks.", NAME(row->name));
    say(&finding->detail, "It takes %s on ", SECONDS(value[SUMMARY_MAX]));
    if (is_known(value[SUMMARY_MAX_RANK]))
        say(&finding->detail, "rank %.0f", value[SUMMARY_MAX_RANK]);
    else
        say(&finding->detail, "the slowest rank");
    say(&finding->detail, ", against a mean of %s.", SECONDS(value[SUMMARY_MEAN]));
    say(&finding->advice,
        "See whether that is work or waiting. Sharing work evenly gains at most the difference.");
    pipeline_filter(&finding->pipeline,
                    text_is(summary->metric, "self_s") ? "statsum" : "treemerge");
    pipeline_match(&finding->pipeline, row->name);
}

void find_imbalance(Document *document, const Diagnosis *diagnosis) {
    Extra io = find_serial_io(document, diagnosis);
    if (!diagnosis->ranks) {
        /* A component's time may be a mean over ranks that work and ranks that wait. */
        if (!diagnosis->has_layout)
            find_in_summary(document, diagnosis);
        return;
    }
    find_slow_ranks(document, diagnosis);
    Extra odd = find_odd_rank(document, diagnosis, io.rank);
    find_in_role(document, diagnosis, io, odd);
    if (odd.rank != NO_INDEX || diagnosis->outliers.slow_ranks) {
        Section *section = add_section(document, "Ranks that stand out",
                                       outlier_table(&diagnosis->outliers), OUTLIERS_SHOWN);
        say(&section->caption, "Both figures are against the median rank.");
    }
}
