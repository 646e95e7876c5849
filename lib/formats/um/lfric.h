/* LFRic's timer.txt. */
#ifndef FORMATS_UM_LFRIC_H
#define FORMATS_UM_LFRIC_H

#include "convert/reader/described.h"

/* The actions for a heading, even of a table that is not read, and for a line that starts with
 * bars. */
void lfric_take_heading(Reading *reading);
void lfric_take_row(Reading *reading);

#endif
