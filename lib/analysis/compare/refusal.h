/* Why runs cannot be analysed. It is a value, so that a caller with other analyses can go on. */
#ifndef ANALYSIS_COMPARE_REFUSAL_H
#define ANALYSIS_COMPARE_REFUSAL_H

#include "base/diag.h"

enum { REFUSAL_MAX = 1024 };

typedef struct {
    Place place;
    char reason[REFUSAL_MAX]; /* a message that also says what to try */
} Refusal;

/* Fills in the refusal, and returns false. */
bool refuse(Refusal *refusal, Place place, const char *format, ...) PRINTF_LIKE(3);

/* Ends the tool with the reason, and status 1. */
_Noreturn void refusal_fail(const Refusal *refusal);

#endif
