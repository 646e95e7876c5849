#include "convert/format.h"

#include <ctype.h>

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

bool format_has_column(const Format *format, Text name) {
    return (format->columns && text_is_among(name, text_of(format->columns))) ||
           (format->is_heading && format->is_heading(name));
}

bool signature_marks(const Signature *signature, Text line) {
    if (!signature->marks)
        return false;
    Parts marks = parts_of(text_of(signature->marks), '\n');
    for (Text mark; parts_next(&marks, &mark);)
        if (text_has(line, mark))
            return true;
    return false;
}
