#include "findings/document/document.h"

Finding *add_finding(Document *document, const char *topic, double seconds, const char *section) {
    size_t place = document->findings.count;
    ARRAY_PUSH(document->findings, (Finding){topic, seconds, UNKNOWN, UNKNOWN, .stake = seconds,
                                             .rank = NO_INDEX, .place = place, .section = section});
    return &ARRAY_LAST(document->findings);
}

Finding *finding_of(const Document *document, const char *topic) {
    for (size_t i = 0; i < document->findings.count; i++)
        if (strcmp(document->findings.items[i].topic, topic) == 0)
            return &document->findings.items[i];
    return NULL;
}

void name_region(Finding *finding, const Diagnosis *diagnosis, Text path) {
    const Region *region = region_at(diagnosis, path);
    ARRAY_PUSH(finding->names, path_name(path));
    if (region && region->source && finding->advice.count == 0)
        buffer_add(&finding->advice, region->source->advice);
}

void set_gain(Finding *finding, const char *words, double least, double most) {
    finding->gain_min = least;
    finding->gain_max = most;
    say(&finding->gain, "%s %s.", words, RANGE(least, most));
}

Section *add_section(Document *document, const char *title, Table table, size_t most_rows) {
    Section section = {title, .table = table};
    if (table_rows(&table) > most_rows)
        say(&section.caption, "The first %zu of %zu rows. ", most_rows, table_rows(&table));
    table_keep_first_rows(&section.table, most_rows);
    ARRAY_PUSH(document->sections, section);
    return &ARRAY_LAST(document->sections);
}

void add_figure(Document *document, Figure *figure) {
    if (document->has_pictures)
        figure(&ARRAY_LAST(document->sections).pictures, document->diagnosis);
}

static void finding_free(Finding *finding) {
    ARRAY_FREE(finding->claim);
    ARRAY_FREE(finding->detail);
    ARRAY_FREE(finding->gain);
    ARRAY_FREE(finding->advice);
    ARRAY_FREE(finding->names);
    ARRAY_FREE(finding->command);
}

void drop_finding(Document *document, Finding *finding) {
    finding_free(finding);
    memmove(finding, finding + 1,
            (size_t)(&ARRAY_LAST(document->findings) - finding) * sizeof *finding);
    document->findings.count--;
}

Finding *adopt_finding(Document *document, Finding *finding) {
    ARRAY_PUSH(document->findings, *finding);
    *finding = (Finding){.topic = ""};
    return &ARRAY_LAST(document->findings);
}

void document_free(Document *document) {
    for (size_t i = 0; i < document->findings.count; i++)
        finding_free(&document->findings.items[i]);
    for (size_t i = 0; i < document->sections.count; i++) {
        Section *section = &document->sections.items[i];

        ARRAY_FREE(section->caption);
        ARRAY_FREE(section->pictures);
        table_free(&section->table);
    }
    ARRAY_FREE(document->sections);
    ARRAY_FREE(document->findings);
    ARRAY_FREE(document->title);
    ARRAY_FREE(document->facts);
    ARRAY_FREE(document->parts);
    ARRAY_FREE(document->warning);
    ARRAY_FREE(document->limits);
}
