/* Vernier's own table, its default from version 0.5.
 *
 *   Region                    Self (s)      Total (s)   Overhead (s)    Calls
 *   ------------------- -------------- -------------- -------------- ---------
 *   advect@0                    12.625           19.5        3.1e-05       240 */
#ifndef FORMATS_DRHOOK_VERNIER_H
#define FORMATS_DRHOOK_VERNIER_H

#include "convert/job/state.h"

bool vernier_is_heading(Text line);

/* Writes a row as a timer, and judges any other line. */
void vernier_take_line(Report *report, Text line);

/* Whether the line is a row. */
bool vernier_is_row(Text line);

#endif
