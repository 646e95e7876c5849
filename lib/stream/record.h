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
void record_real(Output *out, double value);
void record_whole(Output *out, double value);
void record_index(Output *out, Index index);

/* Adds the two fields name and path. */
void record_region(Output *out, Text path);

void record_end(Output *out);

#endif
