#include "convert/reader/row_shape.h"

static bool is_value(Text word) {
    text_drop_suffix(&word, TEXT("%"));
    return is_number(word);
}

static bool starts_word_at(Text text, size_t at) {
    return at < text.len && !is_blank(text.at[at]) && (at == 0 || is_blank(text.at[at - 1]));
}

static bool ends_word_at(Text text, size_t end) {
    return end <= text.len && !is_blank(text.at[end - 1]) &&
           (end == text.len || is_blank(text.at[end]));
}

Likeness likeness_to_row(Text line, Text sample, size_t values, bool after_blank) {
    size_t numbers = 0;
    size_t aligned = 0;
    size_t words = 0;
    Text rest = line;
    for (Text word; (word = text_take_word(&rest)).len > 0; words++) {
        size_t start = (size_t)(word.at - line.at);
        bool is_padded = start >= 2 && is_blank(line.at[start - 2]);
        numbers += is_value(word);
        aligned += is_value(word) && (is_padded || aligned) &&
                   (starts_word_at(sample, start) || ends_word_at(sample, start + word.len));
    }
    bool could_start = words && (is_blank(line.at[0]) || !text_starts(sample, TEXT("  ")));
    if (could_start && (2 * aligned > values || (!after_blank && aligned && 2 * numbers >= words)))
        return LIKE_ROW;
    if (could_start && !after_blank && values >= 3 && numbers + 1 >= values)
        return LIKE_ROW;
    return could_start && !after_blank ? LIKE_ROW_START : LIKE_TEXT;
}
