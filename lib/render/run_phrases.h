/* Words that the tables of several runs share. */
#ifndef RENDER_RUN_PHRASES_H
#define RENDER_RUN_PHRASES_H

#include "render/phrases.h"
#include "stream/comparison.h"

/* "LABEL: 12 ranks, 0.663 s" */
void phrase_run_facts(Buffer *out, RunFacts run);

/* "mean of self seconds", and with --per "..., per call of STEP". */
void phrase_measure(Buffer *out, Measure measure);

/* A value with about four digits, and with " s" if the measure is a time. */
void phrase_value(Buffer *out, Measure measure, double value);

/* "+12.3%", or nothing if it is unknown. */
void phrase_change(Buffer *out, double pct);

/* The decimals that give the value about four digits. */
int places_of_four_digits(double value);

#endif
