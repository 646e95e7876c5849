#include "findings/document/document.h"
#include "findings/page/html.h"
#include "render/write/wording.h"

enum { LONG_TITLE = 60 };

/* The policy makes a browser refuse whatever is not in the file. The empty icon keeps it from
 * asking a server for one. */
static void add_head(Buffer *out, const Document *document) {
    say(out,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta "
        "http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
        "'unsafe-inline'; img-src data:\">\n<meta name=\"viewport\" content=\"width=device-width, "
        "initial-scale=1\">\n<link rel=\"icon\" href=\"data:,\">\n");
    say(out, "<title>");
    html_add_text(out, buffer_text(&document->title));
    say(out, "</title>\n<style>\n");
    add_style(out);
    say(out, "</style>\n</head>\n<body>\n");
}

static void add_top(Buffer *out, const Document *document) {
    html_add_element(out, "p class=\"warning\" role=\"alert\"", buffer_text(&document->warning));
    html_add_element(out, document->title.count > LONG_TITLE ? "h1 class=\"long\"" : "h1",
                     buffer_text(&document->title));
    html_add_element(out, "p", buffer_text(&document->facts));
    say(out, "%s", document->findings.count ? "<ol>\n" : "<p>" NO_FINDINGS "</p>\n");
    for (size_t i = 0; i < document->findings.count; i++) {
        const Finding *finding = &document->findings.items[i];
        say(out, "<li>");
        html_add_element(out, "h3", buffer_text(&finding->claim));
        html_add_element(out, "p", buffer_text(&finding->detail));
        html_add_element(out, "p class=\"advice\"", buffer_text(&finding->advice));
        html_add_command(out, buffer_text(&finding->command));
        say(out, "</li>\n");
    }
    say(out, "%s", document->findings.count ? "</ol>\n" : "");
    html_add_element(out, "p class=\"caption\"", buffer_text(&document->limits));
}

static void add_part(Buffer *out, const Section *section) {
    if (table_rows(&section->table) == 0 && section->pictures.count == 0)
        return;
    html_add_element(out, "h2", buffer_text(&section->title));
    html_add_element(out, "p class=\"caption\"", buffer_text(&section->caption));
    buffer_add(out, buffer_text(&section->pictures));
    bool is_folded = section->folds_table && section->pictures.count;
    if (is_folded)
        say(out, "<details class=\"numbers\"><summary>As a table</summary>\n");
    if (table_rows(&section->table))
        html_add_table(out, &section->table);
    if (is_folded)
        say(out, "</details>\n");
}

void document_write_page(Output *out, const Document *document) {
    add_head(&out->text, document);
    add_top(&out->text, document);
    for (size_t i = 0; i < document->sections.count; i++)
        add_part(&out->text, &document->sections.items[i]);
    output_line(out, TEXT("<footer>Made by profreport, of proftsv.</footer>\n</body>\n</html>"));
}
