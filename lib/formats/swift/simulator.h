/* The simulator's log, with one row for each request. The layout is known only from the script
 * that reads it, so times may be integers or decimals, and sizes may have either sign. */
#ifndef FORMATS_SWIFT_SIMULATOR_H
#define FORMATS_SWIFT_SIMULATOR_H

#include "convert/job/state.h"

enum { SIMULATOR_WIDTH = 16 };

/* False if a word is not the number that it should be. */
bool simulator_is_row(const Text words[]);
void simulator_write_row(Report *report, Text run, const Text words[]);

#endif
