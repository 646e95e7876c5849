/* Folded stacks, as flame graph tools write them. A file is one rank. */
#ifndef FORMATS_FOLDED_H
#define FORMATS_FOLDED_H

#include "convert/job.h"

extern const Format folded_format;

void folded_convert(Sources *sources, double counts_per_second);

#endif
