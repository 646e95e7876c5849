/* Input, output or work that one rank does while the others wait. */
#include "findings/topics/topics.h"

static const double least_share = 0.01;

bool is_of_servers(const Diagnosis *diagnosis, const Region *region) {
    const RunMatrix *run = diagnosis->ranks;
    if (!run || run->roles.count == 1)
        return false;
    Text main_work = diagnosis->balance.roles.items[diagnosis->balance.main_role].largest_work;
    size_t work = dict_find(&run->paths, main_work);
    for (const RankTimes *rank = run->ranks.items; rank <= &ARRAY_LAST(run->ranks); rank++)
        if (rank->rank == region->times.max_rank)
            return work != NOT_FOUND && rank_seconds(run, rank, (uint32_t)work) == 0;
    return false;
}

/* Among a sample of the ranks, one may only seem to be alone. */
static bool is_lone(const Diagnosis *diagnosis, const Region *region) {
    const Profile *profile = &diagnosis->profile;
    const RegionTimes *times = &region->times;
    return profile->ranks > 1 && profile->read_ranks == profile->ranks &&
           diagnosis->balance.basis.missing_ranks == 0 && is_known(times->max_rank) &&
           times->max >= 0.95 * times->mean * times->ranks;
}

/* The largest regions of a class that are one rank's alone, all of the same rank. */
static Terms lone_regions(const Diagnosis *diagnosis, RegionClass class) {
    const Region *regions = diagnosis->profile.regions.items;
    Terms found = {0};
    for (size_t i = 0; i < diagnosis->profile.regions.count; i++) {
        const Region *region = &regions[i];
        bool is_inner = region->parent != NO_PARENT && is_lone(diagnosis, &regions[region->parent]);
        if (region->class == class && reaches(diagnosis, region->times.max, least_share) &&
            is_lone(diagnosis, region) && !is_inner && !is_component(region) &&
            !is_of_servers(diagnosis, region))
            terms_rank(&found, (Term){region, region->times.max});
    }
    Terms kept = {0};
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i].region->times.max_rank == found.items[0].region->times.max_rank &&
            (i == 0 || diagnosis->has_self))
            terms_rank(&kept, found.items[i]);
    return kept;
}

/* The rank can have held up the others only for as long as they waited. */
static Finding *add_lone(Document *document, const char *topic, double seconds,
                         const char *section) {
    const Diagnosis *diagnosis = document->diagnosis;
    double others = 1 - 1 / diagnosis->profile.read_ranks;
    double most =
        diagnosis->ranks ? seconds : fmin(seconds, most_waiting(&diagnosis->profile) / others);
    if (!reaches(diagnosis, most, least_share))
        return NULL;
    Finding *finding = add_finding(document, topic, seconds, section);
    finding->stake = finding->gain_max = most;
    finding->gain_min = diagnosis->ranks ? fmin(others * most, diagnosis->gains.gain.least) : 0;
    say(&finding->gain, "If the others wait for it, sharing it gains up to %s, and dropping it %s.",
        SECONDS(others * most), SECONDS(most));
    return finding;
}

static void find_in_class(Document *document, const Diagnosis *diagnosis, RegionClass class) {
    Terms terms = lone_regions(diagnosis, class);
    if (terms.count == 0)
        return;
    double seconds = 0;
    for (size_t i = 0; i < terms.count; i++)
        seconds += terms.items[i].seconds;
    bool is_io = class == CLASS_IO;
    Finding *finding = add_lone(document, is_io ? "serial_io" : "odd_rank", seconds,
                                diagnosis->ranks ? RANKS_SECTION : REGIONS_SECTION);
    if (!finding)
        return;
    const RegionTimes *first = &terms.items[0].region->times;
    finding->rank = (Index)first->max_rank;
    say(&finding->claim, "Rank %.0f alone %s %s.", first->max_rank,
        is_io ? "reads or writes in" : "runs", NAME(first->path));
    say_terms(finding, diagnosis, &terms);
    say(&finding->detail, " on that rank.");
    advise(finding, is_io ? "Use parallel I/O or I/O servers, or read and write less."
                          : "Share that work among the ranks, or do it less often.");
    show_named(finding, diagnosis, diagnosis->profile.is_of_self_times);
}

/* Returns whether there is one. */
static bool find_odd_rank(Document *document, const Diagnosis *diagnosis) {
    for (size_t i = 0; i < diagnosis->outliers.rows.count; i++) {
        const Outlier *odd = &diagnosis->outliers.rows.items[i];
        const Region *region = region_at(diagnosis, odd->path);
        if (!region || (region->class == CLASS_IO && finding_of(document, "serial_io")))
            continue;
        Finding *finding = add_lone(document, "odd_rank", odd->extra, OUTLIERS_SECTION);
        if (!finding)
            break;
        finding->rank = odd->rank;
        say(&finding->claim, "Rank %d stands out in %s.", odd->rank, NAME(odd->path));
        say(&finding->detail, "It spends %s more there than the median rank.", SECONDS(odd->extra));
        name_region(finding, diagnosis, odd->path);
        advise(finding, "Look for work that few other ranks have.");
        pipeline_with_meanings(&finding->pipeline, diagnosis, "rankoutliers");
        return true;
    }
    return false;
}

void find_lone_ranks(Document *document, const Diagnosis *diagnosis) {
    find_in_class(document, diagnosis, CLASS_IO);
    if (!find_odd_rank(document, diagnosis))
        find_in_class(document, diagnosis, CLASS_WORK);
}

double gain_of_causes(const Document *document) {
    static const char *const causes[] = {"slow_ranks", "serial_io", "odd_rank"};
    double gain = 0;
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        gain += finding_of(document, causes[i]) ? finding_of(document, causes[i])->gain_max : 0;
    return gain;
}
