/* Writes a record field by field, for results of a few thousand records. An unknown value, which is
 * UNKNOWN or NO_INDEX, becomes the empty field. */
#ifndef STREAM_RECORD_H
#define STREAM_RECORD_H

#include "base/decimal.h"
#include "base/output.h"
#include "base/print.h"
#include "stream/kinds.h"
#include "stream/name.h"

/* Writes the kind's header. `optional` names further columns, each after a tab. */
void record_header(Output *out, Kind kind, Text optional);

typedef struct {
    Text text;
    double value;
    int places; /* or, below 0, the most that a computed value has */
} Field;

/* A text is encoded already. REGION is the two fields name and path. */
/* clang-format off */
#define WORDS(text) {text, UNKNOWN, 0}
#define REAL(value) {{"", 0}, value, -COMPUTED_PLACES}
#define ANY_SIZE(value) {{"", 0}, value, -places_for_any_size(value)}
#define WHOLE(value) {{"", 0}, (double)(value), 0}
#define INDEX(index) WHOLE(index_as_real(index))
#define REGION(path) WORDS(path_name(path)), WORDS(path)
/* clang-format on */

/* RECORD writes a whole record. FIELDS adds only the start of one. */
#define FIELDS(out, ...)                                                                           \
    record_add(out, (const Field[]){__VA_ARGS__}, COUNT_OF(((const Field[]){__VA_ARGS__})))
#define RECORD(out, ...) (FIELDS(out, __VA_ARGS__), record_end(out))
void record_add(Output *out, const Field fields[], size_t count);
void record_end(Output *out);

/* Ranks as text, such as 0-287,300. */
typedef struct {
    Buffer text;
    Index last;
    size_t range_start; /* where the end of the last range is written */
} RankList;

/* Ranks must come in rising order. */
void rank_list_add(RankList *list, Index rank);

/* Moves the text to the arena, and leaves the list empty. */
Text rank_list_take(RankList *list, Arena *texts);

/* Writes a tab and then a field, into a buffer's room. */

static inline char *put_field(char *out, Padded text) {
    *out = '\t';
    return put_padded(out + 1, text);
}

static inline char *put_count_field(char *out, uint64_t count) {
    *out = '\t';
    if (count >= 10)
        return put_count(out + 1, count);
    out[1] = (char)('0' + count);
    return out + 2;
}

static inline char *put_time_field(char *out, Decimal time) {
    *out = '\t';
    return put_decimal(out + 1, time);
}

#endif
