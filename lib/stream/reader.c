#include "stream/reader.h"

#include "stream/usual_timer.h"

/* Lines and files */

static bool read_line(Reader *reader) {
    bool got = input_line(&reader->input, &reader->line);
    if (reader->input.failed)
        exit(STATUS_BAD_INPUT);
    if (got && input_find_hole(&reader->input, reader->line) != NOT_FOUND)
        diag_fail(reader_place(reader), "expected a record, found NUL bytes, as a file system "
                                        "leaves where a killed job never wrote");
    return got;
}

static bool is_blank_line(Text line) {
    return text_indent(line) == line.len;
}

static _Noreturn void refuse_untabbed(Place place, Text line) {
    bool csv = text_starts(line, TEXT("run,")) || text_starts(line, TEXT("run;")) ||
               text_starts(line, TEXT("\"run\""));
    diag_fail(place, "expected tab-separated fields, found '%.*s'; %s", SHOWN(line),
              csv ? "save the stream with tabs, not as CSV"
                  : "keep a stream's tabs, and give a report to its converter first");
}

/* Reads a file's first line that counts. Lines without a tab are a title if a header follows them;
 * before anything else they might be records that were cut. */
static void begin_file(Reader *reader) {
    Place title_place = NOWHERE;
    Buffer title = {0};
    bool got = false;
    while ((got = read_line(reader))) {
        if (is_blank_line(reader->line))
            continue;
        if (text_has(text_trim(reader->line), TEXT("\t")))
            break;
        if (!title_place.file) {
            title_place = reader_place(reader);
            buffer_set(&title, reader->line);
        }
    }
    if (title_place.file && !(got && looks_like_header(text_trim_end(reader->line))))
        refuse_untabbed(title_place, buffer_text(&title));
    ARRAY_FREE(title);
    if (title_place.file)
        diag_note(title_place, "skipping the text before the header");
    if (!got)
        diag_fail((Place){reader_place(reader).file, 1},
                  "expected a header or records, found empty input; did the step before fail?");
    reader->line_waiting = true;
    reader->segment++;
}

static void open_file(Reader *reader) {
    if (!input_open(&reader->input, reader->operands.names[reader->file]))
        exit(STATUS_BAD_INPUT);
    begin_file(reader);
}

static bool next_line(Reader *reader) {
    if (!reader->line_waiting && !read_line(reader)) {
        if (reader->file + 1 == reader->operands.count)
            return false;
        input_close(&reader->input);
        reader->file++;
        open_file(reader);
    }
    reader->line_waiting = false;
    return true;
}

/* Headers */

/* Cells must not move, so there is room from the start for the columns of later headers. */
enum { LATER_COLUMNS_MAX = 256 };

/* The cell of a column that the last header has, or else the one that is always empty. */
static Cell *cell_named(const Reader *reader, const Dict *names, const char *name) {
    size_t field = dict_find(names, text_of(name));
    return field == NOT_FOUND ? &reader->cells[reader->most_columns] : reader->fields.items[field];
}

static void bind_fields(Reader *reader, const Dict *names) {
    reader->fields.count = 0;
    reader->is_in_order = true;
    for (size_t i = 0; i < names->keys.count; i++) {
        size_t column = dict_intern(&reader->columns, names->keys.items[i]);
        if (column == reader->most_columns)
            diag_fail(reader_place(reader), "later headers add more than the limit of %d columns",
                      LATER_COLUMNS_MAX);
        ARRAY_PUSH(reader->fields, &reader->cells[column]);
        reader->is_in_order &= column == i;
    }
    reader->width = reader->columns.keys.count;
    for (size_t i = 0; i <= reader->most_columns; i++)
        reader->cells[i].text = TEXT("");
}

static void bind_cells(Reader *reader, const Dict *names) {
    bind_fields(reader, names);
    const Schema *schema = schema_of(reader->kind);
    reader->has_usual_timers = reader->kind == KIND_TIMER && reader->is_in_order;
    reader->checks.count = 0;
    for (size_t i = 0; kind_is_checked(reader->kind) && i < schema->width; i++) {
        const Column *column = &schema->columns[i];
        Cell *cell = cell_named(reader, names, column->name);
        if (reader->changes && column->required && reader_has(reader, reader->known[i]) &&
            !reader_has(reader, cell))
            diag_fail(reader_place(reader),
                      "this header lacks the column %s, which those before it have", column->name);
        reader->known[i] = cell;
        reader->has_usual_timers &= cell == &reader->cells[i];
        if (reader_has(reader, cell) && (column->type != TYPE_TEXT || column->required))
            ARRAY_PUSH(reader->checks, (Check){cell, column});
    }
    for (Fact fact = 0; fact < FACTS; fact++)
        reader->facts[fact] = cell_named(reader, names, fact_name(fact));
    reader->run = cell_named(reader, names, "run");
    reader->name = cell_named(reader, names, "name");
    reader->path = cell_named(reader, names, "path");
    if (!reader_has(reader, reader->path))
        reader->path = reader->name;
    reader->unit = cell_named(reader, names, "unit");
}

static void take_first_header(Reader *reader) {
    Dict names = {0};
    reader->had_header = looks_like_header(text_trim_end(reader->line));
    if (reader->had_header)
        reader->line = text_trim_end(reader->line);
    header_parse(reader->line, reader_place(reader), &names, &reader->header);
    reader->kind = schema_recognise(&names);
    reader->most_columns = names.keys.count + LATER_COLUMNS_MAX;
    reader->cells = memory_allocate(reader->most_columns + 1, sizeof(Cell));
    bind_cells(reader, &names);
    dict_free(&names);
    /* A header without its LF may have lost columns, and with them its kind. */
    if (reader->had_header && reader->input.unfinished && !kind_is_checked(reader->kind))
        diag_fail(reader_place(reader), "the input was cut in its header");
}

/* Whether the line is a header. One of plain records is known only by being the first again. */
static bool take_later_header(Reader *reader) {
    Text line = text_trim_end(reader->line);
    if (!looks_like_header(line))
        return false;
    Dict names = {0};
    Buffer plain = {0};
    header_parse(line, reader_place(reader), &names, &plain);
    Kind kind = schema_recognise(&names);
    if (!text_equal(buffer_text(&plain), buffer_text(&reader->header))) {
        if (kind != reader->kind || kind == KIND_OTHER)
            diag_fail(reader_place(reader),
                      "expected a record or a header of %s, found a different header, '%.*s'; a "
                      "stream holds one kind of record",
                      schema_of(reader->kind)->records, SHOWN(line));
        reader->changes++;
        buffer_set(&reader->header, buffer_text(&plain));
        bind_cells(reader, &names);
    }
    dict_free(&names);
    ARRAY_FREE(plain);
    reader->segment += reader->had_header;
    reader->headers++;
    return true;
}

void reader_open(Reader *reader, Operands operands, Remarks *remarks) {
    *reader = (Reader){.operands = operands, .remarks = remarks};
    open_file(reader);
    take_first_header(reader);
}

void reader_adopt(Reader *reader, Operands operands, const char *name, OpenedFile first,
                  Remarks *remarks) {
    *reader = (Reader){.operands = operands, .remarks = remarks};
    input_adopt(&reader->input, name, &first);
    begin_file(reader);
    take_first_header(reader);
}

void reader_close(Reader *reader) {
    input_close(&reader->input);
    input_free(&reader->input);
    dict_free(&reader->columns);
    free(reader->cells);
    ARRAY_FREE(reader->fields);
    ARRAY_FREE(reader->header);
    ARRAY_FREE(reader->checks);
    ARRAY_FREE(reader->unquoted);
    ARRAY_FREE(reader->first_unit);
}

/* Fields */

/* False if the line has another width, or a quote, which the stream's own text never holds. */
static inline bool split_plain(Reader *reader) {
    Text line = reader->line;
    Cell *cell = reader->cells;
    const Cell *last = cell + reader->fields.count - 1;
    const char *start = line.at;
    for (size_t offset = 0; offset < line.len; offset += SCAN_BLOCK) {
        uint64_t marks =
            SCAN_ALL(scan_either, line.at + offset, '\t', '"') & scan_within(line.len - offset);
        for (; marks; marks &= marks - 1) {
            const char *mark = line.at + offset + scan_first(marks);
            if (cell == last || *mark != '\t')
                return false;
            (cell++)->text = text_between(start, mark);
            start = mark + 1;
        }
    }
    cell->text = text_between(start, text_end(line));
    return cell == last;
}

/* Whether a record with so few fields is whole. Appended columns are often empty, and an editor
 * trims their tabs; --no-header leaves them out. */
static bool lacks_only_appended(const Reader *reader, size_t count) {
    if (reader->input.unfinished || (reader->kind != KIND_TIMER && reader->kind != KIND_SUMMARY))
        return false;
    for (size_t i = count; i < reader->fields.count; i++)
        if (schema_find(reader->kind,
                        reader->columns.keys.items[reader->fields.items[i] - reader->cells]) !=
            NOT_FOUND)
            return false;
    return true;
}

/* Splits a line whose fields a spreadsheet may have quoted, and makes it the line without them. */
static bool split_quoted(Reader *reader) {
    size_t count = text_count(reader->line, '\t') + 1;
    if (count > reader->fields.count ||
        (count < reader->fields.count && !lacks_only_appended(reader, count)))
        return false;
    char *start = buffer_room(&reader->unquoted, reader->line.len + reader->fields.count);
    char *out = start;
    Parts fields = parts_of(reader->line, '\t');
    for (size_t i = 0; i < reader->fields.count; i++) {
        Text field = TEXT("");
        parts_next(&fields, &field);
        reader->fields.items[i]->text = (Text){out, text_unquote(field).len};
        out = put_text(out, text_unquote(field));
        *out++ = '\t';
    }
    reader->line = text_between(start, out - 1);
    return true;
}

static inline bool fits(const Cell *cell, const Column *column) {
    Padded text = cell_padded(cell);
    if (cell->text.len == 0 || column->type == TYPE_TEXT)
        return cell->text.len || !column->required;
    if (column->type == TYPE_REAL)
        return padded_is_number(text);
    uint64_t count = 0;
    Index index = 0;
    return column->type == TYPE_COUNT ? padded_parse_count(text, &count)
                                      : padded_parse_index(text, &index);
}

/* The check that fails, if any. */
static inline const Check *check_cells(Reader *reader) {
    for (size_t i = 0; i < reader->checks.count; i++)
        if (!fits(reader->checks.items[i].cell, reader->checks.items[i].column))
            return &reader->checks.items[i];
    return NULL;
}

/* Errors */

static _Noreturn void refuse_width(const Reader *reader) {
    size_t width = text_count(reader->line, '\t') + 1;
    const char *cause = "the record was cut, or lost its trailing tabs";
    if (reader->input.unfinished)
        cause = "the input was cut";
    else if (width == 1)
        cause = "the record was cut, or this is other text, which a stream cannot hold";
    else if (width > reader->fields.count)
        cause = "two records have run together, or a field was added";
    diag_fail(reader_place(reader), "expected %zu fields, found %zu in '%.*s'; %s",
              reader->fields.count, width, SHOWN(reader->line), cause);
}

static _Noreturn void refuse_cell(const Reader *reader, Text column, Type type, Text found) {
    static const char *const expected[] = {[TYPE_TEXT] = "text",
                                           [TYPE_INDEX] = "a whole number from 0 to 2^31-1",
                                           [TYPE_COUNT] = "a whole number from 0 to 2^64-1",
                                           [TYPE_REAL] = "a number"};
    const char *guess =
        reader->had_header ? "" : "; the stream has no header, so its kind was guessed";
    bool comma = found.len && is_digit(found.at[0]) && text_has(found, TEXT(","));
    diag_fail(reader_place(reader), "expected %s in column %.*s, found '%.*s'%s", expected[type],
              SHOWN(column), SHOWN(found),
              comma ? "; write numbers with a decimal point and no commas" : guess);
}

/* Records */

static void check_unfinished(const Reader *reader) {
    const Cell *last = ARRAY_LAST(reader->fields);
    bool whole = true;
    if (last == reader->path && reader_has(reader, reader->name))
        whole = path_ends_in(last->text, reader->name->text);
    else if (last == reader->unit && reader->has_first_unit)
        whole = text_equal(last->text, buffer_text(&reader->first_unit));
    else if (last == reader->unit)
        whole = text_is(last->text, "tick") || !text_starts(TEXT("tick"), last->text) ||
                last->text.len == 0;
    if (!whole)
        diag_fail(reader_place(reader), "the input was cut: its last record ends in '%.*s'",
                  SHOWN(last->text));
    input_note_unfinished(&reader->input);
}

static void check_unit(Reader *reader) {
    Text unit = reader->unit->text;
    if (!reader->has_first_unit)
        buffer_set(&reader->first_unit, unit);
    reader->has_first_unit = true;
    Text first = buffer_text(&reader->first_unit);
    if (!text_equal(unit, first))
        diag_fail(reader_place(reader),
                  "mixed units: expected '%.*s' as before, found '%.*s'; convert all the logs "
                  "with --hz, or none",
                  SHOWN(first), SHOWN(unit));
}

static inline void check_record(Reader *reader) {
    if (reader->input.unfinished)
        check_unfinished(reader);
    if (reader->kind == KIND_REQUEST || reader->kind == KIND_MESSAGE)
        check_unit(reader);
    Text path = reader->path->text;
    if (path.len >= DEPTH_MAX && path_depth(path) > DEPTH_MAX)
        diag_fail(reader_place(reader), DEPTH_MESSAGE);
    if (reader->needs_paths && !path_ends_in(path, reader_name(reader)))
        diag_fail(reader_place(reader), "expected a path that ends in '%.*s', found '%.*s'",
                  SHOWN(reader_name(reader)), SHOWN(path));
}

/* Takes the lines that are not plain records. True if this one is a record after all. */
static bool accept_unusual(Reader *reader) {
    if (is_blank_line(reader->line))
        return false;
    /* A spreadsheet pads every row to its widest. */
    for (size_t fields = text_count(reader->line, '\t') + 1;
         fields > reader->fields.count && text_drop_suffix(&reader->line, TEXT("\t"));)
        fields--;
    reader->unquoted.count = 0;
    bool split = split_quoted(reader);
    const Check *failed = split ? check_cells(reader) : NULL;
    /* Plain records may be all text. */
    Text first = text_unquote(text_trim(text_part(reader->line, '\t', 0)));
    bool starts_as_header = text_is(first, "run") ||
                            text_equal(first, text_part(buffer_text(&reader->header), '\t', 0));
    if ((!split || failed || starts_as_header || reader->headers == 0) && first.len &&
        take_later_header(reader))
        return false;
    if (!split)
        refuse_width(reader);
    if (failed)
        refuse_cell(reader, text_of(failed->column->name), failed->column->type,
                    failed->cell->text);
    return true;
}

bool reader_next(Reader *reader) {
    if (has_refused(reader->remarks))
        return false;
    if (reader->has_usual_timers && reader->fields.count == TIMER_COLUMNS &&
        !reader->line_waiting &&
        split_usual_timer(input_ahead(&reader->input), reader->cells, reader->needs_paths)) {
        reader->line = text_between(reader->run->text.at, text_end(reader->path->text));
        input_skip_ahead(&reader->input, text_end(reader->line) + 1, 1);
        return true;
    }
    while (next_line(reader)) {
        /* Without typed columns, a header would pass for a record. */
        bool plain = kind_is_checked(reader->kind) && reader->is_in_order && split_plain(reader) &&
                     !check_cells(reader);
        if (plain || accept_unusual(reader)) {
            check_record(reader);
            return true;
        }
    }
    return false;
}

/* Columns */

size_t reader_find(const Reader *reader, Text name) {
    size_t column = dict_find(&reader->columns, name);
    if (column != NOT_FOUND)
        return column;
    Buffer encoded = {0};
    column = dict_find(&reader->columns, name_encode(&encoded, name));
    ARRAY_FREE(encoded);
    return column;
}

size_t reader_require(const Reader *reader, Text name) {
    size_t column = reader_find(reader, name);
    if (column != NOT_FOUND)
        return column;
    Buffer list = {0};
    for (size_t i = 0; i < reader->width; i++)
        buffer_format(&list, " %.*s", SHOWN(reader->columns.keys.items[i]));
    diag_fail(reader_place(reader), "there is no column '%.*s'; the columns are%s", SHOWN(name),
              buffer_string(&list));
}

void reader_require_kind(const Reader *reader, Kind kind, Kind other_kind, const char *advice) {
    if (reader->kind != kind && reader->kind != other_kind)
        diag_fail(reader_place(reader), "expected %s%s%s, found %s; %s", schema_of(kind)->records,
                  kind == other_kind ? "" : " or ",
                  kind == other_kind ? "" : schema_of(other_kind)->records,
                  schema_of(reader->kind)->records, advice);
}

Text reader_whole_path(const Reader *reader) {
    Text path = reader->path->text;
    if (text_starts(path, TEXT(";")) || text_ends(path, TEXT(";")) || text_has(path, TEXT(";;")))
        diag_fail(reader_place(reader),
                  "expected names between the semicolons, found '%.*s'; the empty name is %%00",
                  SHOWN(path));
    return path;
}

double reader_number(const Reader *reader, size_t column) {
    Text text = reader->cells[column].text;
    double value = UNKNOWN;
    if (text.len && !padded_parse(cell_padded(&reader->cells[column]), &value))
        refuse_cell(reader, reader->columns.keys.items[column], TYPE_REAL, text);
    return value;
}
