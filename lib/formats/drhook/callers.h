/* The callers that follow a Dr.Hook row under the option callpath, nearest first.
 *
 *       3   15.95    0.355    0.100    0.197           4    25.10    49.33    DYNAMICS@1
 *                                                                           STEP
 *                                                                         MASTER
 *
 * Caller k starts k steps left of the row's name, but after at least one blank. The step is from 1
 * to 8, and is not stated. A name's own leading blanks are printed too. */
#ifndef FORMATS_DRHOOK_CALLERS_H
#define FORMATS_DRHOOK_CALLERS_H

#include "base/buffer.h"

typedef struct {
    size_t name_column; /* of the table's rows */
    size_t table_step;  /* as earlier rows have shown it, or 0 */

    /* Of the present row. */
    Buffer names; /* each after a LF */
    size_t count, step;
    size_t last_indent;
    bool has_padded_name, has_odd_indent;
    size_t unpadded_len; /* of the names before the first with leading blanks */
} DrhookCallers;

/* Takes the line if it is indented as the next caller would be. */
bool drhook_callers_take(DrhookCallers *callers, Text line);

/* Drops the callers from the first with leading blanks on, which is how those of a lost row look.
 * False if there are none. */
bool drhook_callers_drop_padded(DrhookCallers *callers);

/* Makes ready for the next row's. */
void drhook_callers_clear(DrhookCallers *callers);

/* Sets `path` to the encoded callers, outermost first, and the name. A packed name is a path
 * itself. */
Text drhook_callers_path(const DrhookCallers *callers, Text name, bool is_packed, Buffer *path,
                         Buffer *scratch);

#endif
