#include "base/decimal.h"

#include "base/padded_number.h"

static bool parse_numeral(Text text, Decimal *decimal) {
    Numeral numeral;
    if (!numeral_parse(text, &numeral))
        return false;
    int places = numeral_places(&numeral);
    if (places > DECIMAL_PLACES_MAX)
        places = DECIMAL_PLACES_MAX;
    int64_t units = 0;
    for (int power = numeral_top_power(&numeral); power >= -places; power--) {
        int digit = numeral_digit(&numeral, power);
        if (units > (INT64_MAX - digit) / 10) {
            if (power >= 0)
                return false;
            places = -power - 1;
            break;
        }
        units = 10 * units + digit;
    }
    *decimal = (Decimal){numeral.negative ? -units : units, places};
    return true;
}

bool decimal_parse(Padded text, Decimal *decimal) {
    size_t places = padded_places(text);
    if (places)
        *decimal = (Decimal){(int64_t)padded_plain_units(text, places), (int)places};
    else if (padded_is_digits(text))
        *decimal = (Decimal){(int64_t)padded_digits_value(text), 0};
    else
        return parse_numeral(text.text, decimal);
    return true;
}

/* Gives the two the same places: those of the finer one, as far as the other has room. */
static void align(Decimal *a, Decimal *b) {
    Decimal *coarse = a->places < b->places ? a : b;
    Decimal *fine = coarse == a ? b : a;
    for (; coarse->places < fine->places && llabs(coarse->units) <= INT64_MAX / 10;
         coarse->places++)
        coarse->units *= 10;
    for (; fine->places > coarse->places; fine->places--)
        fine->units /= 10;
}

bool decimal_subtract(Decimal a, Decimal b, Decimal *difference) {
    *difference = UNKNOWN_DECIMAL;
    if (a.places == DECIMAL_UNKNOWN || b.places == DECIMAL_UNKNOWN)
        return true;
    align(&a, &b);
    while (b.units < 0 ? a.units > INT64_MAX + b.units : a.units < b.units - INT64_MAX) {
        if (a.places-- == 0)
            return false;
        a.units /= 10;
        b.units /= 10;
    }
    *difference = (Decimal){a.units - b.units, a.places};
    return true;
}

int decimal_compare(Decimal a, Decimal b) {
    align(&a, &b);
    return ORDER(a.units, b.units);
}

char *put_decimal(char *out, Decimal decimal) {
    if (decimal.places == DECIMAL_UNKNOWN)
        return out;
    if (decimal.units < 0)
        *out++ = '-';
    return put_scaled(out, (uint64_t)llabs(decimal.units), decimal.places);
}
