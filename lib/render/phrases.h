/* Words and numbers for the sentences round a table. What is unknown is left out. */
#ifndef RENDER_PHRASES_H
#define RENDER_PHRASES_H

#include "base/print.h"

/* The decimals for a column whose largest magnitude is this. */
int places_for(double largest, bool seconds);

/* "self seconds", or a column's own name. */
void phrase_metric(Buffer *out, Text metric);

/* "LABEL: 12 ranks x 3 threads" */
void phrase_run_size(Buffer *out, Text label, double ranks, double threads);

/* The given words and then "0.663 s". */
void phrase_seconds(Buffer *out, const char *before, double seconds);

/* Three digits and a unit from s to ns. */
void phrase_duration(Buffer *out, double seconds);

/* A number with its sign, also where that is a plus. */
void phrase_signed(Buffer *out, double value, int places);

#endif
