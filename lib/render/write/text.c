#include "base/display.h"
#include "render/write/view.h"
#include "render/write/wording.h"

/* Optional columns make way until names have this much room, and no name gets less than the least.
 */
enum { NAME_ROOM = 40, LEAST_ROOM = 12 };

/* Lines */

void text_write_lines(Output *out, Text lines, size_t width) {
    Parts parts = parts_of(lines, '\n');
    for (Text line; parts_next(&parts, &line) && (line.len || !parts.done);) {
        size_t room = width == 0 && text_ends(line, TEXT(".")) ? TEXT_WIDTH : width;
        while (room && display_width(line) > room && line.at[0] != ' ')
            output_line(out, take_line(&line, room));
        output_line(out, line);
    }
}

/* Widths, where 0 stands for a column that is left out */

static size_t natural_width(const Table *table, size_t rows, size_t column) {
    size_t width = 0;
    for (size_t row = 1; row <= rows; row++)
        if (display_width(table_text(table, row, column)) > width)
            width = display_width(table_text(table, row, column));
    size_t heading = display_width(table_text(table, 0, column));
    return width && heading > width ? heading : width;
}

static size_t gap_before(const Table *table, size_t column) {
    return table->columns.items[column].alignment == ALIGN_ATTACHED ? 1 : 2;
}

/* The table's width if no left-aligned column were wider than `room`. */
static size_t total_width(const Table *table, const size_t widths[], size_t room) {
    size_t total = 0;
    for (size_t column = 0; column < table->columns.count; column++) {
        bool shortened =
            table->columns.items[column].alignment == ALIGN_LEFT && widths[column] > room;
        if (widths[column])
            total += (total ? gap_before(table, column) : 0) + (shortened ? room : widths[column]);
    }
    return total;
}

static bool drop_a_column(const Table *table, size_t widths[]) {
    const TableColumn *columns = table->columns.items;
    size_t first = NOT_FOUND;
    for (size_t column = 0; column < table->columns.count; column++)
        if (widths[column] && columns[column].drop_order &&
            (first == NOT_FOUND || columns[column].drop_order < columns[first].drop_order))
            first = column;
    if (first == NOT_FOUND)
        return false;
    do
        widths[first++] = 0;
    while (first < table->columns.count && columns[first].alignment == ALIGN_ATTACHED);
    return true;
}

static void fit_widths(const Table *table, size_t widths[], size_t width) {
    while (total_width(table, widths, NAME_ROOM) > width && drop_a_column(table, widths))
        ;
    size_t room = width;
    while (room > LEAST_ROOM && total_width(table, widths, room) > width)
        room--;
    for (size_t column = 0; column < table->columns.count; column++)
        if (table->columns.items[column].alignment == ALIGN_LEFT && widths[column] > room)
            widths[column] = room;
}

/* Rows */

/* Blanks are held back until text follows, so that no line ends in them. */
static void write_row(Output *out, const Table *table, const size_t widths[], size_t row) {
    size_t blanks = 0;
    bool started = false;
    for (size_t column = 0; column < table->columns.count; column++) {
        if (widths[column] == 0)
            continue;
        bool right = table->columns.items[column].alignment == ALIGN_RIGHT;
        Text text = table_text(table, row, column);
        blanks += (started ? gap_before(table, column) : 0) +
                  (right ? widths[column] - display_width(text) : 0);
        started = true;
        size_t shown = 0;
        if (text.len) {
            buffer_repeat(&out->text, ' ', blanks);
            blanks = 0;
            size_t start = out->text.count;
            say_shortened(&out->text, text, widths[column]);
            shown = display_width(text_from(buffer_text(&out->text), start));
        }
        blanks += right ? 0 : widths[column] - shown;
    }
    output_end_line(out);
}

void text_write_rows(Output *out, const Table *table, size_t rows, size_t width) {
    size_t *widths = memory_allocate(table->columns.count, sizeof *widths);
    for (size_t column = 0; column < table->columns.count; column++)
        widths[column] = natural_width(table, rows, column);
    if (width)
        fit_widths(table, widths, width);
    for (size_t row = 0; rows && row <= rows; row++)
        write_row(out, table, widths, row);
    free(widths);
}
