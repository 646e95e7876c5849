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

/* Only so many roles are listed under a key, which keeps the time linear in the ranks. */
enum { LISTED_MAX = 4096, BLOCK = 64, SLOTS = 256, SHARED_MAX = 4 };

/* For each region, modulo the slots, a bit for each of a block of listed roles that has it. */
typedef struct {
    uint64_t roles[SLOTS];
} Block;

/* Short lists, of which there can be very many, have no blocks. */
enum { SHORT_LIST = 8 };

typedef struct {
    ARRAY(uint32_t) roles;
    ARRAY(Block) blocks;
} RoleList;

typedef struct {
    const RunMatrix *run;
    ARRAY(Candidate) roles;
    /* These are by region. One more region stands for no work at all, and is the last key of the
     * ranks that have none. */
    uint32_t *rank_counts;
    RoleList *roles_by_key;
    /* These are of the present rank. */
    ARRAY(Key) keys;
    ARRAY(uint8_t) slots; /* of its work regions */
    size_t least_shared;  /* of those, with a role that fits; at most SHARED_MAX */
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
    search->slots.count = 0;
    int64_t largest[SHARED_MAX] = {0};
    for (RowWalk walk = rank_walk(run, rank); row_next(&walk);) {
        if (run->is_comm[walk.region])
            continue;
        ARRAY_PUSH(search->keys,
                   (Key){walk.region, search->rank_counts[walk.region], cell_units(walk.cell)});
        rest += cell_units(walk.cell);
        ARRAY_PUSH(search->slots, (uint8_t)(walk.region % SLOTS));
        int64_t units = cell_units(walk.cell);
        for (size_t i = 0; i < SHARED_MAX; i++) {
            int64_t less = SMALLER(units, largest[i]);
            largest[i] = LARGER(units, largest[i]);
            units = less;
        }
    }
    search->least_shared = 0;
    for (int64_t sum = 0; search->least_shared < SHARED_MAX && !is_half_of_work(sum, rank);)
        sum += largest[search->least_shared++];
    ARRAY_SORT(search->keys, compare_keys);
    ARRAY_PUSH(search->keys, (Key){.region = (uint32_t)run->paths.keys.count});
    size_t count = 0;
    while (count < search->keys.count && is_half_of_work(rest, rank))
        rest -= search->keys.items[count++].units;
    search->keys.count = count;
}

/* Counts the shared regions for a whole block at once. Where ranks each run 10 of 200 regions, that
 * rules out nearly every role without a look at its row. */
static uint64_t may_fit(const RoleSearch *search, const Block *block) {
    uint64_t at_least[SHARED_MAX + 1] = {UINT64_MAX};
    for (size_t i = 0; i < search->slots.count; i++) {
        uint64_t roles = block->roles[search->slots.items[i]];
        at_least[4] |= at_least[3] & roles;
        at_least[3] |= at_least[2] & roles;
        at_least[2] |= at_least[1] & roles;
        at_least[1] |= roles;
    }
    return at_least[search->least_shared];
}

/* The first listed role that fits, if that comes before `role`. */
static uint32_t search_list(RoleSearch *search, const RankTimes *rank, const RoleList *list,
                            uint32_t role) {
    for (size_t first = 0; first < list->roles.count; first += BLOCK) {
        uint64_t bits =
            list->blocks.count ? may_fit(search, &list->blocks.items[first / BLOCK]) : UINT64_MAX;
        for (; bits; bits &= bits - 1) {
            size_t i = first + scan_first(bits);
            if (i >= list->roles.count || list->roles.items[i] >= role)
                return role;
            if (fits_role(search, rank, list->roles.items[i]))
                return list->roles.items[i];
        }
    }
    return role;
}

static void list_role(const RoleSearch *search, RoleList *list, uint32_t role) {
    ARRAY_PUSH(list->roles, role);
    size_t count = list->roles.count;
    for (size_t i = count == SHORT_LIST ? 0 : count - 1; count >= SHORT_LIST && i < count; i++) {
        ARRAY_REACH(list->blocks, i / BLOCK, (Block){{0}});
        for (RowWalk walk = rank_walk(search->run, search->roles.items[list->roles.items[i]].first);
             row_next(&walk);)
            list->blocks.items[i / BLOCK].roles[walk.region % SLOTS] |= UINT64_C(1) << i % BLOCK;
    }
}

static uint32_t find_role(RoleSearch *search, const RankTimes *rank) {
    /* Most runs have one role, and then no keys are needed. */
    if (search->roles.count && fits_role(search, rank, 0))
        return 0;
    find_keys(search, rank);
    uint32_t role = (uint32_t)search->roles.count;
    for (size_t key = 0; key < search->keys.count; key++)
        role =
            search_list(search, rank, &search->roles_by_key[search->keys.items[key].region], role);
    if (role == search->roles.count) {
        ARRAY_PUSH(search->roles, (Candidate){.first = rank});
        for (size_t key = 0; key < search->keys.count; key++) {
            RoleList *list = &search->roles_by_key[search->keys.items[key].region];
            if (list->roles.count < LISTED_MAX)
                list_role(search, list, role);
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
    for (size_t i = 0; i < regions; i++) {
        ARRAY_FREE(search.roles_by_key[i].roles);
        ARRAY_FREE(search.roles_by_key[i].blocks);
    }
    ARRAY_FREE(search.slots);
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
