#include "formats/esmf/row.h"

#include "base/array.h"
#include "base/words.h"

/* A line of a log reads "20300506 090000.125 INFO             PET012 message". */
Index esmf_log_pet(Text line) {
    if (line.len == 0 || !is_digit(line.at[0]))
        return NO_INDEX;
    Text words[4];
    if (words_from_left(line, words, COUNT_OF(words)) < COUNT_OF(words) || words[0].len != 8 ||
        !number_places(words[1]) || !text_skip(&words[3], TEXT("PET")))
        return NO_INDEX;
    return number_leading_index(words[3]);
}

size_t esmf_heading_column(Text line) {
    line = text_trim_end(line);
    if (!text_ends(line, TEXT("Max (s)")) && !text_ends(line, TEXT("Max PET")))
        return NOT_FOUND;
    return text_find_last(line, TEXT("Region"));
}

bool esmf_is_pet_heading(Text text) {
    return text_has_words(text, TEXT("Region Count Total (s) Self (s) Mean (s) Min (s) Max (s)"));
}

HOT bool is_count(Padded word) {
    uint64_t count = 0;
    return padded_is_digits(word) ||
           (!text_has(word.text, TEXT(".")) && number_parse_count(word.text, &count));
}

/* A cut row can end in the middle of a number, which then has fewer decimals than the others. */
bool esmf_parse_row(Padded text, EsmfRow *row) {
    Text words[PET_VALUES];
    if (!words_from_right(text.text, words, PET_VALUES, &row->indented_name))
        return false;
    row->values[PET_COUNT] = padded_part(text, words[PET_COUNT]);
    size_t places = padded_places(padded_part(text, words[PET_TOTAL]));
    for (size_t i = PET_TOTAL; i < PET_VALUES; i++) {
        row->values[i] = padded_part(text, words[i]);
        if (padded_places(row->values[i]) != places)
            return false;
        if (esmf_is_wrapped(words[i]))
            row->values[i] = PADDED_EMPTY;
    }
    return places && is_count(row->values[PET_COUNT]);
}
