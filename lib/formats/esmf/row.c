#include "formats/esmf/esmf.h"

/* A line of a log reads "20300506 090000.125 INFO             PET012 message". */
Index esmf_log_pet(Text line) {
    text_skip(&line, TEXT(" ")); /* Open MPI 5 adds one to its tag. */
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

static bool is_count(Padded word) {
    uint64_t count = 0;
    return padded_is_digits(word) ||
           (!text_has(word.text, TEXT(".")) && number_parse_count(word.text, &count));
}

/* Whether a time is 2^64 ns: a difference that wrapped, in a region that was never closed. */
static inline bool is_wrapped(Text time) {
    return time.len == TEXT("18446743552.0000").len && text_starts(time, TEXT("184467"));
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
        if (is_wrapped(words[i]))
            row->values[i] = PADDED_EMPTY;
    }
    return places && is_count(row->values[PET_COUNT]);
}

/* The columns are counted from the blank before the Total. */
enum { COUNT_WIDTH = 6, TIME_STEP = 12, TIME_PLACES = 4, TIMES = PET_VALUES - PET_TOTAL };

/* Checking all the times at once saves 15% of the CPU time. */
bool esmf_parse_aligned_row(Padded padded, size_t count_column, EsmfRow *row) {
    Text text = padded.text;
    size_t len = text.len - (count_column + COUNT_WIDTH);
    if (len >= SCAN_BLOCK || count_column == 0)
        return false;
    const char *count = text.at + count_column;
    const char *times = count + COUNT_WIDTH;
    uint64_t digits = scan_range(count, '0', '9');
    size_t count_len = scan_first(~digits);
    uint64_t blanks = scan_byte(count - 1, ' ') & scan_within(COUNT_WIDTH + 2);

    NumberBlock block = scan_numbers(times, ' ');
    uint64_t solid = ~block.separators & scan_within(len);
    uint64_t points = block.points & solid;
    uint64_t starts = 0;
    for (size_t i = 0; i < TIMES; i++)
        starts |= UINT64_C(2) << i * TIME_STEP;
    if (count_len == 0 || count_len > COUNT_WIDTH ||
        (blanks | scan_within(count_len) << 1) != scan_within(COUNT_WIDTH + 2) ||
        (block.flaws & solid) || (solid & ~(solid << 1)) != starts ||
        (solid & ~(solid >> 1)) != points << TIME_PLACES || points >> (SCAN_BLOCK - TIME_PLACES))
        return false;
    row->indented_name = outline_trim_name(text_head(text, count_column));
    row->values[PET_COUNT] = padded_part(padded, (Text){count, count_len});
    for (size_t i = 0; i < TIMES; i++, points &= points - 1)
        row->values[PET_TOTAL + i] =
            padded_part(padded, text_between(times + 1 + i * TIME_STEP,
                                             times + scan_first(points) + 1 + TIME_PLACES));
    return true;
}
