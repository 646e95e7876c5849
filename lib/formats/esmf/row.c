#include "formats/esmf/row.h"

#include "base/array.h"
#include "base/words.h"

/* 20210429 200350.144 INFO             PET312 message */
Index esmf_log_pet(Text line) {
    if (line.len == 0 || !is_digit(line.at[0]))
        return NO_INDEX;
    Text words[4];
    if (words_from_left(line, words, COUNT_OF(words)) < COUNT_OF(words) || words[0].len != 8 ||
        !padded_places(words[1]) || !text_skip(&words[3], TEXT("PET")))
        return NO_INDEX;
    return number_leading_index(words[3]);
}

static bool has_words(Text text, Text words) {
    Text word;
    do {
        word = text_take_word(&words);
        if (!text_equal(text_take_word(&text), word))
            return false;
    } while (word.len);
    return true;
}

bool esmf_parse_heading(Text line, EsmfHeading *heading) {
    static const char *const layouts[ALL_VALUES + 1] = {
        [PET_VALUES] = "Count Total (s) Self (s) Mean (s) Min (s) Max (s)",
        [ALL_VALUES - 1] = "PETs Count Mean (s) Min (s) Min PET Max (s) Max PET",
        [ALL_VALUES] = "PETs PEs Count Mean (s) Min (s) Min PET Max (s) Max PET",
    };
    line = text_trim_end(line);
    if (!text_ends(line, TEXT("Max (s)")) && !text_ends(line, TEXT("Max PET")))
        return false;
    size_t column = text_find_last(line, TEXT("Region"));
    if (column == NOT_FOUND)
        return false;
    Text rest = text_from(line, column + TEXT("Region").len);
    for (size_t values = PET_VALUES; values <= ALL_VALUES; values++) {
        if (has_words(rest, text_of(layouts[values]))) {
            *heading = (EsmfHeading){values, column, TEXT("Region").len + text_indent(rest)};
            return true;
        }
    }
    return false;
}

/* A cut row can end in the middle of a number, which then has fewer decimals than the others. */
static inline bool take_time(Text *word, size_t places) {
    if (padded_places(*word) != places)
        return false;
    /* 2^64 ns: an unsigned difference that wrapped, in a region that was never closed. */
    if (word->len == TEXT("18446743552.0000").len && text_starts(*word, TEXT("184467")))
        word->len = 0;
    return true;
}

HOT bool is_count(Text word) {
    uint64_t count = 0;
    return padded_is_digits(word) ||
           (!text_has(word, TEXT(".")) && number_parse_count(word, &count));
}

static bool take_pet_values(Text values[]) {
    size_t places = padded_places(values[PET_TOTAL]);
    for (size_t i = PET_TOTAL; i < PET_VALUES; i++)
        if (!take_time(&values[i], places))
            return false;
    return places && is_count(values[PET_COUNT]);
}

/* Empties a word that stands for no value. */
static bool take_none(Text *word, const char *none) {
    if (text_is(*word, none))
        word->len = 0;
    return word->len == 0;
}

static bool take_pet(Text *word) {
    Index pet = NO_INDEX;
    return take_none(word, "-1") || (is_count(*word) && number_parse_index(*word, &pet));
}

static bool take_summary_values(Text values[]) {
    size_t places = padded_places(values[ALL_MEAN]);
    return places && padded_is_digits(values[ALL_PETS]) && take_pet(&values[ALL_PES]) &&
           (take_none(&values[ALL_COUNT], "MULTIPLE") || is_count(values[ALL_COUNT])) &&
           take_time(&values[ALL_MEAN], places) && take_time(&values[ALL_MIN], places) &&
           take_time(&values[ALL_MAX], places) && take_pet(&values[ALL_MIN_PET]) &&
           take_pet(&values[ALL_MAX_PET]);
}

bool esmf_parse_row(Text text, size_t values, EsmfRow *row) {
    Text *words = values == ALL_VALUES - 1 ? row->values + 1 : row->values;
    if (!words_from_right(text, words, values, &row->indented_name))
        return false;
    if (values == PET_VALUES)
        return take_pet_values(row->values);
    if (values == ALL_VALUES - 1) {
        row->values[ALL_PETS] = row->values[ALL_PES];
        row->values[ALL_PES].len = 0;
    }
    return take_summary_values(row->values);
}
