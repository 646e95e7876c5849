#include "stream/header.h"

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

bool header_repeats(const Reader *reader, Text line) {
    Parts fields = parts_of(line, '\t');
    size_t column = 0;
    for (Text field; parts_next(&fields, &field); column++)
        if (dict_find(&reader->columns, column_name(field)) != column)
            return false;
    return column == reader->width;
}

static void assume_header(Reader *reader, Text line, Buffer *header) {
    size_t width = text_count(line, '\t') + 1;
    Kind kind = schema_with_width(width);
    if (kind == KIND_OTHER)
        diag_fail(reader_place(reader),
                  "expected a header, or a record of 9, 25, 11 or 14 fields, found %zu fields in "
                  "'%.*s'; keep the header, and give a report to its converter first",
                  width, SHOWN(line));
    schema_add_header(header, kind);
}

static void name_columns(Reader *reader, Text header) {
    Parts fields = parts_of(header, '\t');
    for (Text field; parts_next(&fields, &field); reader->width++) {
        Text name = column_name(field);
        if (dict_intern(&reader->columns, name) != reader->width)
            diag_fail(reader_place(reader), "the header has column '%.*s' twice", SHOWN(name));
        if (reader->width)
            buffer_add_byte(&reader->header, '\t');
        buffer_add(&reader->header, name);
    }
}

static Cell *cell_named(const Reader *reader, const char *name) {
    size_t column = dict_find(&reader->columns, text_of(name));
    return &reader->cells[column == NOT_FOUND ? reader->width : column];
}

static void bind_cells(Reader *reader) {
    reader->cells = memory_allocate(reader->width + 1, sizeof(Cell));
    reader->cells[reader->width] = (Cell){TEXT("")};
    const Schema *schema = schema_of(reader->kind);
    for (size_t i = 0; i < schema->width; i++) {
        const Column *column = &schema->columns[i];
        Cell *cell = cell_named(reader, column->name);
        reader->known[i] = cell;
        if (reader_has(reader, cell) && (column->type != TYPE_TEXT || column->required))
            ARRAY_PUSH(reader->checks, (Check){cell, column});
    }
    reader->run = cell_named(reader, "run");
    reader->name = cell_named(reader, "name");
    reader->path = cell_named(reader, "path");
    if (!reader_has(reader, reader->path))
        reader->path = reader->name;
    reader->unit = cell_named(reader, "unit");
}

void header_bind(Reader *reader, Text line) {
    Buffer assumed = {0};
    reader->had_header = looks_like_header(line);
    if (!reader->had_header)
        assume_header(reader, line, &assumed);
    name_columns(reader, reader->had_header ? line : buffer_text(&assumed));
    assumed.count = 0;
    schema_add_header(&assumed, KIND_TIMER);
    reader->has_usual_timers = text_equal(buffer_text(&reader->header), buffer_text(&assumed));
    ARRAY_FREE(assumed);
    reader->kind = schema_recognise(&reader->columns);
    bind_cells(reader);
}
