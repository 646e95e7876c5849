/* Trying every role for every rank would take quadratic time. Put a rank's work regions in order,
 * those that the fewest ranks have first, and call a region a key while it and those after it hold
 * half of the rank's work. If two ranks are alike, the first region that they share is a key of
 * both. So only the roles that are listed under a rank's keys need be tried. */
#include "analysis/balance/run.h"

typedef struct {
    uint32_t region, ranks;
    int64_t units;
} Key;

typedef struct {
    const RankTimes *first;
    const RankTimes *last_tried;
} Candidate;

/* A bit for each work region of a rank, modulo their number. */
enum { MASK_WORDS = 4, MASK_BITS = 64 * MASK_WORDS };

typedef struct {
    uint64_t words[MASK_WORDS];
} Mask;

/* Only so many roles are listed under a key, which keeps the time linear in the ranks. */
enum { LISTED_MAX = 1024 };

typedef struct {
    uint32_t role;
    Mask mask;
} Listed;

typedef ARRAY(Listed) RoleList;

typedef struct {
    const RunMatrix *run;
    ARRAY(Candidate) roles;
    /* These are by region. One more region stands for no work at all, and is the last key of the
     * ranks that have none. */
    uint32_t *rank_counts;
    RoleList *roles_by_key;
    /* These are of the present rank. */
    ARRAY(Key) keys;
    Mask mask;
    int64_t units[MASK_BITS]; /* of work, by the bits of the mask */
} RoleSearch;

static bool is_half_of_work(int64_t units, const RankTimes *rank) {
    return 2 * row_seconds(&rank->row, units) >= rank->work;
}

static bool fits_role(RoleSearch *search, const RankTimes *rank, uint32_t role) {
    Candidate *candidate = &search->roles.items[role];
    if (candidate->last_tried == rank)
        return false;
    candidate->last_tried = rank;
    int64_t own = 0;
    int64_t other = 0;
    const RunMatrix *run = search->run;
    for (RowWalk walk = rank_walk(run, rank); row_next(&walk);) {
        const uint64_t *cell = row_find(&run->store, &candidate->first->row, walk.region);
        if (cell && !run->is_comm[walk.region]) {
            own += cell_units(walk.cell);
            other += cell_units(*cell);
        }
    }
    return is_half_of_work(own, rank) && is_half_of_work(other, candidate->first);
}

COMPARISON(compare_keys, Key) {
    return a->ranks != b->ranks ? ORDER(a->ranks, b->ranks) : ORDER(a->region, b->region);
}

static void find_keys(RoleSearch *search, const RankTimes *rank) {
    const RunMatrix *run = search->run;
    int64_t rest = 0;
    search->keys.count = 0;
    search->mask = (Mask){{0}};
    memset(search->units, 0, sizeof search->units);
    for (RowWalk walk = rank_walk(run, rank); row_next(&walk);) {
        if (run->is_comm[walk.region])
            continue;
        ARRAY_PUSH(search->keys,
                   (Key){walk.region, search->rank_counts[walk.region], cell_units(walk.cell)});
        rest += cell_units(walk.cell);
        search->mask.words[walk.region % MASK_BITS / 64] |= UINT64_C(1) << walk.region % 64;
        search->units[walk.region % MASK_BITS] += cell_units(walk.cell);
    }
    ARRAY_SORT(search->keys, compare_keys);
    ARRAY_PUSH(search->keys, (Key){.region = (uint32_t)run->paths.keys.count});
    size_t count = 0;
    while (count < search->keys.count && is_half_of_work(rest, rank))
        rest -= search->keys.items[count++].units;
    search->keys.count = count;
}

/* The masks rule out nearly every role without a look at its row. Where ranks each run 10 of 200
 * regions, that makes the search 20 times as fast. */
static bool may_fit(const RoleSearch *search, const RankTimes *rank, const Mask *mask) {
    int64_t shared = 0;
    for (size_t i = 0; i < MASK_WORDS; i++)
        for (uint64_t bits = mask->words[i] & search->mask.words[i]; bits; bits &= bits - 1)
            shared += search->units[64 * i + scan_first(bits)];
    return is_half_of_work(shared, rank);
}

static uint32_t find_role(RoleSearch *search, const RankTimes *rank) {
    /* Most runs have one role, and then no keys are needed. */
    if (search->roles.count && fits_role(search, rank, 0))
        return 0;
    find_keys(search, rank);
    uint32_t role = (uint32_t)search->roles.count;
    for (size_t key = 0; key < search->keys.count; key++) {
        const RoleList *list = &search->roles_by_key[search->keys.items[key].region];
        for (size_t i = 0; i < list->count && list->items[i].role < role; i++)
            if (may_fit(search, rank, &list->items[i].mask) &&
                fits_role(search, rank, list->items[i].role))
                role = list->items[i].role;
    }
    if (role == search->roles.count) {
        ARRAY_PUSH(search->roles, (Candidate){.first = rank});
        for (size_t key = 0; key < search->keys.count; key++) {
            RoleList *list = &search->roles_by_key[search->keys.items[key].region];
            if (list->count < LISTED_MAX)
                ARRAY_PUSH(*list, (Listed){role, search->mask});
        }
    }
    return role;
}

static void number_roles(RunMatrix *run) {
    size_t regions = run->paths.keys.count + 1;
    RoleSearch search = {.run = run,
                         .rank_counts = memory_allocate(regions, sizeof *search.rank_counts),
                         .roles_by_key = memory_allocate(regions, sizeof *search.roles_by_key)};
    for (size_t i = 0; i < run->ranks.count; i++)
        for (RowWalk walk = rank_walk(run, &run->ranks.items[i]); row_next(&walk);)
            search.rank_counts[walk.region]++;
    for (size_t i = 0; i < run->ranks.count; i++)
        run->ranks.items[i].role = find_role(&search, &run->ranks.items[i]);
    for (size_t i = 0; i < regions; i++)
        ARRAY_FREE(search.roles_by_key[i]);
    free(search.rank_counts);
    free(search.roles_by_key);
    ARRAY_FREE(search.roles);
    ARRAY_FREE(search.keys);
}

COMPARISON(compare_by_role, RankTimes) {
    return a->role != b->role ? ORDER(a->role, b->role) : ORDER(a->rank, b->rank);
}

/* The role that starts at `first`, among ranks that are sorted by role. */
static Role role_from(const RankTimes *first, const RankTimes *end) {
    Role role = {.ranks = first, .busiest = first};
    Sum work = {0};
    Sum comm = {0};
    for (const RankTimes *rank = first; rank < end && rank->role == first->role; rank++) {
        sum_add(&work, rank->work);
        sum_add(&comm, rank->comm);
        role.span = fmax(role.span, rank->work + rank->comm);
        if (rank->work > role.busiest->work)
            role.busiest = rank;
        role.count++;
    }
    role.work_mean = sum_value(work) / (double)role.count;
    role.comm_mean = sum_value(comm) / (double)role.count;
    return role;
}

/* A missing rank is taken to have the role of the next. Where most are missing, the reports are a
 * sample, and form no grid. */
static void set_places(RunMatrix *run) {
    bool has_holes = (size_t)run->last_rank < 2 * run->ranks.count;
    uint32_t *next = memory_allocate(run->ranks.count, sizeof *next); /* by role */
    for (size_t i = 0; i < run->ranks.count; i++) {
        RankTimes *rank = &run->ranks.items[i];
        uint32_t missing = (uint32_t)(rank->rank - (i ? rank[-1].rank + 1 : 0));
        rank->place = next[rank->role] + (has_holes ? missing : 0);
        next[rank->role] = rank->place + 1;
    }
    free(next);
}

void assign_roles(RunMatrix *run) {
    number_roles(run);
    set_places(run);
    ARRAY_SORT(run->ranks, compare_by_role);
    const RankTimes *end = run->ranks.items + run->ranks.count;
    for (const RankTimes *next = run->ranks.items; next < end; next += ARRAY_LAST(run->roles).count)
        ARRAY_PUSH(run->roles, role_from(next, end));
}

size_t main_role(const RunMatrix *run) {
    size_t largest = 0;
    for (size_t role = 1; role < run->roles.count; role++)
        if (run->roles.items[role].count > run->roles.items[largest].count)
            largest = role;
    return largest;
}

bool role_hides_waits(const Role *role) {
    return role->count > 1 && role->comm_mean < 0.01 * (role->work_mean + role->comm_mean);
}
