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
HOT uint64_t digits_load(const char *at, size_t len) {
    return (scan_load(at) ^ EACH_BYTE('0')) << (64 - 8 * len);
}

HOT uint64_t digits_value(uint64_t digits) {
    uint64_t pairs = (digits * (10 << 8 | 1)) >> 8 & UINT64_C(0x00ff00ff00ff00ff);
    uint64_t quads = (pairs * (100 << 16 | 1)) >> 16 & UINT64_C(0x0000ffff0000ffff);
    return (quads * (UINT64_C(10000) << 32 | 1)) >> 32;
}

/* The value of one to SCAN_STEP digits. */
HOT uint64_t padded_digits_value(Text digits) {
    if (digits.len <= 8)
        return digits_value(digits_load(digits.at, digits.len));
    return digits_value(digits_load(digits.at, digits.len - 8)) * 100000000 +
           digits_value(digits_load(text_end(digits) - 8, 8));
}

/* The decimals of a number that is all digits and one inner point, or else 0. */
HOT size_t padded_places(Text text) {
    if (text.len - 1 >= SCAN_STEP)
        return 0;
    uint64_t others = ~scan_range(text.at, '0', '9') & scan_within(text.len);
    if (others < 2 || (others & (others - 1)))
        return 0;
    size_t point = scan_first(others);
    return text.at[point] == '.' ? text.len - point - 1 : 0;
}

/* Whether the text is one to SCAN_STEP digits. */
HOT bool padded_is_digits(Text text) {
    return text.len - 1 < SCAN_STEP && !(~scan_range(text.at, '0', '9') & scan_within(text.len));
}

static inline bool padded_is_number(Text text) {
    return padded_places(text) || padded_is_digits(text) || is_number(text);
}

HOT bool padded_parse_count(Text text, uint64_t *count) {
    if (!padded_is_digits(text))
        return number_parse_count(text, count);
    *count = padded_digits_value(text);
    return true;
}

HOT bool padded_parse_index(Text text, Index *index) {
    if (text.len > INDEX_DIGITS || !padded_is_digits(text))
        return number_parse_index(text, index);
    *index = (Index)padded_digits_value(text);
    return true;
}

/* The digits of a number for which padded_places has given these places, without its point. */
HOT uint64_t padded_plain_units(Text text, size_t places) {
    if (text.len > 8)
        return padded_digits_value((Text){text.at, text.len - places - 1}) *
                   (uint64_t)(int64_t)powers_of_ten[places] +
               padded_digits_value((Text){text_end(text) - places, places});
    uint64_t digits = digits_load(text.at, text.len);
    uint64_t fraction = UINT64_MAX << (64 - 8 * places);
    return digits_value((digits & fraction) | (digits << 8 & ~fraction));
}

/* With at most 15 digits only the division rounds, so the result is correctly rounded. */
HOT double padded_plain_value(Text text, size_t places) {
    return (double)(int64_t)padded_plain_units(text, places) / powers_of_ten[places];
}

HOT bool padded_parse(Text text, double *value) {
    size_t places = padded_places(text);
    if (places)
        *value = padded_plain_value(text, places);
    else if (padded_is_digits(text))
        *value = (double)(int64_t)padded_digits_value(text);
    else
        return number_parse(text, value);
    return true;
}

#endif
