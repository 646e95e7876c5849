/* Exact decimal numbers, for the times of messages: a double cannot hold a 64-bit tick. */
#ifndef BASE_DECIMAL_H
#define BASE_DECIMAL_H

#include "base/print.h"

enum { DECIMAL_UNKNOWN = -1, DECIMAL_PLACES_MAX = 18 };

/* units / 10^places */
typedef struct {
    int64_t units;
    int places; /* or DECIMAL_UNKNOWN */
} Decimal;

#define UNKNOWN_DECIMAL ((Decimal){0, DECIMAL_UNKNOWN})

/* Decimals that do not fit in 63 bits are dropped; a whole part that does not
 * fit makes it false. */
bool decimal_parse(Padded text, Decimal *decimal);

/* Unknown if either is. False if the result does not fit. */
bool decimal_subtract(Decimal a, Decimal b, Decimal *difference);

/* Both must be known. */
int decimal_compare(Decimal a, Decimal b);

char *put_decimal(char *out, Decimal decimal);

#endif
