#include "findings/document/document.h"
#include "render/write/view.h"
#include "stream/record.h"

/* Text */

enum { BODY_INDENT = 3, COMMAND_INDENT = 6 };

/* Writes the lead and then the text, broken at blanks, with its later lines indented. */
static void write_hanging(Output *out, const char *lead, const Buffer *buffer, int indent) {
    Text text = buffer_text(buffer);
    for (bool is_first = true; text_trim(text).len; is_first = false) {
        size_t start = out->text.count;
        say(&out->text, "%*s", is_first ? 0 : indent, is_first ? lead : "");
        output_line(out, take_line(&text, TEXT_WIDTH - (out->text.count - start)));
    }
}

static void write_finding(Output *out, const Finding *finding, size_t number) {
    char lead[PRINT_MAX];
    snprintf(lead, sizeof lead, "%zu. ", number);
    output_end_line(out);
    write_hanging(out, lead, &finding->claim, BODY_INDENT);
    write_hanging(out, "   ", &finding->detail, BODY_INDENT);
    write_hanging(out, "   ", &finding->gain, BODY_INDENT);
    write_hanging(out, "   ", &finding->advice, BODY_INDENT);
    if (finding->command.count == 0)
        return;
    buffer_repeat(&out->text, ' ', COMMAND_INDENT);
    output_line(out, buffer_text(&finding->command));
}

void document_write_text(Output *out, const Document *document) {
    write_hanging(out, "Warning: ", &document->warning, 0);
    output_line(out, buffer_text(&document->title));
    write_hanging(out, "", &document->facts, 0);
    write_hanging(out, "", &document->parts, 0);
    for (size_t i = 0; i < document->findings.count; i++)
        write_finding(out, &document->findings.items[i], i + 1);

    if (document->limits.count)
        output_end_line(out);
    write_hanging(out, "", &document->limits, 0);
    for (size_t i = 0; i < document->sections.count; i++) {
        const Section *section = &document->sections.items[i];
        if (table_rows(&section->table) == 0)
            continue;
        Buffer heading = {0};
        say(&heading, "%s. ", section->title);
        output_end_line(out);
        write_hanging(out, buffer_string(&heading), &section->caption, 0);
        text_write_rows(out, &section->table, table_rows(&section->table),
                        document->diagnosis ? TEXT_WIDTH : 0);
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
static void write_item(Output *out, const Finding *finding, size_t number) {
    say(&out->text, "%zu. ", number);
    add_between(out, "**", &finding->claim, "**");
    add_between(out, " ", &finding->detail, "");
    add_between(out, " ", &finding->gain, "");
    add_between(out, " ", &finding->advice, "");
    if (finding->command.count)
        say(&out->text, "\n\n   ```sh\n   %.*s\n   ```", (int)finding->command.count,
            finding->command.items);
    output_line(out, TEXT("\n"));
}

void document_write_markdown(Output *out, const Document *document) {
    add_between(out, "> **Warning:** ", &document->warning, "\n\n");
    add_between(out, "## ", &document->title, "\n\n");
    markdown_write_lines(out, buffer_text(&document->facts));
    markdown_write_lines(out, buffer_text(&document->parts));
    for (size_t i = 0; i < document->findings.count; i++)
        write_item(out, &document->findings.items[i], i + 1);

    markdown_write_lines(out, buffer_text(&document->limits));
    for (size_t i = 0; i < document->sections.count; i++) {
        const Section *section = &document->sections.items[i];
        if (table_rows(&section->table) == 0)
            continue;
        say(&out->text, "### %s\n\n", section->title);
        markdown_write_lines(out, buffer_text(&section->caption));
        markdown_write_rows(out, &section->table);
    }
}

/* Records */

void document_write_records(Output *out, const Document *document) {
    const Diagnosis *diagnosis = document->diagnosis;

    for (size_t i = 0; i < document->findings.count; i++) {
        const Finding *finding = &document->findings.items[i];
        for (size_t k = 0; k < LARGER(finding->names.count, 1); k++)
            RECORD(out, WORDS(diagnosis_run(diagnosis)->label), WHOLE(i + 1),
                   WORDS(text_of(finding->topic)), REAL(finding->seconds),
                   REAL(budget_pct(&diagnosis->budget, finding->seconds)), REAL(finding->gain_min),
                   REAL(finding->gain_max),
                   WORDS(finding->names.count ? finding->names.items[k] : TEXT("")));
    }
}
