#include "analysis/report/findings.h"

#include "analysis/report/classes.h"
#include "analysis/report/region_findings.h"
#include "stream/name.h"

/* The parts of a role's time from which something is worth saying. */
static const double least_comm = 0.1, least_imbalance = 0.03, least_extra = 0.01, least_wait = 0.02;

/* The other threads seem idle below this part of the busiest one's time. */
static const double idle_threads = 0.5;

/* A rank has far more memory with this many times the mean, and this many megabytes more. */
static const double memory_ratio = 2, least_megabytes = 256;

static void add(Diagnosis *diagnosis, Finding finding) {
    ARRAY_PUSH(diagnosis->findings, finding);
}

/* Ranks */

static double comm_part(const RoleBalance *role) {
    return quotient(role->comm_mean, role->span);
}

/* Names the roles that wait for the largest part of their time. */
static void find_waiting_roles(Diagnosis *diagnosis) {
    const RunBalance *balance = &diagnosis->balance;
    const RoleBalance *roles = balance->roles.items;
    Finding finding = {.topic = TOPIC_ROLES};
    for (size_t role = 0; role < balance->roles.count; role++) {
        if (!(comm_part(&roles[role]) >= least_comm))
            continue;
        finding.stake +=
            roles[role].comm_mean * (double)roles[role].ranks / (double)balance->basis.ranks;
        size_t place = finding.count;
        finding.count += finding.count < NAMED_MAX;
        for (; place > 0 && comm_part(&roles[finding.roles[place - 1]]) < comm_part(&roles[role]);
             place--)
            if (place < NAMED_MAX)
                finding.roles[place] = finding.roles[place - 1];
        if (place < NAMED_MAX)
            finding.roles[place] = role;
    }
    if (finding.stake >= least_wait * roles[balance->main_role].span && finding.count)
        add(diagnosis, finding);
}

static void find_communication(Diagnosis *diagnosis) {
    const RoleBalance *role = &diagnosis->balance.roles.items[0];
    Finding finding = {TOPIC_COMM, .stake = role->comm_mean};
    for (size_t i = 0; i < diagnosis->gains.rows.count && !finding.wait; i++) {
        const RegionBalance *region = &diagnosis->gains.rows.items[i];
        if (region->against.len && region->mean >= least_wait * role->span)
            finding.wait = region;
    }
    if (!(comm_part(role) >= least_comm))
        return;
    finding.is_start_or_end =
        is_start_or_end(path_name(diagnosis->balance.basis.largest_comm[0].path));
    add(diagnosis, finding);
}

/* The finding that this rank does input or output alone, or NULL. */
static const Finding *serial_io_of(const Diagnosis *diagnosis, Index rank) {
    const Finding *io = diagnosis_finding(diagnosis, TOPIC_SERIAL_OUTPUT);
    io = io ? io : diagnosis_finding(diagnosis, TOPIC_SERIAL_IO);
    return io && io->rows[0]->value[SUMMARY_MAX_RANK] == rank ? io : NULL;
}

static bool is_reported_as_io(const Diagnosis *diagnosis, const Outlier *outlier) {
    const RunSummary *regions = &diagnosis->regions;
    if (!serial_io_of(diagnosis, outlier->rank))
        return false;
    for (size_t i = 0; i < regions->rows.count; i++)
        if (text_equal(regions->rows.items[i].name, path_name(outlier->path)))
            return diagnosis->classes[i] == CLASS_IO;
    return false;
}

static void find_outliers(Diagnosis *diagnosis) {
    const RunOutliers *outliers = &diagnosis->outliers;
    if (outliers->slow_groups.count)
        add(diagnosis, (Finding){TOPIC_SLOW_RANKS, .stake = outliers->slow_groups.items[0].extra});
    for (size_t i = 0; i < outliers->rows.count; i++) {
        const Outlier *outlier = &outliers->rows.items[i];
        if (outlier->path.len &&
            outlier->extra >= least_extra * diagnosis->balance.roles.items[outlier->role].span &&
            !is_reported_as_io(diagnosis, outlier)) {
            add(diagnosis, (Finding){TOPIC_ODD_RANK, outlier->extra, .outlier = outlier});
            return;
        }
    }
}

/* The seconds of a rank's work that other findings account for. */
static double reported_extra(const Diagnosis *diagnosis, Index rank) {
    const Finding *io = serial_io_of(diagnosis, rank);
    const Finding *odd = diagnosis_finding(diagnosis, TOPIC_ODD_RANK);
    double extra = (io ? io->stake : 0) + (odd && odd->outlier->rank == rank ? odd->stake : 0);
    for (size_t i = 0; i < diagnosis->outliers.rows.count; i++) {
        const Outlier *outlier = &diagnosis->outliers.rows.items[i];
        extra += outlier->rank == rank && outlier->path.len == 0 ? outlier->extra : 0;
    }
    return extra;
}

static void find_imbalance(Diagnosis *diagnosis) {
    const RoleBalance *role = &diagnosis->balance.roles.items[diagnosis->gains.role];
    double unreported = role->imbalance_cost - reported_extra(diagnosis, role->max_rank);
    if (unreported >= least_imbalance * role->span && unreported >= role->imbalance_cost / 4)
        add(diagnosis, (Finding){TOPIC_IMBALANCE, .stake = role->imbalance_cost});
}

/* Neither of these has a stake. Threaded loops often have no timers, so the time that more
 * threading would save cannot be told. */
static void find_threads_and_memory(Diagnosis *diagnosis) {
    const RunSummary *threads = &diagnosis->threads;
    const Summary *rows = threads->rows.items;
    if (threads->rows.count > 1 &&
        rows[1].value[SUMMARY_MEAN] < idle_threads * rows[0].value[SUMMARY_MEAN])
        add(diagnosis, (Finding){TOPIC_THREADS, UNKNOWN, 2, .rows = {&rows[0], &rows[1]}});
    RankMemory memory = diagnosis->memory;
    if (memory.max >= memory_ratio * memory.mean && memory.max - memory.mean >= least_megabytes)
        add(diagnosis, (Finding){TOPIC_MEMORY, .stake = UNKNOWN});
}

/* Layouts and messages */

/* At stake is the time for which the mean rank is idle or, where that is not known, the time of the
 * component that limits the run. */
static void find_layout(Diagnosis *diagnosis) {
    const Layout *layout = &diagnosis->layout;
    double stake = layout->ranges.count ? 0 : layout->components.items[0].busy_s;
    for (size_t i = 0; i < layout->ranges.count; i++) {
        const RankRange *range = &layout->ranges.items[i];
        double ranks = (double)range->span.last - range->span.first + 1;
        if (is_known(range->idle_pct))
            stake +=
                layout->loop.busy_s * range->idle_pct / 100 * quotient(ranks, layout->loop.ranks);
    }
    add(diagnosis, (Finding){TOPIC_LAYOUT, .stake = stake});
}

static void find_in_messages(Diagnosis *diagnosis, const Origin *origin) {
    if (diagnosis->blame.senders.count)
        add(diagnosis, (Finding){TOPIC_BLAME, .stake = UNKNOWN});
    if (diagnosis->latencies.rows.count > 1)
        add(diagnosis,
            (Finding){TOPIC_LATENCY, UNKNOWN, 1, .rows = {diagnosis->latencies.rows.items}});
    if (origin->lone_sends + origin->lone_receives)
        add(diagnosis, (Finding){TOPIC_UNMATCHED, UNKNOWN,
                                 .count = origin->lone_sends + origin->lone_receives});
}

/* The order */

static int compare_findings(const void *left, const void *right) {
    const Finding *a = left;
    const Finding *b = right;
    int order = falling_order(a->stake, b->stake);
    return order ? order : ORDER(a->topic, b->topic);
}

void choose_findings(Diagnosis *diagnosis, const Origin *origin) {
    if (diagnosis->comparison.kind == COMPARED_BY_SIZE)
        add(diagnosis, (Finding){TOPIC_SCALING, .stake = INFINITY});
    if (diagnosis->comparison.kind == COMPARED_WITH_HISTORY)
        add(diagnosis, (Finding){TOPIC_VERDICT, .stake = INFINITY});
    if (diagnosis->has_layout)
        find_layout(diagnosis);
    if (!diagnosis_is_layout_only(diagnosis))
        find_in_regions(diagnosis);
    if (diagnosis->has_ranks) {
        if (diagnosis->balance.roles.count > 1)
            find_waiting_roles(diagnosis);
        else
            find_communication(diagnosis);
        find_outliers(diagnosis);
        find_imbalance(diagnosis);
    }
    find_threads_and_memory(diagnosis);
    find_in_messages(diagnosis, origin);
    ARRAY_SORT(diagnosis->findings, compare_findings);
    if (diagnosis->findings.count > FINDINGS_MAX)
        diagnosis->findings.count = FINDINGS_MAX;
}
