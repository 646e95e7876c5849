#include <ctype.h>

#include "stream/reader.h"

static Text column_name(Text field) {
    return text_unquote(text_trim(field));
}

bool looks_like_header(Text line) {
    Parts fields = parts_of(line, '\t');
    for (Text field; parts_next(&fields, &field);)
        if (column_name(field).len == 0 || is_number(column_name(field)))
            return false;
    return text_has(line, TEXT("\t"));
}

bool header_repeats(const Dict *columns, Text line) {
    Parts fields = parts_of(line, '\t');
    size_t column = 0;
    for (Text field; parts_next(&fields, &field); column++)
        if (dict_find(columns, column_name(field)) != column)
            return false;
    return column == columns->keys.count;
}

static Text assume_header(Text line, Place place, Buffer *header) {
    size_t width = text_count(line, '\t') + 1;
    Kind kind = schema_with_width(width);
    if (kind == KIND_OTHER)
        diag_fail(place,
                  "expected a header, or a record of 9, 25, 11 or 14 fields, found %zu fields in "
                  "'%.*s'; keep the header, and give a report to its converter first",
                  width, SHOWN(line));
    schema_add_header(header, kind);
    return buffer_text(header);
}

void header_parse(Text line, Place place, Dict *columns, Buffer *plain) {
    Buffer assumed = {0};
    Parts fields =
        parts_of(looks_like_header(line) ? line : assume_header(line, place, &assumed), '\t');
    size_t width = 0;
    for (Text field; parts_next(&fields, &field); width++) {
        Text name = column_name(field);
        if (dict_intern(columns, name) != width)
            diag_fail(place, "the header has column '%.*s' twice", SHOWN(name));
        buffer_repeat(plain, '\t', width > 0);
        buffer_add(plain, name);
    }
    ARRAY_FREE(assumed);
}

void header_note_case(const Dict *columns, Place place) {
    Dict lowered = {0};
    Buffer name = {0};
    for (size_t i = 0; i < columns->keys.count; i++) {
        buffer_set(&name, columns->keys.items[i]);
        for (size_t k = 0; k < name.count; k++)
            name.items[k] = (char)tolower((unsigned char)name.items[k]);
        dict_intern(&lowered, buffer_text(&name));
    }
    if (schema_recognise(&lowered) != KIND_OTHER)
        diag_note(place, "these would be %s, but the header's names must be in lower case",
                  schema_of(schema_recognise(&lowered))->records);
    dict_free(&lowered);
    ARRAY_FREE(name);
}
