#include "render/write/view.h"
#include "render/write/wording.h"

/* Links such as www.example.org and https://example.org need no markup, so they are broken up too.
 */
static bool is_special(Text text, size_t at) {
    char byte = text.at[at];
    Text before = text_head(text, at);
    if (byte == '.')
        return text_ends(before, TEXT("www"));
    if (byte == ':')
        return at + 1 < text.len && text.at[at + 1] != ' ';
    return byte && strchr("\\`*_[]<>|&~$#@", byte);
}

void markdown_add_text(Buffer *out, Text text) {
    for (size_t i = 0; i < text.len; i++) {
        buffer_repeat(out, '\\', is_special(text, i));
        buffer_add_byte(out, text.at[i]);
    }
}

/* At the start of a line, "- ", "+ " and "1. " would begin a list, and dashes alone draw a rule. */
static void write_paragraph(Output *out, Text line) {
    Text rest = line;
    Text digits = text_take_digits(&rest);
    bool numbered =
        digits.len && rest.len && strchr(".)", rest.at[0]) && !(rest.len > 1 && rest.at[1] != ' ');
    buffer_add(&out->text, digits);
    buffer_repeat(&out->text, '\\', numbered || strchr("-+=", line.at[0]));
    markdown_add_text(&out->text, rest);
    output_end_line(out);
}

void markdown_write_lines(Output *out, Text lines) {
    Parts parts = parts_of(lines, '\n');
    for (Text line; parts_next(&parts, &line);) {
        if (text_trim(line).len == 0)
            continue;
        bool is_code = text_starts(line, TEXT(" "));
        if (is_code) {
            buffer_repeat(&out->text, ' ', 4);
            output_line(out, text_from(line, 1 + text_starts(line, TEXT("  "))));
        } else {
            write_paragraph(out, line);
        }
        if (!is_code || !text_starts(parts.rest, TEXT(" ")))
            output_end_line(out);
    }
}

/* A cell's blanks would collapse, and with them the indentation of a tree. */
static void add_cell(Buffer *out, Text text) {
    buffer_add_byte(out, ' ');
    while (text_skip(&text, TEXT(" ")))
        say(out, "&nbsp;");
    markdown_add_text(out, text);
    say(out, " |");
}

static void write_rule(Output *out, const Table *table, const bool shown[]) {
    buffer_add_byte(&out->text, '|');
    for (size_t column = 0; column < table->columns.count; column++)
        if (shown[column])
            buffer_add(&out->text, table->columns.items[column].alignment == ALIGN_RIGHT
                                       ? TEXT(" ---: |")
                                       : TEXT(" :--- |"));
    output_end_line(out);
}

void markdown_write_rows(Output *out, const Table *table) {
    if (table_rows(table) == 0)
        return;
    bool *shown = memory_allocate(table->columns.count, sizeof *shown);
    for (size_t column = 0; column < table->columns.count; column++)
        shown[column] = !table_column_is_empty(table, column);
    for (size_t row = 0; row <= table_rows(table); row++) {
        buffer_add_byte(&out->text, '|');
        for (size_t column = 0; column < table->columns.count; column++)
            if (shown[column])
                add_cell(&out->text, table_text(table, row, column));
        output_end_line(out);
        if (row == 0)
            write_rule(out, table, shown);
    }
    output_end_line(out);
    free(shown);
}
