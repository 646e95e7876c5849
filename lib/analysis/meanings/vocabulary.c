#include "analysis/meanings/classes.h"
#include "stream/name.h"

/* Lowers the letters, and makes a blank of all that is no letter or digit. */
static void reduce_to_words(Buffer *name) {
    for (size_t i = 0; i < name->count; i++) {
        char lower = (char)(name->items[i] | 0x20);
        if (lower >= 'a' && lower <= 'z')
            name->items[i] = lower;
        else if (!is_digit(name->items[i]))
            name->items[i] = ' ';
    }
}

static bool starts_with_phrase(Text words, Text phrase) {
    for (Text wanted; (wanted = text_take_word(&phrase)).len;) {
        Text word = text_take_word(&words);
        bool is_open = text_drop_suffix(&wanted, TEXT("*"));
        if (word.len == 0 || !(is_open ? text_starts(word, wanted) : text_equal(word, wanted)))
            return false;
    }
    return true;
}

static bool has_phrase(Text words, const char *const phrases[]) {
    for (; (words = text_trim(words)).len; text_take_word(&words))
        for (const char *const *phrase = phrases; phrase && *phrase; phrase++)
            if (**phrase == words.at[0] && starts_with_phrase(words, text_of(*phrase)))
                return true;
    return false;
}

bool vocabulary_has(const Vocabulary *vocabulary, Text name, Buffer *scratch) {
    scratch->count = 0;
    Text raw = name_decode(scratch, name);
    bool has_form = vocabulary->has_form && vocabulary->has_form(raw);
    reduce_to_words(scratch);
    Text words = buffer_text(scratch);
    return (has_form || has_phrase(words, vocabulary->phrases)) &&
           !has_phrase(words, vocabulary->exceptions);
}
