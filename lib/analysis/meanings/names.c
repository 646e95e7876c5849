/* Holds names against the rows of the table. */
#include "analysis/meanings/meanings.h"
#include "stream/name.h"

static bool is_word_byte(char byte) {
    return (byte >= 'a' && byte <= 'z') || is_digit(byte);
}

void fold_name(Buffer *name) {
    size_t kept = 0;
    for (size_t i = 0; i < name->count; i++) {
        char byte = name->items[i];
        if (!is_blank(byte))
            name->items[kept++] = (char)(byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte);
        else if (kept && name->items[kept - 1] != ' ')
            name->items[kept++] = ' ';
    }
    name->count = kept - (kept && name->items[kept - 1] == ' ');
}

/* Leaves out a function's arguments, and the place in the source that TAU appends. */
static Text bare_name(Buffer *room, Text name) {
    name_decode(room, name);
    fold_name(room);
    Text bare = text_head(buffer_text(room), text_find(buffer_text(room), TEXT("[{")));
    for (size_t i = 1; i < bare.len; i++)
        if (bare.at[i] == '(' && (is_word_byte(bare.at[i - 1]) || bare.at[i - 1] == '_'))
            bare.len = i;
    return text_trim_end(bare);
}

static bool stars_match(Text pattern, Text name) {
    Parts pieces = parts_of(pattern, '*');
    Text piece;
    parts_next(&pieces, &piece);
    if (!text_skip(&name, piece) || (pieces.done && name.len))
        return false;
    while (parts_next(&pieces, &piece))
        if (pieces.done ? !text_ends(name, piece) : piece.len && !text_skip_past(&name, piece))
            return false;
    return true;
}

/* A word is a run of letters and digits, so that HALO_EXCHANGE has the word halo and SHALOW has
 * not. */
static Text take_word(Text *name) {
    while (name->len && !is_word_byte(name->at[0]))
        *name = text_from(*name, 1);
    Text word = {name->at, 0};
    while (word.len < name->len && is_word_byte(word.at[word.len]))
        word.len++;
    *name = text_from(*name, word.len);
    return word;
}

static bool starts_with_phrase(Text name, Text phrase) {
    for (Text wanted; (wanted = text_take_word(&phrase)).len;) {
        Text word = take_word(&name);
        if (word.len == 0 || !stars_match(wanted, word))
            return false;
    }
    return true;
}

/* The first and last bytes rule out nearly every row. */
static bool row_matches(const MeaningRow *row, Text name, const Text words[], size_t count) {
    char first = row->pattern.at[0];
    char last = row->pattern.at[row->pattern.len - 1];
    if (!row->is_words)
        return name.len && (first == '*' || first == name.at[0]) &&
               (last == '*' || last == name.at[name.len - 1]) && stars_match(row->pattern, name);
    for (size_t i = 0; i < count; i++)
        if ((first == '*' || first == words[i].at[0]) &&
            starts_with_phrase(text_between(words[i].at, text_end(name)), row->pattern))
            return true;
    return false;
}

/* Returns the name's index among those that have been seen. */
static size_t find_matches(Meanings *meanings, Text name) {
    size_t index = dict_intern(&meanings->names, name);
    if (index < meanings->ends.count)
        return index;
    Buffer room = {0};
    Text bare = bare_name(&room, name);
    Text words[WORDS_MAX];
    size_t count = 0;
    for (Text rest = bare; count < WORDS_MAX && (words[count] = take_word(&rest)).len;)
        count++;
    for (uint32_t row = 0; row < meanings->rows.count; row++)
        if (row_matches(&meanings->rows.items[row], bare, words, count))
            ARRAY_PUSH(meanings->matches, row);
    ARRAY_PUSH(meanings->ends, meanings->matches.count);
    ARRAY_FREE(room);
    return index;
}

static void keep_first(const MeaningRow **first, const MeaningRow *row, bool fits) {
    if (fits && !*first)
        *first = row;
}

static NameRows rows_of_name(const Meanings *meanings, size_t name, const bool applies[]) {
    NameRows found = {0};
    bool has_word[MEANINGS] = {false};
    for (size_t i = name ? meanings->ends.items[name - 1] : 0; i < meanings->ends.items[name];
         i++) {
        const MeaningRow *row = &meanings->rows.items[meanings->matches.items[i]];
        Meaning meaning = row->meaning;
        if (!applies[row->code] || meaning == MEANS_MARK)
            continue;
        if (meaning >= MEANS_NOT_COMM ||
            (row->is_words && (meaning == MEANS_COMM || meaning == MEANS_IO))) {
            has_word[meaning] = true;
            continue;
        }
        bool is_guess = row->code == ANY_CODE && !row->place.file &&
                        (meaning == MEANS_START || meaning == MEANS_END);
        keep_first(&found.step, row, meaning == MEANS_STEP);
        keep_first(&found.other, row, meaning != MEANS_STEP);
        keep_first(&found.if_repeated, row, meaning != MEANS_STEP && !is_guess);
        keep_first(&found.comm_or_work, row, meaning == MEANS_COMM || meaning == MEANS_WORK);
    }
    found.has_io_word = has_word[MEANS_IO] && !has_word[MEANS_NOT_IO];
    found.has_comm_word = has_word[MEANS_COMM] && !has_word[MEANS_NOT_COMM];
    return found;
}

NameRows *meanings_of_names(Meanings *meanings, const Dict *names, Text *code) {
    size_t *indexes = memory_allocate(names->keys.count, sizeof *indexes);
    bool *applies = memory_allocate(meanings->codes.keys.count, sizeof *applies);
    applies[ANY_CODE] = true;
    for (size_t i = 0; i < names->keys.count; i++) {
        size_t name = indexes[i] = find_matches(meanings, names->keys.items[i]);
        for (size_t k = name ? meanings->ends.items[name - 1] : 0; k < meanings->ends.items[name];
             k++) {
            const MeaningRow *row = &meanings->rows.items[meanings->matches.items[k]];
            applies[row->code] |= row->meaning == MEANS_MARK;
        }
    }
    *code = TEXT("");
    for (size_t i = meanings->codes.keys.count; --i > ANY_CODE;)
        *code = applies[i] ? meanings->codes.keys.items[i] : *code;

    NameRows *rows = memory_allocate(names->keys.count, sizeof *rows);
    for (size_t i = 0; i < names->keys.count; i++)
        rows[i] = rows_of_name(meanings, indexes[i], applies);
    free(indexes);
    free(applies);
    return rows;
}
