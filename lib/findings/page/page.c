#include "findings/page/figures.h"
#include "findings/page/html.h"

/* The last two folders of a path tell a run, and the rest is said below them. */
static Text short_title(const Document *document) {
    Text title = buffer_text(&document->title);
    while (text_count(title, '/') > (text_ends(title, TEXT("/")) ? 2U : 1U))
        text_skip_past(&title, TEXT("/"));
    return title;
}

/* The policy makes a browser refuse whatever is not in the file. The empty icon keeps it from
 * asking a server for one. */
static void add_head(Buffer *out, const Document *document) {
    say(out,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta "
        "http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
        "'unsafe-inline'; img-src data:\">\n<meta name=\"viewport\" content=\"width=device-width, "
        "initial-scale=1\">\n<link rel=\"icon\" href=\"data:,\">\n");
    say(out, "<title>");
    html_add_text(out, short_title(document));
    say(out, "</title>\n<style>\n");
    add_style(out);
    say(out, "</style>\n</head>\n<body>\n");
}

static bool is_empty(const Section *section) {
    return table_rows(&section->table) == 0 && section->pictures.count == 0;
}

static void add_item(Buffer *out, const Document *document, const Finding *finding) {
    say(out, "<li>");
    html_add_element(out, "h3", buffer_text(&finding->claim));
    html_add_element(out, "p", buffer_text(&finding->detail));
    html_add_element(out, "p", buffer_text(&finding->gain));
    html_add_element(out, "p class=\"advice\"", buffer_text(&finding->advice));
    for (size_t i = 0; finding->section && i < document->sections.count; i++) {
        const Section *section = &document->sections.items[i];
        if (strcmp(section->title, finding->section) == 0 && !is_empty(section))
            say(out, "<p><a href=\"#section-%zu\">See: %s</a></p>\n", i + 1, section->title);
    }
    html_add_command(out, buffer_text(&finding->command));
    say(out, "</li>\n");
}

static void add_top(Buffer *out, const Document *document) {
    html_add_element(out, "p class=\"warning\" role=\"alert\"", buffer_text(&document->warning));
    html_add_element(out, "h1", short_title(document));
    if (short_title(document).len < document->title.count)
        html_add_element(out, "p class=\"caption\"", buffer_text(&document->title));
    html_add_element(out, "p", buffer_text(&document->facts));
    if (document->diagnosis)
        figure_budget(out, document->diagnosis);
    say(out, "<ol>\n");
    for (size_t i = 0; i < document->findings.count; i++)
        add_item(out, document, &document->findings.items[i]);
    say(out, "</ol>\n");
    html_add_element(out, "p class=\"caption\"", buffer_text(&document->limits));
}

static void add_part(Buffer *out, const Section *section, size_t number) {
    if (is_empty(section))
        return;
    say(out, "<h2 id=\"section-%zu\">%s</h2>\n", number, section->title);
    buffer_add(out, buffer_text(&section->pictures));
    bool is_folded = section->folds_table && section->pictures.count;
    if (is_folded)
        say(out, "<details class=\"numbers\"><summary>As a table</summary>\n");
    html_add_element(out, "p class=\"caption\"", buffer_text(&section->caption));
    if (table_rows(&section->table))
        html_add_table(out, &section->table);
    if (is_folded)
        say(out, "</details>\n");
}

void document_write_page(Output *out, const Document *document) {
    add_head(&out->text, document);
    add_top(&out->text, document);
    for (size_t i = 0; i < document->sections.count; i++)
        add_part(&out->text, &document->sections.items[i], i + 1);
    output_line(out, TEXT("<footer>Made by profreport, of proftsv.</footer>\n</body>\n</html>"));
}
