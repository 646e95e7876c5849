/* A report in words and tables, ready to be written as text, Markdown or HTML. All its text is fit
 * to be shown, and none of it is markup. */
#ifndef RENDER_REPORT_DOCUMENT_H
#define RENDER_REPORT_DOCUMENT_H

#include "render/table.h"

/* A finding. Each part is one line, without its LF. */
typedef struct {
    Buffer claim, detail, advice, command;
} Statement;

typedef enum {
    SECTION_RUNS,
    SECTION_COMPARISON,
    SECTION_RANGES,
    SECTION_COMPONENTS,
    SECTION_REGIONS,
    SECTION_TREE,
    SECTION_BALANCE,
    SECTION_OUTLIERS,
    SECTION_LATENCIES,
    SECTION_BLAME,
    SECTIONS
} SectionKind;

typedef struct {
    const char *title; /* NULL if the report lacks the section */
    Buffer caption;
    Table table; /* without its own sentences */
} Section;

typedef struct {
    Buffer title, facts;
    Buffer warning; /* of damage, or empty */
    ARRAY(Statement) findings;
    Buffer limits; /* what the input cannot show, or empty */
    Section sections[SECTIONS];
} Document;

#define NO_FINDINGS "Nothing stands out."

void document_free(Document *document);

#endif
