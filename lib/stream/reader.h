/* Reading a stream. */
#ifndef STREAM_READER_H
#define STREAM_READER_H

#include "base/input.h"
#include "base/output.h"
#include "base/remarks.h"
#include "stream/cell.h"
#include "stream/kinds.h"
#include "stream/name.h"

/* Reads a stream from several files as one, and checks every record against its kind. Columns are
 * bound by name at every header. A malformed record ends the tool with a message. */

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
    Dict columns;  /* the names that any header so far has had, in the order of their coming */
    size_t width;  /* their number */
    Buffer header; /* the last */
    Cell *cells;   /* by column, and empty if the last header lacks it; one more is always empty */
    ARRAY(Cell *) fields; /* those that the last header has, in its order */
    const Cell *facts[FACTS];
    const Cell *known[SCHEMA_COLUMNS_MAX]; /* by a checked kind's column enum */
    const Cell *run, *name, *path, *unit;  /* of any kind */
    Text line;
    size_t file;      /* which operand it is from */
    size_t segment;   /* goes up with each file and each repeated header */
    size_t headers;   /* how many have been read */
    size_t changes;   /* how many of them had other columns than the one before */
    bool needs_paths; /* set by the caller: a path must end in its name */
    Remarks *remarks; /* of the analyses that read it; after a refusal it gives no more records */

    Operands operands;
    Input input;
    bool had_header, line_waiting;
    bool is_in_order;      /* the fields are the first cells */
    bool has_usual_timers; /* their columns come first, in order */
    size_t most_columns;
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
    return cell != &reader->cells[reader->most_columns];
}

/* The cell of a column, or one that is always empty if no header so far has the column. */
static inline const Cell *reader_cell(const Reader *reader, Text name) {
    size_t column = reader_find(reader, name);
    return &reader->cells[column == NOT_FOUND ? reader->most_columns : column];
}

/* The present record's value of a fact, or UNKNOWN. */
static inline double reader_fact(const Reader *reader, Fact fact) {
    const Cell *cell = reader->facts[fact];
    return cell->text.len ? reader_number(reader, (size_t)(cell - reader->cells)) : UNKNOWN;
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
 * line that is no header stands for that of the kind which has its width. A known header may be in
 * capitals. */
void header_parse(Text line, Place place, Dict *columns, Buffer *plain);

/* Writes the last header, unless it is the one that `written` counts. It is for a tool that copies
 * records. */
void reader_copy_header(const Reader *reader, Output *out, size_t *written);

#endif
