#include "formats/swift/swift.h"

enum { FIRST_CAPACITY = 256 };

static Request *request_at(const Pending *pending, size_t serial) {
    return &pending->ring[serial & (pending->capacity - 1)];
}

/* A coarse clock can give many requests one tick, and the fields tell those apart. */
static inline size_t *bucket_of(const Pending *pending, const RequestKey *key) {
    const char *end = key->fields + key->len;
    uint64_t hash = hash_add((uint64_t)key->posted, scan_load(end - 16));
    hash = hash_add(hash, scan_load(end - 8) + scan_load(key->fields));
    return &pending->buckets[hash_finish(hash) & (pending->capacity - 1)];
}

static bool same_key(const RequestKey *a, const RequestKey *b) {
    return a->posted == b->posted && padded_names_equal(request_fields(a), request_fields(b));
}

static inline void link_request(Pending *pending, size_t serial, const RequestKey *key) {
    size_t *bucket = bucket_of(pending, key);
    request_at(pending, serial)->next = *bucket;
    *bucket = serial + 1;
}

static void grow(Pending *pending) {
    Pending old = *pending;
    pending->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    pending->ring = memory_allocate(pending->capacity, sizeof *pending->ring);
    pending->buckets = memory_allocate(pending->capacity, sizeof *pending->buckets);
    for (size_t serial = old.first; serial < old.end; serial++) {
        *request_at(pending, serial) = *request_at(&old, serial);
        if (!request_at(pending, serial)->completed)
            link_request(pending, serial, &request_at(pending, serial)->key);
    }
    pending_free(&old);
}

void pending_activate(Pending *pending, const RequestKey *key) {
    if (pending->end - pending->first >= pending->capacity / 2)
        grow(pending);
    Request *request = request_at(pending, pending->end);
    request->key = *key;
    request->completed = false;
    link_request(pending, pending->end++, key);
}

bool pending_complete(Pending *pending, const RequestKey *key, int64_t done) {
    if (!pending->capacity)
        return false;
    /* A chain runs from newer to older, so it ends at the first request that has been taken. */
    for (size_t *link = bucket_of(pending, key); *link > pending->first;) {
        Request *request = request_at(pending, *link - 1);
        if (same_key(&request->key, key)) {
            request->completed = true;
            request->done = done;
            *link = request->next;
            return true;
        }
        link = &request->next;
    }
    return false;
}

const Request *pending_take(Pending *pending, bool any) {
    if (pending->first == pending->end || !(any || request_at(pending, pending->first)->completed))
        return NULL;
    return request_at(pending, pending->first++);
}

void pending_free(Pending *pending) {
    free(pending->ring);
    free(pending->buckets);
    *pending = (Pending){0};
}
