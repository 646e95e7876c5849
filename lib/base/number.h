/* Reads numbers: [sign] digits [. digits] [e exponent], in any locale. Words such as nan and inf
 * are not numbers, and neither is anything of 1e100 or more, so that sums of squares stay finite.
 *
 * An unknown real is NAN, which makes every sum that it enters unknown too. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/text.h"

#include <math.h>

/* Unknown values need NAN, and the sums of sum.h need each operation to be rounded as it is
 * written. Intel's compilers reorder by default, and neither they nor clang say when they do. */
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "proftsv needs NAN and exact rounding: build it with -fno-fast-math, and without -Ofast"
#elif defined(__INTEL_COMPILER) ||                                                                 \
    (defined(__clang__) && __clang_major__ >= 11 && defined(__x86_64__))
#pragma float_control(precise, on)
#elif defined(__clang__) && __clang_major__ >= 11
#pragma clang fp reassociate(off)
#elif defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__)
#error "proftsv needs exact rounding: build it with -fno-unsafe-math-optimizations"
#endif

#define UNKNOWN ((double)NAN)

static inline bool is_known(double value) {
    return !isnan(value);
}

/* Ranks, threads, steps and tags. */
typedef int32_t Index;
enum { NO_INDEX = -1, INDEX_DIGITS = 9 /* so many always fit */ };

/* A number as it was written. */
typedef struct {
    bool negative;
    Text whole, fraction; /* digits */
    int exponent;
} Numeral;

bool numeral_parse(Text text, Numeral *numeral);

/* The decimals that it has when written without an exponent. */
int numeral_places(const Numeral *numeral);

/* The digit that stands for ten to this power. */
int numeral_digit(const Numeral *numeral, int power);

/* The power of ten of its first written digit. */
int numeral_top_power(const Numeral *numeral);

bool is_number(Text text);

/* Whether the text is one or more digits and nothing else. */
bool is_digits(Text text);

/* The decimals of a number that is all digits and one inner point, or else 0. */
size_t number_places(Text text);

/* These round correctly, as strtod does. The numeral is that of the text. */
double numeral_value(const Numeral *numeral, Text text);
bool number_parse(Text text, double *value);

/* The number, or UNKNOWN if it is none. */
double number_or_unknown(Text text);

/* Any whole number that fits, also if it is written as 12.0 or 1.2e+06. */
bool number_parse_count(Text text, uint64_t *count);
bool number_parse_index(Text text, Index *index);

/* The number that follows the first marker, blanks aside, or UNKNOWN. Any text may follow it. */
double number_after(Text text, Text marker);

/* The index that the text's first digits spell, blanks before them aside, or NO_INDEX. */
Index number_leading_index(Text text);

extern const double powers_of_ten[23];

static inline double index_as_real(Index index) {
    return index == NO_INDEX ? UNKNOWN : (double)index;
}

/* Whether a cell is nan, inf, or the stars with which Fortran fills a field that is too
 * narrow. */
bool is_no_number(Text cell);

#endif
