#include "base/print.h"

#include <stdio.h>

enum { DOUBLE_DIGITS = 15, COUNT_DIGITS = 20, EIGHT_DIGITS = 100000000 };

/* The inverse of digits_value: eight digit values, the first in the lowest byte. */
static inline uint64_t spread_digits(uint64_t count) {
    uint64_t quads = count / 10000 | count % 10000 << 32;
    uint64_t hundreds = (quads * 10486) >> 20 & UINT64_C(0x0000007f0000007f);
    uint64_t pairs = hundreds | (quads - 100 * hundreds) << 16;
    uint64_t tens = (pairs * 103) >> 10 & UINT64_C(0x000f000f000f000f);
    return tens | (pairs - 10 * tens) << 8;
}

/* Writes eight bytes, of which the last `len` digits count. */
static inline char *put_digits(char *out, uint64_t digits, size_t len) {
    scan_store(out, (digits | EACH_BYTE('0')) >> (64 - 8 * len));
    return out + len;
}

static inline char *put_short_count(char *out, uint64_t count) {
    uint64_t digits = spread_digits(count);
    return put_digits(out, digits, 8 - scan_first(digits | UINT64_C(1) << 56) / 8);
}

/* With sprintf here, mpilog2tsv takes 88% more instructions, msgmatch 34% and statsum 20%. */
char *put_count(char *out, uint64_t count) {
    if (count < 100) {
        *out = (char)('0' + count / 10);
        out += count >= 10;
        *out = (char)('0' + count % 10);
        return out + 1;
    }
    if (count < EIGHT_DIGITS)
        return put_short_count(out, count);
    uint64_t high = count / EIGHT_DIGITS;
    if (high < EIGHT_DIGITS)
        out = put_short_count(out, high);
    else
        out = put_digits(put_short_count(out, high / EIGHT_DIGITS),
                         spread_digits(high % EIGHT_DIGITS), 8);
    return put_digits(out, spread_digits(count % EIGHT_DIGITS), 8);
}

char *put_scaled(char *out, uint64_t count, int places) {
    if (places == 0)
        return put_count(out, count);
    char room[COUNT_DIGITS + 8];
    Text digits = text_between(room, put_count(room, count));
    size_t decimals = (size_t)places;
    size_t whole = digits.len > decimals ? digits.len - decimals : 0;
    out = put_text(out, whole ? text_head(digits, whole) : TEXT("0"));
    *out++ = '.';
    for (size_t i = digits.len; i < decimals; i++)
        *out++ = '0';
    return put_text(out, text_from(digits, whole));
}

char *put_fixed(char *out, double value, int places) {
    if (!isfinite(value))
        return out;
    double scaled = places <= 22 ? fabs(value) * powers_of_ten[places] : INFINITY;
    if (scaled < 1e15) {
        int64_t floor = (int64_t)scaled;
        double above_half = scaled - (double)floor - 0.5;
        /* Unless the product's own rounding could tip it, this is what libc would say. */
        if (fabs(above_half) > scaled * 0x1p-52) {
            uint64_t count = (uint64_t)floor + (above_half > 0);
            if (value < 0 && count)
                *out++ = '-';
            return put_scaled(out, count, places);
        }
    }
    size_t len = (size_t)snprintf(out, PRINT_MAX, "%.*f", places, value);
    if (out[0] == '-' && strspn(out, "-0.") == len)
        memmove(out, out + 1, --len);
    return out + len;
}

char *put_real(char *out, double value, int places) {
    while (places > 1 && places <= DOUBLE_DIGITS &&
           fabs(value) >= powers_of_ten[DOUBLE_DIGITS - places])
        places--;
    char *end = put_fixed(out, value, places);
    while (end > out && end[-1] == '0' && end[-2] != '.')
        end--;
    return end;
}

char *put_numeral(char *out, const Numeral *numeral) {
    if (numeral->negative)
        *out++ = '-';
    int power = numeral_top_power(numeral) > 0 ? numeral_top_power(numeral) : 0;
    while (power > 0 && numeral_digit(numeral, power) == 0)
        power--;
    for (int last = numeral_places(numeral) ? -numeral_places(numeral) : -1; power >= last;
         power--) {
        if (power == -1)
            *out++ = '.';
        *out++ = (char)('0' + numeral_digit(numeral, power));
    }
    return out;
}

void print_count(Buffer *buffer, uint64_t count) {
    buffer_extend_to(buffer, put_count(buffer_room(buffer, PRINT_MAX), count));
}

void print_index(Buffer *buffer, Index index) {
    if (index != NO_INDEX)
        print_count(buffer, (uint64_t)index);
}

void print_fixed(Buffer *buffer, double value, int places) {
    buffer_extend_to(buffer, put_fixed(buffer_room(buffer, PRINT_MAX), value, places));
}

void print_real(Buffer *buffer, double value) {
    buffer_extend_to(buffer, put_real(buffer_room(buffer, PRINT_MAX), value, COMPUTED_PLACES));
}

double as_printed(double value) {
    char room[PRINT_MAX];
    return number_or_unknown(text_between(room, put_real(room, value, COMPUTED_PLACES)));
}
