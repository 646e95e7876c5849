/* Reads numbers: [sign] digits [. digits] [e exponent], in any locale. Words such as nan and inf
 * are not numbers, and neither is anything of 1e100 or more, so that sums of squares stay finite.
 *
 * An unknown real is NAN, which makes every sum that it enters unknown too. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/scan.h"
#include "base/text.h"

#include <math.h>

#ifdef __FAST_MATH__
#error "proftsv needs NAN and exact rounding: build it without -ffast-math or -Ofast"
#endif

#define UNKNOWN ((double)NAN)

static inline bool is_known(double value) {
    return !isnan(value);
}

/* Ranks, threads, steps and tags. */
typedef int32_t Index;
enum { NO_INDEX = -1 };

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

/* Rounds correctly, as strtod does. */
bool number_parse(Text text, double *value);

/* The number, or UNKNOWN if it is none. */
double number_or_unknown(Text text);

/* Any whole number that fits, also if it is written as 12.0 or 1.2e+06. */
bool number_parse_count(Text text, uint64_t *count);
bool number_parse_index(Text text, Index *index);

/* The index that the text's first digits spell, blanks before them aside, or NO_INDEX. */
Index number_leading_index(Text text);

extern const double powers_of_ten[23];

/* The rest are for padded text (see scan.h). They take the usual short number without a branch
 * for each digit, which is where a filter would spend most of its time. */

/* Up to eight bytes as digit values, the last in the top byte, after leading zeros. */
static inline uint64_t digits_load(const char *at, size_t len) {
    return (scan_load(at) ^ EACH_BYTE('0')) << (64 - 8 * len);
}

static inline uint64_t digits_misfits(uint64_t digits) {
    return (digits | (digits + EACH_BYTE(0x80 - 10))) & EACH_BYTE(0x80);
}

static inline uint64_t digits_value(uint64_t digits) {
    uint64_t pairs = (digits * (10 << 8 | 1)) >> 8 & UINT64_C(0x00ff00ff00ff00ff);
    uint64_t quads = (pairs * (100 << 16 | 1)) >> 16 & UINT64_C(0x0000ffff0000ffff);
    return (quads * (UINT64_C(10000) << 32 | 1)) >> 32;
}

static inline bool padded_parse_count(Text text, uint64_t *count) {
    if (text.len - 1 < 8) {
        uint64_t digits = digits_load(text.at, text.len);
        *count = digits_value(digits);
        if (!digits_misfits(digits))
            return true;
    } else if (text.len - 1 < 16) {
        uint64_t high = digits_load(text.at, text.len - 8);
        uint64_t low = digits_load(text_end(text) - 8, 8);
        *count = digits_value(high) * 100000000 + digits_value(low);
        if (!(digits_misfits(high) | digits_misfits(low)))
            return true;
    }
    return number_parse_count(text, count);
}

/* The decimals of a number that is all digits and one inner point, or else 0. */
static inline size_t padded_places(Text text) {
    if (text.len - 1 >= SCAN_STEP)
        return 0;
    uint32_t others = ~scan_range(text.at, '0', '9') & ((UINT32_C(1) << text.len) - 1);
    if (others < 2 || (others & (others - 1)))
        return 0;
    size_t point = scan_first(others);
    return text.at[point] == '.' ? text.len - point - 1 : 0;
}

/* Whether the text is one to SCAN_STEP digits. */
static inline bool padded_is_digits(Text text) {
    return text.len - 1 < SCAN_STEP &&
           !(~scan_range(text.at, '0', '9') & ((UINT32_C(1) << text.len) - 1));
}

static inline bool padded_is_number(Text text) {
    return padded_places(text) || padded_is_digits(text) || is_number(text);
}

bool padded_parse_long(Text text, double *value);

static inline bool padded_parse(Text text, double *value) {
    if (text.len - 2 >= 7)
        return padded_parse_long(text, value);
    uint64_t digits = digits_load(text.at, text.len);
    uint64_t point = digits_misfits(digits) >> 7;
    if (!point || (point & (point - 1)) || (digits & point * 0xff) != point * ('.' ^ '0'))
        return padded_parse_long(text, value);
    digits = (digits & (point - 1)) << 8 | (digits & ~(point * 0x100 - 1));
    /* Both are exact, so the quotient is rounded correctly. */
    *value = (double)(int64_t)digits_value(digits) / powers_of_ten[7 - scan_first(point) / 8];
    return true;
}

#endif
