#include "render/report/document.h"

void document_free(Document *document) {
    for (size_t i = 0; i < document->findings.count; i++) {
        Statement *statement = &document->findings.items[i];
        ARRAY_FREE(statement->claim);
        ARRAY_FREE(statement->detail);
        ARRAY_FREE(statement->advice);
        ARRAY_FREE(statement->command);
    }
    for (size_t i = 0; i < SECTIONS; i++) {
        ARRAY_FREE(document->sections[i].caption);
        table_free(&document->sections[i].table);
    }
    ARRAY_FREE(document->findings);
    ARRAY_FREE(document->title);
    ARRAY_FREE(document->facts);
    ARRAY_FREE(document->warning);
    ARRAY_FREE(document->limits);
}
