/* One hash table of millions of keys would miss the cache at every step, and need 16 bytes or more
 * for each request. So the requests are first parted by their hashes, at 4 bytes each, into buckets
 * that fit in the cache, and each bucket then gets a small table. On 4 million requests, a single
 * bucket takes msgmatch 30% more time and 90% more memory. */
#include "analysis/messages/requests.h"

enum { BUCKET_BITS = 11, BUCKETS = 1 << BUCKET_BITS };

/* A request of the present bucket. */
typedef struct {
    uint32_t hash, message_class;
    MessageKey key;
    uint32_t request;
    uint32_t next; /* with the same key, as an index + 1 */
} Entry;

typedef struct {
    Decimal posted, done;
    uint32_t request;
} End;

typedef ARRAY(End) Ends;

typedef struct {
    Requests *requests;
    ARRAY(Entry) entries;
    ARRAY(uint32_t) table; /* the first entry of each key, as an index + 1 */
    Ends sends, receives;
} Matching;

static inline uint32_t hash_of(const Requests *requests, const HeldRequest *request) {
    const MessageKey *key = &request->key;
    uint64_t hash = hash_add(hash_add(0, class_of(requests, request)->message_class),
                             key_of_pair(key->src, key->dst));
    return hash_finish(hash_add(hash, key_of_pair(key->low_bytes, key->tag)));
}

/* Returns the requests' indexes by bucket, and sets where each bucket ends. */
static uint32_t *part_by_hash(const Requests *requests, uint32_t ends[]) {
    uint32_t *order = memory_allocate(requests->held.count, sizeof *order);
    for (size_t i = 0; i < requests->held.count; i++)
        ends[hash_of(requests, &requests->held.items[i]) % BUCKETS]++;
    for (uint32_t bucket = 0, start = 0; bucket < BUCKETS; bucket++) {
        uint32_t size = ends[bucket];
        ends[bucket] = start;
        start += size;
    }
    for (size_t i = 0; i < requests->held.count; i++)
        order[ends[hash_of(requests, &requests->held.items[i]) % BUCKETS]++] = (uint32_t)i;
    return order;
}

/* One key */

/* Requests that were posted at the same tick go by their ends, so that the order of the input
 * cannot change the pairs. */
COMPARISON(compare_ends, End) {
    int order = decimal_compare(a->posted, b->posted);
    if (order == 0 && (a->done.places == DECIMAL_UNKNOWN || b->done.places == DECIMAL_UNKNOWN))
        order = (a->done.places == DECIMAL_UNKNOWN) - (b->done.places == DECIMAL_UNKNOWN);
    else if (order == 0)
        order = decimal_compare(a->done, b->done);
    return order ? order : ORDER(a->request, b->request);
}

/* Logs are in order of posting, so this is nearly always one pass. */
static void sort_ends(Ends *ends) {
    for (size_t i = 1; i < ends->count; i++) {
        if (compare_ends(&ends->items[i - 1], &ends->items[i]) > 0) {
            ARRAY_SORT(*ends, compare_ends);
            return;
        }
    }
}

static void pair_key(Matching *matching, uint32_t first) {
    Requests *requests = matching->requests;
    matching->sends.count = matching->receives.count = 0;
    for (uint32_t next = first; next; next = matching->entries.items[next - 1].next) {
        uint32_t index = matching->entries.items[next - 1].request;
        const HeldRequest *request = &requests->held.items[index];
        Ends *ends = class_of(requests, request)->is_send ? &matching->sends : &matching->receives;
        ARRAY_PUSH(*ends, (End){request_posted(requests, request), request_done(requests, request),
                                index});
    }
    sort_ends(&matching->sends);
    sort_ends(&matching->receives);
    for (size_t i = 0; i < matching->sends.count && i < matching->receives.count; i++) {
        requests->held.items[matching->sends.items[i].request].partner =
            matching->receives.items[i].request;
        requests->held.items[matching->receives.items[i].request].partner =
            matching->sends.items[i].request;
    }
}

/* One bucket */

static bool same_key(const Entry *a, const Entry *b) {
    return a->hash == b->hash && a->message_class == b->message_class &&
           memcmp(&a->key, &b->key, sizeof a->key) == 0;
}

/* Chaining the last entry first leaves each key's entries in the order of the input. */
static void chain_keys(Matching *matching) {
    size_t size = 2;
    while (size < 2 * matching->entries.count)
        size *= 2;
    ARRAY_RESERVE(matching->table, size);
    matching->table.count = size;
    uint32_t *table = memset(matching->table.items, 0, size * sizeof *table);
    Entry *entries = matching->entries.items;
    for (size_t i = matching->entries.count; i-- > 0;) {
        size_t slot = entries[i].hash / BUCKETS & (size - 1);
        while (table[slot] && !same_key(&entries[table[slot] - 1], &entries[i]))
            slot = (slot + 1) & (size - 1);
        entries[i].next = table[slot];
        table[slot] = (uint32_t)i + 1;
    }
}

static void match_bucket(Matching *matching, const uint32_t indexes[], size_t count) {
    const Requests *requests = matching->requests;
    ARRAY_RESERVE(matching->entries, count);
    matching->entries.count = count;
    for (size_t i = 0; i < count; i++) {
        const HeldRequest *request = &requests->held.items[indexes[i]];
        matching->entries.items[i] =
            (Entry){hash_of(requests, request), class_of(requests, request)->message_class,
                    request->key, indexes[i], 0};
    }
    chain_keys(matching);
    for (size_t slot = 0; slot < matching->table.count; slot++)
        if (matching->table.items[slot])
            pair_key(matching, matching->table.items[slot]);
}

void match_requests(Requests *requests) {
    Matching matching = {.requests = requests};
    uint32_t ends[BUCKETS] = {0};
    uint32_t *order = part_by_hash(requests, ends);
    for (size_t bucket = 0, start = 0; bucket < BUCKETS; start = ends[bucket++])
        if (ends[bucket] > start)
            match_bucket(&matching, order + start, ends[bucket] - start);
    free(order);
    ARRAY_FREE(matching.entries);
    ARRAY_FREE(matching.table);
    ARRAY_FREE(matching.sends);
    ARRAY_FREE(matching.receives);
}
