#include "convert/reader/format.h"

#include <ctype.h>

#include "convert/lines/lines.h"

static bool fits(const char *pattern, Text name, Index *rank) {
    for (; *pattern && *pattern != '*'; pattern++) {
        if (*pattern == '#' || *pattern == '?') {
            Text digits = text_take_digits(&name);
            if (digits.len == 0)
                return false;
            if (*pattern == '#')
                *rank = number_leading_index(digits);
        } else if (!text_skip(&name, (Text){pattern, 1})) {
            return false;
        }
    }
    if (*pattern == '\0')
        return name.len == 0;
    for (size_t taken = 0; taken <= name.len; taken++)
        if (fits(pattern + 1, text_from(name, taken), rank))
            return true;
    return false;
}

const FileName *format_match_name(const Format *format, Text name, Index *rank) {
    for (const FileName *known = format->file_names; known && known->pattern; known++) {
        *rank = NO_INDEX;
        if (fits(known->pattern, name, rank)) {
            *rank = *rank >= known->first_rank ? *rank - known->first_rank : NO_INDEX;
            return known->role == FILE_OTHER ? NULL : known;
        }
    }
    *rank = NO_INDEX;
    return NULL;
}

Index number_in_name(Text name) {
    Index number = NO_INDEX;
    while (name.len) {
        Text digits = text_take_digits(&name);
        if (digits.len && (name.len == 0 || !isalpha((unsigned char)name.at[0])))
            number = number_leading_index(digits);
        name = text_from(name, 1);
    }
    return number;
}

const Column *format_column(const Format *format, Text name) {
    for (const Column *column = format->signature->columns; column && column->name; column++)
        if (text_is(name, column->name))
            return column;
    return NULL;
}

bool signature_next_mark(const Signature *signature, size_t *position, Text *mark) {
    size_t listed = signature->marks ? text_count(text_of(signature->marks), '\n') + 1 : 0;
    if (*position < listed) {
        *mark = text_part(text_of(signature->marks), '\n', (*position)++);
        return true;
    }
    while (signature->rules && signature->rules[*position - listed].pattern) {
        const LineRule *rule = &signature->rules[(*position)++ - listed];
        *mark = rule_mark(rule);
        if (rule->role != LINE_OTHER)
            return true;
    }
    return false;
}

bool signature_marks(const Signature *signature, Text line) {
    size_t position = 0;
    for (Text mark; signature_next_mark(signature, &position, &mark);)
        if (text_has(line, mark))
            return true;
    return false;
}

bool signature_identifies(const Signature *signature, Text line) {
    if (signature->identifies)
        return signature->identifies(line);
    line = text_from(line, prefix_stamp_length(line));
    Caught caught;
    for (const LineRule *rule = signature->rules; rule->pattern; rule++)
        if (rule->role >= LINE_STEP && rule_matches(rule, line, &caught))
            return true;
    return false;
}

size_t format_number(const Format *const formats[], const Format *format) {
    for (size_t i = 0; formats[i]; i++)
        if (formats[i] == format)
            return i;
    return NOT_FOUND;
}

const Format *format_named(const Format *const formats[], Text name) {
    while (*formats && !text_is(name, (*formats)->signature->name))
        formats++;
    return *formats;
}

const Format *format_for_steps(const Format *const formats[], const Format *format) {
    for (; *formats; formats++)
        if ((*formats)->gives_steps && have_one_name(*formats, format))
            return *formats;
    return NULL;
}
