/* A hash table of millions of keys would miss the cache at every request. Sorting the hashes by
 * radix reads and writes in sequence instead, and brings the requests of a key together. */
#include "analysis/messages/match.h"

enum { RADIX_BITS = 11, RADIX = 1 << RADIX_BITS, PASSES = 3 };

typedef struct {
    uint32_t hash, request;
} Entry;

typedef ARRAY(HeldRequest *) RequestList;

static uint32_t hash_of(const MessageKey *key) {
    uint64_t hash = hash_add(key->bytes, key_of_pair(key->run, key->subtype));
    hash = hash_add(hash, key_of_pair(key->src, key->dst));
    return hash_finish(hash_add(hash, key_of_pair(key->step, key->tag)));
}

static size_t digit_of(Entry entry, size_t pass) {
    return entry.hash >> (pass * RADIX_BITS) & (RADIX - 1);
}

/* Equal hashes stay in the order of the input. */
static Entry *sorted_by_hash(const Requests *requests) {
    size_t count = requests->held.count;
    Entry *entries = memory_allocate(count, sizeof *entries);
    Entry *spare = memory_allocate(count, sizeof *spare);
    uint32_t places[PASSES][RADIX] = {{0}};
    for (size_t i = 0; i < count; i++) {
        entries[i] = (Entry){hash_of(&requests->held.items[i].key), (uint32_t)i};
        for (size_t pass = 0; pass < PASSES; pass++)
            places[pass][digit_of(entries[i], pass)]++;
    }
    for (size_t pass = 0; pass < PASSES; pass++) {
        for (uint32_t digit = 0, start = 0; digit < RADIX; digit++) {
            uint32_t size = places[pass][digit];
            places[pass][digit] = start;
            start += size;
        }
        for (size_t i = 0; i < count; i++)
            spare[places[pass][digit_of(entries[i], pass)]++] = entries[i];
        Entry *filled = spare;
        spare = entries;
        entries = filled;
    }
    free(spare);
    return entries;
}

static int compare_keys(const HeldRequest *a, const HeldRequest *b) {
    return memcmp(&a->key, &b->key, sizeof a->key);
}

/* Requests that were posted at the same tick go by their ends, so that the order of the input
 * cannot change the pairs. */
static int compare_requests(const void *left, const void *right) {
    const HeldRequest *a = *(HeldRequest *const *)left;
    const HeldRequest *b = *(HeldRequest *const *)right;
    int order = compare_keys(a, b);
    order = order ? order : decimal_compare(request_posted(a), request_posted(b));
    if (order == 0 && (a->done_places == DECIMAL_UNKNOWN || b->done_places == DECIMAL_UNKNOWN))
        order = (a->done_places == DECIMAL_UNKNOWN) - (b->done_places == DECIMAL_UNKNOWN);
    else if (order == 0)
        order = decimal_compare(request_done(a), request_done(b));
    return order ? order : ORDER(a, b);
}

/* Logs are in order of posting, so this is nearly always one pass. */
static void sort_list(RequestList *list) {
    for (size_t i = 1; i < list->count; i++) {
        if (compare_requests(&list->items[i - 1], &list->items[i]) > 0) {
            ARRAY_SORT(*list, compare_requests);
            return;
        }
    }
}

static void pair(HeldRequest all[], HeldRequest *a, HeldRequest *b) {
    a->partner = (uint32_t)(b - all);
    b->partner = (uint32_t)(a - all);
}

/* The requests have one hash, and so nearly always one key. */
static void pair_lists(HeldRequest all[], RequestList *sends, RequestList *receives) {
    sort_list(sends);
    sort_list(receives);
    for (size_t send = 0, receive = 0; send < sends->count && receive < receives->count;) {
        int order = compare_keys(sends->items[send], receives->items[receive]);
        if (order == 0)
            pair(all, sends->items[send], receives->items[receive]);
        send += order <= 0;
        receive += order >= 0;
    }
}

void match_requests(Requests *requests) {
    HeldRequest *all = requests->held.items;
    size_t count = requests->held.count;
    Entry *entries = sorted_by_hash(requests);
    RequestList lists[2] = {{0}}; /* receives, sends */
    for (size_t start = 0, end = 0; start < count; start = end) {
        lists[0].count = lists[1].count = 0;
        for (; end < count && entries[end].hash == entries[start].hash; end++) {
            HeldRequest *request = &all[entries[end].request];
            ARRAY_PUSH(lists[request->is_send], request);
        }
        pair_lists(all, &lists[1], &lists[0]);
    }
    ARRAY_FREE(lists[0]);
    ARRAY_FREE(lists[1]);
    free(entries);
}
