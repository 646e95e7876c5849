#include "render/report/plain.h"

#include "base/display.h"
#include "render/markdown.h"
#include "render/text.h"

/* Text */

enum { BODY_INDENT = 3, COMMAND_INDENT = 6 };

/* A line should not break between a number and its unit. */
static bool starts_with_unit(Text text) {
    Text word = text_take_word(&text);
    word.len -= word.len && strchr(".,;", word.at[word.len - 1]);
    return text_is_among(word, TEXT("s ms us ns MB"));
}

/* Writes the lead and then the text, broken at blanks, with its later lines indented. */
static void write_hanging(Output *out, const char *lead, const Buffer *buffer, size_t indent) {
    Text text = buffer_text(buffer);
    for (bool is_first = true; text_trim(text).len; is_first = false) {
        size_t room = TEXT_WIDTH - (is_first ? strlen(lead) : indent);
        size_t end = text_find_last(display_head(text, room + 1), TEXT(" "));
        if (display_width(text) <= room || end == NOT_FOUND || end == 0)
            end = display_head(text, room).len;
        size_t before = text_find_last(text_head(text, end), TEXT(" "));
        if (before != NOT_FOUND && starts_with_unit(text_from(text, end)))
            end = before;
        buffer_add(&out->text, is_first ? text_of(lead) : TEXT(""));
        buffer_repeat(&out->text, ' ', is_first ? 0 : indent);
        output_line(out, text_trim_end(text_head(text, end)));
        text = text_trim(text_from(text, end));
    }
}

static void write_statement(Output *out, const Statement *statement, size_t number) {
    char lead[] = {(char)('0' + number), '.', ' ', '\0'};
    output_end_line(out);
    write_hanging(out, lead, &statement->claim, BODY_INDENT);
    write_hanging(out, "   ", &statement->detail, BODY_INDENT);
    write_hanging(out, "   ", &statement->advice, BODY_INDENT);
    buffer_repeat(&out->text, ' ', COMMAND_INDENT);
    output_line(out, buffer_text(&statement->command));
}

void document_write_text(Output *out, const Document *document) {
    write_hanging(out, "Warning: ", &document->warning, 0);
    output_line(out, buffer_text(&document->title));
    write_hanging(out, "", &document->facts, 0);
    for (size_t i = 0; i < document->findings.count; i++)
        write_statement(out, &document->findings.items[i], i + 1);
    if (document->findings.count == 0)
        output_line(out, TEXT("\n" NO_FINDINGS));
    if (document->limits.count)
        output_end_line(out);
    write_hanging(out, "", &document->limits, 0);
    for (const Section *section = document->sections; section < document->sections + SECTIONS;
         section++) {
        if (!section->title)
            continue;
        Buffer heading = {0};
        buffer_format(&heading, "%s. ", section->title);
        output_end_line(out);
        write_hanging(out, buffer_string(&heading), &section->caption, 0);
        text_write_rows(out, &section->table, table_rows(&section->table), TEXT_WIDTH);
        ARRAY_FREE(heading);
    }
}

/* Markdown */

static void add_between(Output *out, const char *before, const Buffer *text, const char *after) {
    if (text->count == 0)
        return;
    buffer_add(&out->text, text_of(before));
    markdown_add_text(&out->text, text_trim(buffer_text(text)));
    buffer_add(&out->text, text_of(after));
}

/* A command is one line that starts with a tool's name, so nothing in it can close the fence. */
static void write_item(Output *out, const Statement *statement, size_t number) {
    buffer_format(&out->text, "%zu. ", number);
    add_between(out, "**", &statement->claim, "**");
    add_between(out, " ", &statement->detail, "");
    add_between(out, " ", &statement->advice, "");
    buffer_add(&out->text, TEXT("\n\n   ```sh\n   "));
    buffer_add(&out->text, buffer_text(&statement->command));
    output_line(out, TEXT("\n   ```\n"));
}

void document_write_markdown(Output *out, const Document *document) {
    add_between(out, "> **Warning:** ", &document->warning, "\n\n");
    add_between(out, "## ", &document->title, "\n\n");
    markdown_write_lines(out, buffer_text(&document->facts));
    for (size_t i = 0; i < document->findings.count; i++)
        write_item(out, &document->findings.items[i], i + 1);
    if (document->findings.count == 0)
        markdown_write_lines(out, TEXT(NO_FINDINGS));
    markdown_write_lines(out, buffer_text(&document->limits));
    for (const Section *section = document->sections; section < document->sections + SECTIONS;
         section++) {
        if (!section->title)
            continue;
        buffer_format(&out->text, "### %s\n\n", section->title);
        markdown_write_lines(out, buffer_text(&section->caption));
        markdown_write_rows(out, &section->table);
    }
}
