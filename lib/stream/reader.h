/* Reading a stream. */
#ifndef STREAM_READER_H
#define STREAM_READER_H

#include "base/input.h"
#include "base/padded_number.h"
#include "base/remarks.h"
#include "base/sum.h"
#include "stream/kinds.h"
#include "stream/name.h"

/* A field of the record that a Reader is at. */

/* The text lies in the reader's block, and so is padded. */
typedef struct {
    Text text;
} Cell;

static inline Padded cell_padded(const Cell *cell) {
    return (Padded){cell->text};
}

/* The rest are for a checked kind's own columns, whose fields are known to be sound. */

static inline double cell_real(const Cell *cell) {
    double value = UNKNOWN;
    if (cell->text.len)
        padded_parse(cell_padded(cell), &value);
    return value;
}

static inline Count cell_count(const Cell *cell) {
    Count count = {0, cell->text.len == 0};
    if (cell->text.len)
        padded_parse_count(cell_padded(cell), &count.value);
    return count;
}

static inline Index cell_index(const Cell *cell) {
    if (cell->text.len == 1)
        return cell->text.at[0] - '0';
    return cell->text.len ? (Index)cell_count(cell).value : NO_INDEX;
}

/* Reads a stream from several files as one, and checks every record against its kind. A malformed
 * record ends the tool with a message. */

typedef struct {
    char *const *names;
    size_t count;
} Operands;

typedef struct {
    Cell *cell;
    const Column *column;
} Check;

typedef struct {
    Kind kind;
    Dict columns; /* their names, in order */
    Buffer header;
    size_t width;
    Cell *cells; /* a last one, always empty, stands for missing columns */
    const Cell *known[SCHEMA_COLUMNS_MAX]; /* by a checked kind's column enum */
    const Cell *run, *name, *path, *unit;  /* of any kind */
    Text line;
    size_t file;      /* which operand it is from */
    size_t segment;   /* goes up with each file and each repeated header */
    size_t headers;   /* how many have been read */
    bool needs_paths; /* set by the caller: a path must end in its name */
    Remarks *remarks; /* of the analyses that read it; after a refusal it gives no more records */

    Operands operands;
    Input input;
    bool had_header, line_waiting;
    bool has_usual_timers; /* their columns come first, in order */
    ARRAY(Check) checks;
    Buffer unquoted, first_unit;
    bool has_first_unit;
} Reader;

/* Reads as far as the header, or the first record of a stream without one. */
void reader_open(Reader *reader, Operands operands, Remarks *remarks);

/* The same if the caller has opened the first operand, to look at it. Messages call it `name`. The
 * reader takes over the file and its block. */
void reader_adopt(Reader *reader, Operands operands, const char *name, OpenedFile first,
                  Remarks *remarks);

bool reader_next(Reader *reader);
void reader_close(Reader *reader);

static inline Place reader_place(const Reader *reader) {
    return reader->input.place;
}

/* These speak of the record that the reader is at. */
#define reader_refuse(reader, ...) refuse((reader)->remarks, reader_place(reader), __VA_ARGS__)
#define reader_note(reader, ...) add_note((reader)->remarks, reader_place(reader), __VA_ARGS__)

/* The index of a column, named as it is in the header or decoded, or NOT_FOUND. */
size_t reader_find(const Reader *reader, Text name);

/* The same, or an error that lists the columns. */
size_t reader_require(const Reader *reader, Text name);

/* An error, with the advice, unless the stream is of one of the two kinds. */
void reader_require_kind(const Reader *reader, Kind kind, Kind other_kind, const char *advice);

/* The record's path, for a tool that makes a record of each name in it. None may be empty. */
Text reader_whole_path(const Reader *reader);

/* The number in any column: UNKNOWN if it is empty, and an error if it holds text. */
double reader_number(const Reader *reader, size_t column);

static inline bool reader_has(const Reader *reader, const Cell *cell) {
    return cell != &reader->cells[reader->width];
}

/* The cell of a column, or one that is always empty if the stream lacks the column. */
static inline const Cell *reader_cell(const Reader *reader, Text name) {
    size_t column = reader_find(reader, name);
    return &reader->cells[column == NOT_FOUND ? reader->width : column];
}

static inline Text reader_name(const Reader *reader) {
    return reader->name->text.len ? reader->name->text : path_name(reader->path->text);
}

static inline Padded reader_padded_name(const Reader *reader) {
    return (Padded){reader_name(reader)};
}

/* A stream's columns, as its first line names them */

/* Every kind's records hold a number or an empty field, and no header does. */
bool looks_like_header(Text line);

/* Interns the columns' names in their order, and makes `plain` the header without any quotes. A
 * line that is no header stands for that of the kind which has its width. */
void header_parse(Text line, Place place, Dict *columns, Buffer *plain);

/* Notes if the columns would be those of a known kind, were their names in lower case. */
void header_note_case(const Dict *columns, Place place);

/* Whether the line names these columns, quoted or not. */
bool header_repeats(const Dict *columns, Text line);

#endif
