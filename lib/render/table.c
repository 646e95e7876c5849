#include "render/table.h"

#include "base/display.h"
#include "base/output.h"
#include "stream/name.h"

Buffer *table_cell(Table *table) {
    ARRAY_PUSH(table->starts, table->text.count);
    return &table->text;
}

Buffer *table_column(Table *table, const char *heading, Alignment alignment) {
    ARRAY_PUSH(table->columns, alignment);
    buffer_add(table_cell(table), text_of(heading));
    return &table->text;
}

void table_number(Table *table, double value, int places) {
    print_fixed(table_cell(table), value, places);
}

void table_skip_to_last(Table *table, size_t cells) {
    while (table->starts.count % table->columns.count != table->columns.count - cells)
        table_cell(table);
}

static Text cell_text(const Table *table, size_t cell) {
    size_t end = cell + 1 < table->starts.count ? table->starts.items[cell + 1] : table->text.count;
    return text_from(text_head(buffer_text(&table->text), end), table->starts.items[cell]);
}

/* 0 for a column that is left out. */
static size_t column_width(const Table *table, size_t column) {
    size_t width = 0;
    for (size_t cell = column + table->columns.count; cell < table->starts.count;
         cell += table->columns.count)
        if (display_width(cell_text(table, cell)) > width)
            width = display_width(cell_text(table, cell));
    size_t heading = display_width(cell_text(table, column));
    return width && heading > width ? heading : width;
}

/* Blanks are held back until text follows, so that no line ends in them. */
static void write_row(const Table *table, const size_t widths[], size_t first_cell) {
    size_t blanks = 0;
    bool started = false;
    for (size_t column = 0; column < table->columns.count; column++) {
        if (widths[column] == 0)
            continue;
        Alignment alignment = table->columns.items[column];
        Text text = cell_text(table, first_cell + column);
        size_t padding = widths[column] - display_width(text);
        if (started)
            blanks += alignment == ALIGN_ATTACHED ? 1 : 2;
        started = true;
        blanks += alignment == ALIGN_RIGHT ? padding : 0;
        if (text.len) {
            buffer_repeat(output_buffer(), ' ', blanks);
            buffer_add(output_buffer(), text);
            blanks = 0;
        }
        blanks += alignment == ALIGN_RIGHT ? 0 : padding;
    }
    output_end_line();
}

void table_write(Table *table) {
    size_t columns = table->columns.count;
    size_t *widths = memory_allocate(columns, sizeof *widths);
    for (size_t column = 0; column < columns; column++)
        widths[column] = column_width(table, column);
    for (size_t cell = 0; table->starts.count > columns && cell < table->starts.count;
         cell += columns)
        write_row(table, widths, cell);
    free(widths);
    ARRAY_FREE(table->columns);
    ARRAY_FREE(table->starts);
    ARRAY_FREE(table->text);
}

int places_for(double largest, bool seconds) {
    int places = 3;
    for (; largest > 0 && largest < 0.1 && places < COMPUTED_PLACES; largest *= 10)
        places++;
    for (; largest >= (seconds ? 1e4 : 10) && places > 0; largest /= 10)
        places--;
    return places;
}

void write_metric(Text metric) {
    if (text_is(metric, "self_s"))
        buffer_add(output_buffer(), TEXT("self seconds"));
    else if (text_is(metric, "incl_s"))
        buffer_add(output_buffer(), TEXT("inclusive seconds"));
    else
        name_display(output_buffer(), metric);
}

void write_run_size(Text label, double ranks, double threads) {
    Buffer *out = output_buffer();
    name_display(out, label);
    if (is_known(ranks))
        buffer_format(out, ": %.0f rank%s", ranks, ranks == 1 ? "" : "s");
    if (is_known(ranks) && threads > 1)
        buffer_format(out, " x %.0f threads", threads);
}

void write_seconds(const char *before, double seconds) {
    if (is_known(seconds))
        buffer_format(output_buffer(), "%s%.*f s", before, places_for(seconds, true), seconds);
}

void write_separator(void) {
    static bool any_table;
    if (any_table)
        output_end_line();
    any_table = true;
}
