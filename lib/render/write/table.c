#include "render/write/table.h"

#include "base/print.h"
#include "render/write/wording.h"

enum { CALLERS_SHOWN = 2 };

Buffer *table_cell(Table *table) {
    ARRAY_PUSH(table->starts, table->text.count);
    return &table->text;
}

Buffer *table_column(Table *table, const char *heading, Alignment alignment) {
    ARRAY_PUSH(table->columns, (TableColumn){alignment, 0});
    buffer_add(table_cell(table), text_of(heading));
    return &table->text;
}

void table_columns(Table *table, const char *headings) {
    Parts parts = parts_of(text_of(headings), '|');
    for (Text heading; parts_next(&parts, &heading);) {
        Alignment alignment = ALIGN_RIGHT;
        if (text_skip(&heading, TEXT("<")))
            alignment = ALIGN_LEFT;
        else if (text_skip(&heading, TEXT("+")))
            alignment = ALIGN_ATTACHED;
        buffer_add(table_column(table, "", alignment), heading);
    }
}

void table_optional_column(Table *table, const char *heading, unsigned drop_order) {
    table_column(table, heading, ALIGN_RIGHT);
    ARRAY_LAST(table->columns).drop_order = drop_order;
}

void table_number(Table *table, double value, int places) {
    print_fixed(table_cell(table), value, places);
}

void table_region(Table *table, Text path) {
    Buffer *cell = table_cell(table);
    name_display(cell, path_pop(&path));
    for (size_t shown = 0; path.len && shown < CALLERS_SHOWN; shown++) {
        buffer_add(cell, shown ? TEXT(" < ") : TEXT("  < "));
        name_display(cell, path_pop(&path));
    }
    if (path.len)
        say(cell, " < ...");
}

Buffer *table_last_cell(Table *table) {
    while ((table->starts.count + 1) % table->columns.count != 0)
        table_cell(table);
    return table_cell(table);
}

size_t table_rows(const Table *table) {
    return table->columns.count ? table->starts.count / table->columns.count - 1 : 0;
}

void table_keep_first_rows(Table *table, size_t rows) {
    if (rows >= table_rows(table))
        return;
    size_t cells = (rows + 1) * table->columns.count;
    table->text.count = table->starts.items[cells];
    table->starts.count = cells;
}

Text table_text(const Table *table, size_t row, size_t column) {
    size_t cell = row * table->columns.count + column;
    size_t end = cell + 1 < table->starts.count ? table->starts.items[cell + 1] : table->text.count;
    return text_from(text_head(buffer_text(&table->text), end), table->starts.items[cell]);
}

bool table_column_is_empty(const Table *table, size_t column) {
    for (size_t row = 1; row <= table_rows(table); row++)
        if (table_text(table, row, column).len)
            return false;
    return true;
}

void table_free(Table *table) {
    ARRAY_FREE(table->opening);
    ARRAY_FREE(table->closing);
    ARRAY_FREE(table->columns);
    ARRAY_FREE(table->starts);
    ARRAY_FREE(table->text);
}
