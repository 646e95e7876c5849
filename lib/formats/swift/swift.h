/* The rows of SWIFT's and its simulator's logs, and the requests that they make. */
#ifndef FORMATS_SWIFT_SWIFT_H
#define FORMATS_SWIFT_SWIFT_H

#include "convert/reader/report.h"

/* The requests of a SWIFT log from their activation until they are written, which is in the order
 * of the activations. */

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

/* A row of SWIFT's own log. */

enum { SWIFT_WIDTH = 14 };

typedef struct {
    RequestKey key;
    int64_t now;
    bool is_activation;
} SwiftRow;

bool swift_parse_words(const Text words[], SwiftRow *row);

/* The same for a line exactly as SWIFT writes it, with 2.4 times less CPU. */
bool swift_parse_usual_line(Padded line, SwiftRow *row);

/* The simulator's log, with one row for each request. Its form is known only from the script
 * that reads it, so times may be integers or decimals, and sizes may have either sign. */

enum { SIMULATOR_WIDTH = 16 };

/* False if a word is not the number that it should be. */
bool simulator_is_row(const Text words[]);
void simulator_write_row(Report *report, Text run, const Text words[]);

static inline Text magnitude(Text number) {
    text_skip(&number, TEXT("-"));
    return number;
}

#endif
