/* A report's document. */
#ifndef FINDINGS_DOCUMENT_DOCUMENT_H
#define FINDINGS_DOCUMENT_DOCUMENT_H

#include "findings/diagnosis.h"
#include "render/write/table.h"

/* The commands that a report prints. They work in a POSIX shell as they stand. */

/* What follows the converter. All zeros is a pipeline without filters. */
typedef struct {
    Buffer filters;
    size_t first_len;    /* of the first filter, once there is a second */
    bool needs_columns;  /* the converter must write its extra columns */
    bool takes_all_runs; /* and not only the one that the report describes */
} Pipeline;

/* Adds a filter with its first options. */
void pipeline_filter(Pipeline *pipeline, const char *filter);

/* Adds a rank tool, which also gets the report's --comm and --work. */
void pipeline_rank_tool(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter);

/* Adds a filter that compares the summaries of all runs. */
void pipeline_comparison(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter);

/* Adds a filter of messages. */
void pipeline_of_messages(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter);

/* Adds --match with a pattern for the encoded name. */
void pipeline_match(Pipeline *pipeline, Text name);

/* Appends the whole command, and frees the pipeline. */
void pipeline_write(Buffer *out, Pipeline *pipeline, const Diagnosis *diagnosis);

/* Whether the operands are too many to list, so that "$@" stands for them. */
bool has_too_many_operands(const Origin *origin);

/* A report in words, tables and pictures, ready to be written as text, Markdown or HTML. All its
 * text is fit to be shown, and only the pictures are markup. */

/* Each text is one line, without its LF. */
typedef struct {
    const char *topic;
    double stake; /* the seconds that it is about; unknown if the input cannot say */
    size_t place; /* in the order of finding, which settles ties */
    Buffer claim, detail, advice;
    Pipeline pipeline; /* its output has the figures that the finding quotes */
    Buffer command;    /* made from the pipeline */
} Finding;

typedef struct {
    Buffer title, caption;
    Table table;      /* without its own sentences; a section without rows is only for a page */
    Buffer pictures;  /* as HTML */
    bool folds_table; /* the pictures say most of what the table does */
} Section;

typedef struct {
    const Diagnosis *diagnosis;
    bool has_pictures;
    Buffer title, facts;
    Buffer warning; /* of damage, or empty */
    ARRAY(Finding) findings;
    Buffer limits; /* what the input cannot show, or empty */
    ARRAY(Section) sections;
} Document;

#define NO_FINDINGS "Nothing stands out."

/* What these two return is valid until the next is added. */
Finding *add_finding(Document *document, const char *topic, double stake);
Section *add_section(Document *document, const char *title, Table table, size_t most_rows);

bool has_finding(const Document *document, const char *topic);

/* Appends a picture as inline SVG, or nothing if the diagnosis lacks what it shows. */
typedef void Figure(Buffer *out, const Diagnosis *diagnosis);

/* Draws it in the last section, if the document has pictures. */
void add_figure(Document *document, Figure *figure);

/* Sets the title, the facts, the warning and the limits, once the findings are known. */
void add_opening(Document *document);

void document_write_text(Output *out, const Document *document);
void document_write_markdown(Output *out, const Document *document);

/* The page is one file, which has no script and fetches nothing. */
void document_write_page(Output *out, const Document *document);

void finding_free(Finding *finding);
void document_free(Document *document);

#endif
