/* The usual Dr.Hook row, in which no number has outgrown its column. All its numbers are checked at
 * once, which takes 2.9 times less CPU time than word by word. */
#ifndef FORMATS_DRHOOK_USUAL_ROW_H
#define FORMATS_DRHOOK_USUAL_ROW_H

#include "base/padded_number.h"

/* The last column of each number, and the columns of the star and the name. */
enum {
    DRHOOK_NUMBER_END = 4,
    DRHOOK_PERCENT_END = 13,
    DRHOOK_CUMUL_END = 26,
    DRHOOK_SELF_END = 39,
    DRHOOK_TOTAL_END = 52,
    DRHOOK_CALLS_END = 67,
    DRHOOK_SELF_PER_CALL_END = 79,
    DRHOOK_NUMBERS_END = 91,
    DRHOOK_STAR_COLUMN = 95,
    DRHOOK_NAME_COLUMN = 96
};

typedef struct {
    uint64_t number;
    Text self, total, calls;
} DrhookNumbers;

/* The bits of the digits that every number has: its decimals, and one before the point. */
static inline uint64_t drhook_least_digits(size_t end, size_t places) {
    return places ? (scan_within(places) << 2 | 1) << (end - places - 1) : UINT64_C(1) << end;
}

/* Whether those digits are there, and any others lead up to them. */
static inline bool drhook_digits_fit(uint64_t digits, uint64_t least) {
    return (digits & ~(digits >> 1)) == (least & ~(least >> 1)) && (digits & least) == least;
}

/* The number that ends at this column, given the digits from the column after the one before. */
static inline Text drhook_number(const char *line, uint64_t digits, size_t end_before, size_t end) {
    return text_between(line + end_before + 1 + scan_first(digits), line + end + 1);
}

/* The line must be longer than DRHOOK_NAME_COLUMN. */
static inline bool drhook_parse_usual_numbers(const char *line, DrhookNumbers *numbers) {
    static const char no_digits[] =
        "           .           .            .            .              "
        "             .           .      ";
    uint64_t first = SCAN_ALL(scan_range, line, '0', '9');
    uint64_t second = scan_range(line + 64, '0', '9') | scan_range(line + 80, '0', '9') << 16;
    uint64_t others = scan_same(line + 64, line, no_digits) | scan_same(line + 80, line, no_digits)
                                                                  << 16;
    if (~(first | SCAN_ALL(scan_same, line, line, no_digits)) ||
        (~(second | others) & scan_within(DRHOOK_STAR_COLUMN - SCAN_BLOCK)))
        return false;

    /* The two masks are parted after the Total, so that neither has half a number. */
    enum { RIGHT = DRHOOK_TOTAL_END + 1 };
    uint64_t left = first & scan_within(RIGHT + 1);
    uint64_t right = first >> RIGHT | second << (SCAN_BLOCK - RIGHT);
    if (!drhook_digits_fit(left, drhook_least_digits(DRHOOK_NUMBER_END, 0) |
                                     drhook_least_digits(DRHOOK_PERCENT_END, 2) |
                                     drhook_least_digits(DRHOOK_CUMUL_END, 3) |
                                     drhook_least_digits(DRHOOK_SELF_END, 3) |
                                     drhook_least_digits(DRHOOK_TOTAL_END, 3)) ||
        !drhook_digits_fit(right, drhook_least_digits(DRHOOK_CALLS_END - RIGHT, 0) |
                                      drhook_least_digits(DRHOOK_SELF_PER_CALL_END - RIGHT, 2) |
                                      drhook_least_digits(DRHOOK_NUMBERS_END - RIGHT, 2)))
        return false;
    /* A blank counts as the digit 0 here. */
    numbers->number = digits_value(digits_load(line, DRHOOK_NUMBER_END + 1) & EACH_BYTE(0x0f));
    numbers->self =
        drhook_number(line, left >> (DRHOOK_CUMUL_END + 1), DRHOOK_CUMUL_END, DRHOOK_SELF_END);
    numbers->total =
        drhook_number(line, left >> (DRHOOK_SELF_END + 1), DRHOOK_SELF_END, DRHOOK_TOTAL_END);
    numbers->calls = drhook_number(line, right, DRHOOK_TOTAL_END, DRHOOK_CALLS_END);
    return true;
}

#endif
