/* Writes a record field by field, for results of a few thousand records. An unknown value, which is
 * UNKNOWN or NO_INDEX, becomes the empty field. */
#ifndef STREAM_RECORD_H
#define STREAM_RECORD_H

#include "base/number.h"
#include "base/output.h"
#include "stream/kinds.h"

/* Writes the kind's header. `optional` names further columns, each after a tab. */
void record_header(Output *out, Kind kind, Text optional);

/* The text is encoded already. */
void record_text(Output *out, Text text);

/* Adds a field for each of the values. */
#define RECORD_REALS(out, ...)                                                                     \
    record_reals(out, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))
void record_reals(Output *out, const double values[], size_t count);

void record_whole(Output *out, double value);
void record_index(Output *out, Index index);

/* Adds the two fields name and path. */
void record_region(Output *out, Text path);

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

#endif
