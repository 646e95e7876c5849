/* Writes numbers as the stream has them: no exponent, and nothing at all for an unknown one.
 * Each put_ function needs PRINT_MAX bytes of room, and returns the end of what it wrote. */
#ifndef BASE_PRINT_H
#define BASE_PRINT_H

#include "base/buffer.h"
#include "base/number.h"

enum { PRINT_MAX = 1024, COMPUTED_PLACES = 9 };

char *put_count(char *out, uint64_t count);

/* count / 10^places, with exactly that many decimals. */
char *put_scaled(char *out, uint64_t count, int places);

/* As "%.*f", but never with a minus before zero. */
char *put_fixed(char *out, double value, int places);

/* A computed value: at least one decimal and at most `places`, without trailing zeros, and
 * without decimals beyond the 15 digits that a double holds. */
char *put_real(char *out, double value, int places);

/* A number from a report, with every digit that it has and at least one decimal. */
char *put_numeral(char *out, const Numeral *numeral);

void print_count(Buffer *buffer, uint64_t count);
void print_index(Buffer *buffer, Index index);
void print_fixed(Buffer *buffer, double value, int places);
void print_real(Buffer *buffer, double value);

/* A whole number has no point. */
static inline void print_number(Buffer *buffer, double value) {
    if (value == floor(value))
        print_fixed(buffer, value, 0);
    else
        print_real(buffer, value);
}

/* The value that print_real shows. Comparing these keeps 0.1 + 0.2 from exceeding 0.3. */
double as_printed(double value);

/* A code's own clock may count in any unit, so it gets 15 digits however small it is. */
static inline int places_for_any_size(double value) {
    return fabs(value) > 0 ? (int)fmin(99, fmax(1, 14 - floor(log10(fabs(value))))) : 1;
}

#endif
