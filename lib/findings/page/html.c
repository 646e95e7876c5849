#include "findings/page/html.h"

enum { NAME_BYTES_MAX = 200, CELL_BYTES_MAX = 400 };

static const char *const entities[] = {
    ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;"};

/* Escapes as much of the text as fits, in whole characters, and marks a cut. */
static void add_at_most(Buffer *out, Text text, size_t room) {
    size_t start = out->count;
    size_t i = 0;
    for (; i < text.len; i++) {
        char byte = text.at[i];
        bool continues_character = ((unsigned char)byte & 0xc0) == 0x80;
        if (out->count - start >= room && (!continues_character || out->count - start - room > 3))
            break;
        const char *entity =
            (unsigned char)byte < COUNT_OF(entities) ? entities[(unsigned char)byte] : NULL;
        buffer_add(out, entity ? text_of(entity) : (Text){&text.at[i], 1});
    }
    if (i < text.len)
        say(out, "...");
}

void html_add_text(Buffer *out, Text text) {
    add_at_most(out, text, SIZE_MAX);
}

Phrase html_name(Text path) {
    Buffer html = {0};
    add_at_most(&html, text_of(NAME(path)), NAME_BYTES_MAX);
    Phrase name = phrase("%s", buffer_string(&html));
    ARRAY_FREE(html);
    return name;
}

/* Copies HTML that has no tags, and lets its long words break after a colon or a slash. */
static void add_with_breaks(Buffer *out, Text html) {
    enum { LONG_WORD = 28 };
    Parts words = parts_of(html, ' ');
    for (Text word; parts_next(&words, &word); buffer_repeat(out, ' ', !words.done)) {
        for (size_t i = 0; i < word.len; i++) {
            buffer_add_byte(out, word.at[i]);
            if (word.len > LONG_WORD && i + 1 < word.len && word.at[i + 1] != ':' &&
                (word.at[i] == ':' || word.at[i] == '/'))
                say(out, "<wbr>");
        }
    }
}

void html_add_breaking_name(Buffer *out, Text path) {
    add_with_breaks(out, text_of(HTML_NAME(path)));
}

void html_add_coverage(Buffer *out, double ranks, double all) {
    if (ranks < all)
        say(out, " <small>on %s</small>", COUNTED(ranks, "rank"));
}

void html_add_element(Buffer *out, const char *tag, Text text) {
    if (text.len == 0)
        return;
    Buffer html = {0};
    html_add_text(&html, text);
    say(out, "<%s>", tag);
    add_with_breaks(out, buffer_text(&html));
    ARRAY_FREE(html);
    say(out, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

void html_add_command(Buffer *out, Text command) {
    if (command.len == 0)
        return;
    say(out, "<pre tabindex=\"0\">");
    html_add_text(out, command);
    say(out, "</pre>\n");
}

/* Tables */

static bool is_name_column(const Table *table, size_t column) {
    bool is_last = column + 1 == table->columns.count;
    return table->columns.items[column].alignment == ALIGN_LEFT &&
           (is_last || text_is(table_text(table, 0, column), "name"));
}

/* On a narrow screen a wide table loses its headings, and each cell then shows its own. */
static void add_cell(Buffer *out, const Table *table, size_t row, size_t column) {
    static const char *const styles[] = {[ALIGN_RIGHT] = "",
                                         [ALIGN_LEFT] = " class=\"left\"",
                                         [ALIGN_ATTACHED] = " class=\"attached\""};
    Text text = table_text(table, row, column);
    Alignment alignment = table->columns.items[column].alignment;
    say(out, "<%s%s", row ? "td" : "th",
        is_name_column(table, column) ? " class=\"name\"" : styles[alignment]);
    if (row && alignment != ALIGN_ATTACHED && !is_name_column(table, column)) {
        say(out, " data-heading=\"");
        html_add_text(out, table_text(table, 0, column));
        say(out, "\"");
    }
    if (is_name_column(table, column) && text_indent(text))
        say(out, " style=\"--indent:%zu\"", text_indent(text) / 2);
    say(out, ">");
    add_at_most(out, text_trim(text), CELL_BYTES_MAX);
    say(out, "%s", row ? "</td>" : "</th>");
}

static bool is_wide(const Table *table) {
    enum { FEW_COLUMNS = 4 };
    size_t shown = 0;
    for (size_t column = 0; column < table->columns.count; column++)
        shown += !table_column_is_empty(table, column);
    return shown > FEW_COLUMNS;
}

void html_add_table(Buffer *out, const Table *table) {
    say(out, "<div class=\"table%s\"><table>\n", is_wide(table) ? " wide" : "");
    for (size_t row = 0; row <= table_rows(table); row++) {
        say(out, "<tr>");
        for (size_t column = 0; column < table->columns.count; column++)
            if (!table_column_is_empty(table, column))
                add_cell(out, table, row, column);
        say(out, "</tr>\n");
    }
    say(out, "</table></div>\n");
}

/* Pictures */

/* What is unknown or out of range would be an error in SVG. */
static double within_picture(double percent) {
    return round(100 * fmin(100, fmax(0, percent))) / 100;
}

Phrase svg_box(Box box) {
    double x = within_picture(box.x);
    double y = within_picture(box.y);
    return phrase("x=\"%g%%\" y=\"%g%%\" width=\"%g%%\" height=\"%g%%\"", x, y,
                  within_picture(within_picture(box.x + box.width) - x),
                  within_picture(within_picture(box.y + box.height) - y));
}

void svg_add_rect(Buffer *out, const char *style, Box box, const char *format, ...) {
    char title[2 * sizeof(Phrase)];
    WITH_ARGUMENTS(format, vsnprintf(title, sizeof title, format, arguments));
    say(out, "<rect class=\"%s\" %s><title>%s</title></rect>\n", style, svg_box(box).text, title);
}

void svg_add_label(Buffer *out, Box box, Text path) {
    say(out, "<foreignObject %s><div><span>%s</span></div></foreignObject>\n", svg_box(box).text,
        HTML_NAME(path));
}

void html_add_key(Buffer *out, const char *style, const char *meaning) {
    say(out, "<span><i class=\"%s\"></i>%s</span>", style, meaning);
}
