/* The requests of a SWIFT log from their activation until they are written, which is in the order
 * of the activations. */
#ifndef FORMATS_SWIFT_PENDING_H
#define FORMATS_SWIFT_PENDING_H

#include "base/padded.h"

enum { REQUEST_FIELDS_MAX = 128 };

/* What a completion repeats of its activation. */
typedef struct {
    int64_t posted;
    size_t len;
    char fields[REQUEST_FIELDS_MAX]; /* step to bytes as the stream has them, each after a tab */
} RequestKey;

/* Fast paths read at most 64 bytes from their start, which the room for them covers. */
static inline Padded request_fields(const RequestKey *key) {
    return (Padded){{key->fields, key->len}};
}

typedef struct {
    RequestKey key;
    int64_t done;
    bool completed;
    size_t next; /* in its bucket, as a serial number + 1 */
} Request;

/* A ring, and a hash table of its open requests that is chained through it. A Dict cannot forget
 * single keys, and mpilog2tsv needs 35% less CPU time with this table than with one. */
typedef struct {
    Request *ring;
    size_t *buckets;
    size_t capacity;   /* of both; a power of two */
    size_t first, end; /* serial numbers */
} Pending;

void pending_activate(Pending *pending, const RequestKey *key);

/* False if no such request is open. */
bool pending_complete(Pending *pending, const RequestKey *key, int64_t done);

/* Takes out the oldest request, if it has completed or `any` is set. It stays valid until the next
 * activation. */
const Request *pending_take(Pending *pending, bool any);

void pending_free(Pending *pending);

#endif
