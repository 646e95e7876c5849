#include "render/report/page.h"

#include "render/report/figures.h"
#include "render/report/html.h"
#include "render/report/pipelines.h"
#include "render/report/style.h"
#include "render/report/words.h"

enum { LONG_TITLE = 60 };

/* The policy makes a browser refuse whatever is not in the file. The empty icon keeps it from
 * asking a server for one. */
static void add_head(Buffer *out, const Document *document) {
    say(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
             "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
             "style-src 'unsafe-inline'; img-src data:\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
             "<link rel=\"icon\" href=\"data:,\">\n");
    say(out, "<title>");
    html_add_text(out, buffer_text(&document->title));
    say(out, "</title>\n<style>\n");
    add_style(out);
    say(out, "</style>\n</head>\n<body>\n");
}

static void add_opening(Buffer *out, const Document *document) {
    html_add_element(out, "p class=\"warning\" role=\"alert\"", buffer_text(&document->warning));
    html_add_element(out, document->title.count > LONG_TITLE ? "h1 class=\"long\"" : "h1",
                     buffer_text(&document->title));
    html_add_element(out, "p", buffer_text(&document->facts));
    say(out, document->findings.count ? "<ol>\n" : "<p>" NO_FINDINGS "</p>\n");
    for (size_t i = 0; i < document->findings.count; i++) {
        const Statement *statement = &document->findings.items[i];
        say(out, "<li>");
        html_add_element(out, "h3", buffer_text(&statement->claim));
        html_add_element(out, "p", buffer_text(&statement->detail));
        html_add_element(out, "p class=\"advice\"", buffer_text(&statement->advice));
        html_add_command(out, buffer_text(&statement->command));
        say(out, "</li>\n");
    }
    say(out, document->findings.count ? "</ol>\n" : "");
    html_add_element(out, "p class=\"caption\"", buffer_text(&document->limits));
}

/* How a section is shown. */
typedef struct {
    Figure *figures[2];
    bool folds_table; /* the pictures say most of what it does */
} Illustration;

static const Illustration illustrations[SECTIONS] = {
    [SECTION_RUNS] = {{figure_runs}, true},
    [SECTION_COMPONENTS] = {{figure_components}, true},
    [SECTION_RANGES] = {{figure_layout}, false},
    [SECTION_REGIONS] = {{figure_regions}, true},
    [SECTION_TREE] = {{figure_flames, figure_folding_tree}, true},
    [SECTION_BALANCE] = {{figure_ranks}, false},
    [SECTION_BLAME] = {{figure_senders}, false},
};

static void add_section(Buffer *out, const Section *section, Illustration illustration,
                        const Diagnosis *diagnosis) {
    html_add_element(out, "h2", text_of(section->title));
    html_add_element(out, "p class=\"caption\"", buffer_text(&section->caption));
    size_t start = out->count;
    for (size_t i = 0; i < COUNT_OF(illustration.figures) && illustration.figures[i]; i++)
        illustration.figures[i](out, diagnosis);
    bool is_folded = illustration.folds_table && out->count > start;
    say(out, is_folded ? "<details class=\"numbers\"><summary>As a table</summary>\n" : "");
    html_add_table(out, &section->table);
    say(out, is_folded ? "</details>\n" : "");
}

/* This section is all pictures, and so only a page has it. */
static void add_uneven_work(Buffer *out, const Diagnosis *diagnosis, const Commands *commands) {
    const RankPictures *pictures = &diagnosis->pictures;
    if (pictures->strips.count + pictures->maps.count == 0)
        return;
    const RunBalance *balance = &diagnosis->balance;
    say(out, "<h2>Uneven work");
    if (balance->roles.count > 1)
        say_ranks(out, " on rank", balance->roles.items[balance->main_role].rank_list);
    say(out, "</h2>\n");
    figure_maps(out, diagnosis);
    if (pictures->strips.count)
        say(out, "<p class=\"caption\">The regions of work that differ most from rank to rank, "
                 "without their callees.</p>\n");
    figure_heat_map(out, diagnosis);
    Buffer command = {0};
    add_map_pipeline(&command, commands, diagnosis,
                     pictures->strips.count ? pictures->strips.items[0].path : TEXT(""));
    html_add_command(out, buffer_text(&command));
    ARRAY_FREE(command);
}

void document_write_page(Output *out, const Document *document, const Diagnosis *diagnosis,
                         const Commands *commands) {
    add_head(&out->text, document);
    add_opening(&out->text, document);
    for (size_t kind = 0; kind < SECTIONS; kind++) {
        if (document->sections[kind].title)
            add_section(&out->text, &document->sections[kind], illustrations[kind], diagnosis);
        if (kind == SECTION_BALANCE)
            add_uneven_work(&out->text, diagnosis, commands);
    }
    output_line(out, TEXT("<footer>Made by profreport, of proftsv.</footer>\n</body>\n</html>"));
}
