#include "analysis/balance/map.h"

enum { GRID_REGIONS = 20, NARROWEST_GRID = 4 };

/* All ranks at all distances would take time that grows as n^1.5. Beyond this many, a sample of
 * this size stands for them, and its chance dips are a third of the least that counts. */
enum { MOST_SAMPLED = 10000 };

static const double least_dip = 0.03;

/* A rank's standard scores in the most uneven regions. Floats halve the memory and the time. */
typedef struct {
    float scores[GRID_REGIONS];
} Profile;

/* A missing rank counts as the mean. The caller frees them. */
static Profile *rank_profiles(const RoleRegions *regions) {
    const RoleRegion *uneven[GRID_REGIONS];
    size_t count = most_uneven_work(regions, uneven, GRID_REGIONS);
    Profile *profiles = memory_allocate(role_places(regions->role), sizeof *profiles);
    for (size_t i = 0; i < regions->role->count; i++)
        for (size_t k = 0; k < count; k++)
            profiles[regions->role->ranks[i].place].scores[k] =
                (float)standard_score(regions, i, uneven[k]);
    return profiles;
}

/* The four sums let a compiler use vector instructions. */
static double difference(const Profile *a, const Profile *b) {
    float sums[4] = {0};
    for (size_t k = 0; k < GRID_REGIONS; k += COUNT_OF(sums))
        for (size_t lane = 0; lane < COUNT_OF(sums); lane++)
            sums[lane] += fabsf(a->scores[k + lane] - b->scores[k + lane]);
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/* One rank from each of equal shares. A fixed stride could meet only some columns of the grid. */
static size_t sampled_rank(size_t sample, size_t samples, size_t ranks) {
    uint64_t first = (uint64_t)sample * ranks / samples;
    uint64_t end = (uint64_t)(sample + 1) * ranks / samples;
    return (size_t)(first + hash_finish(hash_add(0, sample)) % (end - first));
}

/* The mean difference between ranks at each distance up to the farthest. The caller frees them. */
static double *mean_differences(const RoleRegions *regions, size_t farthest) {
    size_t ranks = role_places(regions->role);
    size_t samples = SMALLER(ranks, MOST_SAMPLED);
    Profile *profiles = rank_profiles(regions);
    double *means = memory_allocate(farthest + 1, sizeof *means);
    size_t *pairs = memory_allocate(farthest + 1, sizeof *pairs);
    for (size_t sample = 0; sample < samples; sample++) {
        size_t rank = sampled_rank(sample, samples, ranks);
        for (size_t distance = 1; distance <= farthest && rank + distance < ranks; distance++) {
            means[distance] += difference(&profiles[rank], &profiles[rank + distance]);
            pairs[distance]++;
        }
    }
    for (size_t distance = 1; distance <= farthest; distance++)
        means[distance] = quotient(means[distance], (double)pairs[distance]);
    free(pairs);
    free(profiles);
    return means;
}

static double dip_at(const double means[], size_t distance) {
    double beside = fmin(means[distance - 1], means[distance + 1]);
    return beside > 0 ? (beside - means[distance]) / beside : 0;
}

Grid guess_grid(const RoleRegions *regions) {
    double ranks = (double)role_places(regions->role);
    size_t widest = (size_t)fmin(ranks / 3, 4 * sqrt(ranks));
    double *means = mean_differences(regions, widest + 1);
    /* Chance alone gives dips of about 1 / sqrt(n). Multiples of the width dip too. */
    double needed = fmax(least_dip, 1 / sqrt(ranks));
    for (size_t width = 2; width <= widest; width++)
        needed = fmax(needed, dip_at(means, width) / 2);
    size_t width = 2;
    while (width <= widest && dip_at(means, width) < needed)
        width++;
    free(means);
    if (width < NARROWEST_GRID || width > widest)
        return (Grid){(size_t)ceil(sqrt(ranks)), WIDTH_OF_SQUARE};
    return (Grid){width, WIDTH_GUESSED};
}
