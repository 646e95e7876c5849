/* A part has ten such numbers for each group, and snprintf made --partial on many groups take three
 * to six times as long as the plain summary. The usual magnitudes are therefore done here, in
 * integers. */
#include "base/print_exact.h"

#include <float.h>
#include <stdio.h>

enum { DIGITS = 17, LIMBS = 8, MOST_PLACES = 60, FIVES_AT_ONCE = 13 };

static const uint64_t least_digits = UINT64_C(10000000000000000);

static unsigned bit_at(const uint32_t limbs[], int bit) {
    return limbs[bit / 32] >> bit % 32 & 1;
}

static bool has_bits_below(const uint32_t limbs[], int bit) {
    for (int i = 0; i < bit / 32; i++)
        if (limbs[i])
            return true;
    return limbs[bit / 32] & ((UINT32_C(1) << bit % 32) - 1);
}

/* mantissa * 5^places / 2^shift, which fits in 64 bits. Sets whether it rounds up, to even in a
 * tie. */
static uint64_t scale(uint64_t mantissa, int places, int shift, bool *rounds_up) {
    uint32_t limbs[LIMBS + 2] = {(uint32_t)mantissa, (uint32_t)(mantissa >> 32)};
    for (size_t used = 2; places > 0; places -= FIVES_AT_ONCE) {
        int fives = places < FIVES_AT_ONCE ? places : FIVES_AT_ONCE;
        uint64_t factor = (uint64_t)powers_of_ten[fives] >> fives;
        uint64_t carry = 0;
        for (size_t i = 0; i < used; i++) {
            carry += limbs[i] * factor;
            limbs[i] = (uint32_t)carry;
            carry >>= 32;
        }
        limbs[used++] = (uint32_t)carry;
    }
    const uint32_t *low = &limbs[shift / 32];
    uint64_t whole = ((uint64_t)low[1] << 32 | low[0]) >> shift % 32;
    whole |= shift % 32 ? (uint64_t)low[2] << (64 - shift % 32) : 0;
    *rounds_up =
        shift > 0 && bit_at(limbs, shift - 1) && (whole % 2 || has_bits_below(limbs, shift - 1));
    return whole;
}

/* Sets the 17 digits and the power of ten of the first. False outside the usual magnitudes. */
static bool find_digits(double value, uint64_t *digits, int *power) {
    int exponent = 0;
    uint64_t mantissa = (uint64_t)(frexp(value, &exponent) * 0x1p53);
    /* This estimate is right or one too low. */
    for (*power = (int)floor((exponent - 1) * 0.30102999566398);; ++*power) {
        int places = DIGITS - 1 - *power;
        int shift = DBL_MANT_DIG - exponent - places;
        bool rounds_up = false;
        if (places < 0 || places > MOST_PLACES || shift < 0)
            return false;
        *digits = scale(mantissa, places, shift, &rounds_up);
        if (*digits < 10 * least_digits) {
            *digits += rounds_up;
            return *digits < 10 * least_digits;
        }
    }
}

static char *drop_trailing_zeros(char *end) {
    while (end[-1] == '0')
        end--;
    return end - (end[-1] == '.');
}

char *put_exact(char *out, double value) {
    uint64_t digits = 0;
    int power = 0;
    if (value == 0)
        return put_text(out, signbit(value) ? TEXT("-0") : TEXT("0"));
    if (!find_digits(fabs(value), &digits, &power) || power == DIGITS - 1)
        return out + snprintf(out, PRINT_MAX, "%.17g", value);
    if (value < 0)
        *out++ = '-';
    if (power >= -4)
        return drop_trailing_zeros(put_scaled(out, digits, DIGITS - 1 - power));
    out = put_text(drop_trailing_zeros(put_scaled(out, digits, DIGITS - 1)),
                   power > -10 ? TEXT("e-0") : TEXT("e-"));
    return put_count(out, (uint64_t)-power);
}
