#include "render/write/view.h"

#include "render/write/wording.h"

void view_add_more(Buffer *lines, size_t rows_left_out) {
    say(lines, "%s; --table shows all.\n", COUNTED(rows_left_out, "more row"));
}

static void write_text(View *view, Table *table) {
    size_t width = table->keeps_width && view->form != FORM_SCREEN ? 0 : TEXT_WIDTH;
    size_t rows = table_rows(table);
    Buffer more = {0};
    if (view->form == FORM_SCREEN && view->screen_rows && rows > view->screen_rows) {
        view_add_more(&more, rows - view->screen_rows);
        rows = view->screen_rows;
    }
    if (view->tables)
        output_end_line(view->out);
    text_write_lines(view->out, buffer_text(&table->opening), width);
    text_write_rows(view->out, table, rows, width);
    text_write_lines(view->out, buffer_text(&more), width);
    text_write_lines(view->out, buffer_text(&table->closing), width);
    ARRAY_FREE(more);
}

void view_write(View *view, Table table) {
    if (view->form == FORM_MARKDOWN) {
        markdown_write_lines(view->out, buffer_text(&table.opening));
        markdown_write_rows(view->out, &table);
        markdown_write_lines(view->out, buffer_text(&table.closing));
    } else {
        write_text(view, &table);
    }
    view->tables++;
    table_free(&table);
}
