#include "formats/swift_pending.h"

enum { FIRST_CAPACITY = 256 };

static Request *request_at(const Pending *pending, size_t serial) {
    return &pending->ring[serial & (pending->capacity - 1)];
}

static size_t *bucket_of(const Pending *pending, uint32_t hash) {
    return &pending->buckets[hash & (pending->capacity - 1)];
}

static uint32_t hash_of(const RequestKey *key) {
    uint64_t hash = hash_add((uint64_t)key->posted, key_of_pair(key->peer, key->tag));
    return hash_finish(hash + key_of_pair(key->step, key->rank));
}

static bool same_key(const RequestKey *a, const RequestKey *b) {
    return a->posted == b->posted && a->bytes == b->bytes && a->step == b->step &&
           a->rank == b->rank && a->peer == b->peer && a->tag == b->tag &&
           a->subtype == b->subtype && a->is_send == b->is_send;
}

static void link_request(Pending *pending, size_t serial) {
    Request *request = request_at(pending, serial);
    size_t *bucket = bucket_of(pending, request->hash);
    request->next = *bucket;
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
            link_request(pending, serial);
    }
    pending_free(&old);
}

void pending_activate(Pending *pending, const RequestKey *key) {
    if (pending->end - pending->first >= pending->capacity / 2)
        grow(pending);
    *request_at(pending, pending->end) = (Request){.key = *key, .hash = hash_of(key)};
    link_request(pending, pending->end++);
}

bool pending_complete(Pending *pending, const RequestKey *key, int64_t done) {
    if (!pending->capacity)
        return false;
    /* A chain runs from newer to older, so it ends at the first request that has been taken. */
    for (size_t *link = bucket_of(pending, hash_of(key)); *link > pending->first;) {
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
