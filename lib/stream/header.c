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

static void parse_names(Text line, Place place, Dict *columns, Buffer *plain) {
    dict_clear(columns);
    plain->count = 0;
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

void header_parse(Text line, Place place, Dict *columns, Buffer *plain) {
    parse_names(line, place, columns, plain);
    if (schema_recognise(columns) != KIND_OTHER)
        return;
    Buffer lowered = {0};
    Dict names = {0};
    buffer_set(&lowered, buffer_text(plain));
    for (size_t i = 0; i < lowered.count; i++)
        lowered.items[i] = (char)tolower((unsigned char)lowered.items[i]);
    Parts fields = parts_of(buffer_text(&lowered), '\t');
    for (Text field; parts_next(&fields, &field);)
        dict_intern(&names, field);
    if (schema_recognise(&names) != KIND_OTHER)
        parse_names(buffer_text(&lowered), place, columns, plain);
    dict_free(&names);
    ARRAY_FREE(lowered);
}

void reader_copy_header(const Reader *reader, Output *out, size_t *written) {
    if (*written != reader->changes + 1)
        output_header(out, buffer_text(&reader->header));
    *written = reader->changes + 1;
}
