/* Folded stacks, as flame graph tools write them. A file is one rank. */
#ifndef FORMATS_FOLDED_H
#define FORMATS_FOLDED_H

#include "formats/converter.h"

extern const Format folded_format;

void folded_read(Converter *converter, double counts_per_second);

#endif
