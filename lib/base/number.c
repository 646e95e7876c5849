#include "base/number.h"

#include <stdlib.h>

enum { NUMERAL_MAX = 128, EXPONENT_MAX = 330, POWER_MAX = 99, EXACT_DIGITS = 15 };

const double powers_of_ten[23] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                  1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static bool take_minus(Text *text) {
    return !text_skip(text, TEXT("+")) && text_skip(text, TEXT("-"));
}

/* Appends digits to a value. The caller knows that they fit. */
static uint64_t append_digits(uint64_t value, Text digits) {
    for (size_t i = 0; i < digits.len; i++)
        value = 10 * value + (uint64_t)(digits.at[i] - '0');
    return value;
}

bool numeral_parse(Text text, Numeral *numeral) {
    if (text.len > NUMERAL_MAX)
        return false;
    numeral->negative = take_minus(&text);
    numeral->whole = text_take_digits(&text);
    numeral->fraction = text_skip(&text, TEXT(".")) ? text_take_digits(&text) : TEXT("");
    numeral->exponent = 0;
    if (text_skip(&text, TEXT("e")) || text_skip(&text, TEXT("E"))) {
        int sign = take_minus(&text) ? -1 : 1;
        Text digits = text_take_digits(&text);
        if (digits.len == 0 || digits.len > 4 || append_digits(0, digits) > EXPONENT_MAX)
            return false;
        numeral->exponent = sign * (int)append_digits(0, digits);
    }
    return text.len == 0 && numeral->whole.len + numeral->fraction.len > 0 &&
           numeral_top_power(numeral) <= POWER_MAX;
}

int numeral_places(const Numeral *numeral) {
    int places = (int)numeral->fraction.len - numeral->exponent;
    return places > 0 ? places : 0;
}

int numeral_top_power(const Numeral *numeral) {
    return (int)numeral->whole.len - 1 + numeral->exponent;
}

int numeral_digit(const Numeral *numeral, int power) {
    if (power > numeral_top_power(numeral))
        return 0;
    size_t index = (size_t)(numeral_top_power(numeral) - power);
    if (index < numeral->whole.len)
        return numeral->whole.at[index] - '0';
    index -= numeral->whole.len;
    return index < numeral->fraction.len ? numeral->fraction.at[index] - '0' : 0;
}

bool is_number(Text text) {
    Numeral numeral;
    return numeral_parse(text, &numeral);
}

bool is_digits(Text text) {
    return text_take_digits(&text).len && text.len == 0;
}

size_t number_places(Text text) {
    bool has_point = text_take_digits(&text).len && text_skip(&text, TEXT("."));
    return has_point && is_digits(text) ? text.len : 0;
}

double numeral_value(const Numeral *numeral, Text text) {
    int places = (int)numeral->fraction.len - numeral->exponent;
    if (numeral->whole.len + numeral->fraction.len <= EXACT_DIGITS && places >= 0 && places <= 22) {
        double digits = (double)append_digits(append_digits(0, numeral->whole), numeral->fraction);
        return (numeral->negative ? -digits : digits) / powers_of_ten[places];
    }
    /* No tool calls setlocale, so the decimal mark of strtod is the point. */
    char string[NUMERAL_MAX + 1];
    memcpy(string, text.at, text.len);
    string[text.len] = '\0';
    return strtod(string, NULL);
}

bool number_parse(Text text, double *value) {
    Numeral numeral;
    if (!numeral_parse(text, &numeral))
        return false;
    *value = numeral_value(&numeral, text);
    return true;
}

double number_or_unknown(Text text) {
    double value = 0;
    return number_parse(text, &value) ? value : UNKNOWN;
}

double number_after(Text text, Text marker) {
    if (!text_skip_past(&text, marker))
        return UNKNOWN;
    Text word = text_head(text_take_word(&text), NUMERAL_MAX);
    size_t len = 0;
    while (len < word.len && word.at[len] && strchr("0123456789+-.eE", word.at[len]))
        len++;
    while (len && !is_digit(word.at[len - 1]))
        len--;
    return number_or_unknown(text_head(word, len));
}

bool number_parse_count(Text text, uint64_t *count) {
    Numeral numeral;
    if (!numeral_parse(text, &numeral) || numeral.negative)
        return false;
    for (int power = -numeral_places(&numeral); power < 0; power++)
        if (numeral_digit(&numeral, power))
            return false;
    *count = 0;
    for (int power = numeral_top_power(&numeral); power >= 0; power--) {
        uint64_t digit = (uint64_t)numeral_digit(&numeral, power);
        if (*count > (UINT64_MAX - digit) / 10)
            return false;
        *count = 10 * *count + digit;
    }
    return true;
}

bool number_parse_index(Text text, Index *index) {
    uint64_t count = 0;
    if (!number_parse_count(text, &count) || count > INT32_MAX)
        return false;
    *index = (Index)count;
    return true;
}

Index number_leading_index(Text text) {
    Index index = NO_INDEX;
    text = text_from(text, text_indent(text));
    return number_parse_index(text_take_digits(&text), &index) ? index : NO_INDEX;
}

bool is_no_number(Text cell) {
    text_drop_suffix(&cell, TEXT("%"));
    if (cell.len && text_count(cell, '*') == cell.len)
        return true;
    if (!text_skip(&cell, TEXT("-")))
        text_skip(&cell, TEXT("+"));
    return text_is_among(cell, TEXT("nan NaN NAN NaNQ inf Inf INF Infinity"));
}
