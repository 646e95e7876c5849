/* The functions of number.h for padded text. They take the usual short number without a branch for
 * each digit, which is where a filter would otherwise spend most of its time. */
#ifndef BASE_PADDED_NUMBER_H
#define BASE_PADDED_NUMBER_H

#include "base/number.h"
#include "base/padded.h"

/* One to eight bytes as digit values, the last in the top byte, after leading zeros. */
static inline uint64_t digits_load(const char *at, size_t len) {
    return (scan_load(at) ^ EACH_BYTE('0')) << (64 - 8 * len);
}

static inline uint64_t digits_value(uint64_t digits) {
    uint64_t pairs = (digits * (10 << 8 | 1)) >> 8 & UINT64_C(0x00ff00ff00ff00ff);
    uint64_t quads = (pairs * (100 << 16 | 1)) >> 16 & UINT64_C(0x0000ffff0000ffff);
    return (quads * (UINT64_C(10000) << 32 | 1)) >> 32;
}

/* The value of one to SCAN_STEP digits. */
static inline uint64_t padded_digits_value(Padded padded) {
    Text digits = padded.text;
    if (digits.len <= 8)
        return digits_value(digits_load(digits.at, digits.len));
    return digits_value(digits_load(digits.at, digits.len - 8)) * 100000000 +
           digits_value(digits_load(text_end(digits) - 8, 8));
}

/* The decimals of a number of at most SCAN_STEP bytes that is all digits and one inner point, or
 * else 0. */
static inline size_t padded_places(Padded padded) {
    Text text = padded.text;
    if (text.len - 1 >= SCAN_STEP)
        return 0;
    uint64_t others = ~scan_range(text.at, '0', '9') & scan_within(text.len);
    if (others < 2 || (others & (others - 1)))
        return 0;
    size_t point = scan_first(others);
    return text.at[point] == '.' ? text.len - point - 1 : 0;
}

/* Whether the text is one to SCAN_STEP digits. */
static inline bool padded_is_digits(Padded padded) {
    Text text = padded.text;
    return text.len - 1 < SCAN_STEP && !(~scan_range(text.at, '0', '9') & scan_within(text.len));
}

static inline bool padded_is_number(Padded padded) {
    return padded_places(padded) || padded_is_digits(padded) || is_number(padded.text);
}

static inline bool padded_parse_count(Padded padded, uint64_t *count) {
    if (!padded_is_digits(padded))
        return number_parse_count(padded.text, count);
    *count = padded_digits_value(padded);
    return true;
}

static inline bool padded_parse_index(Padded padded, Index *index) {
    if (padded.text.len > INDEX_DIGITS || !padded_is_digits(padded))
        return number_parse_index(padded.text, index);
    *index = (Index)padded_digits_value(padded);
    return true;
}

/* The digits of a number for which padded_places has given these places, without its point. */
static inline uint64_t padded_plain_units(Padded padded, size_t places) {
    Text text = padded.text;
    if (text.len > 8)
        return padded_digits_value((Padded){{text.at, text.len - places - 1}}) *
                   (uint64_t)(int64_t)powers_of_ten[places] +
               padded_digits_value((Padded){{text_end(text) - places, places}});
    uint64_t digits = digits_load(text.at, text.len);
    uint64_t fraction = UINT64_MAX << (64 - 8 * places);
    return digits_value((digits & fraction) | (digits << 8 & ~fraction));
}

/* With at most 15 digits only the division rounds, so the result is correctly rounded. */
static inline bool padded_parse(Padded padded, double *value) {
    size_t places = padded_places(padded);
    if (places)
        *value = (double)(int64_t)padded_plain_units(padded, places) / powers_of_ten[places];
    else if (padded_is_digits(padded))
        *value = (double)(int64_t)padded_digits_value(padded);
    else
        return number_parse(padded.text, value);
    return true;
}

#endif
