/* A report's document. */
#ifndef FINDINGS_DOCUMENT_DOCUMENT_H
#define FINDINGS_DOCUMENT_DOCUMENT_H

#include "findings/diagnosis.h"
#include "render/write/table.h"
#include "render/write/wording.h"

/* The commands that a report prints. They work in a POSIX shell as they stand. */

/* What follows the converter. All zeros is a pipeline without filters. */
typedef struct {
    Buffer filters;
    size_t first_len; /* of the first filter, once there is a second */
    const char
        *columns; /* the extra ones that the converter must write, parted by blanks; or NULL */
    bool takes_all_runs;  /* and not only the one that the report describes */
    const Origin *origin; /* NULL for that of the diagnosis */
} Pipeline;

/* Adds a filter with its first options. */
void pipeline_filter(Pipeline *pipeline, const char *filter);

/* Adds a filter that also gets the report's --meanings, --comm and --work. */
void pipeline_with_meanings(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter);

/* Adds statsum, or treemerge for times with callees, so that it gives the report's numbers. */
void pipeline_summary(Pipeline *pipeline, const Diagnosis *diagnosis, bool by_self);

/* Adds a filter that compares the summaries of all runs. */
void pipeline_comparison(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter);

/* Adds a filter of messages. */
void pipeline_of_messages(Pipeline *pipeline, const Diagnosis *diagnosis, const char *filter);

/* Adds the option with a pattern for the encoded name. */
void pipeline_pattern(Pipeline *pipeline, const char *option, Text name);

/* Appends the whole command, and frees the pipeline. */
void pipeline_write(Buffer *out, Pipeline *pipeline, const Diagnosis *diagnosis);

/* Appends the command for a report on other operands, unless they are too many. */
void write_report_command(Buffer *out, const Diagnosis *diagnosis, Operands operands);

/* Whether the operands are too many to list, so that "$@" stands for them. */
bool has_too_many_operands(const Origin *origin);

/* A report in words, tables and pictures, ready to be written as text, Markdown or HTML. All its
 * text is fit to be shown, and only the pictures are markup. */

/* Each text is one line, without its LF. Any number may be unknown. */
typedef struct {
    const char *topic;
    double seconds;            /* that it is about */
    double gain_min, gain_max; /* from fixing it */
    double stake;              /* a guess at the gain, which only orders the findings */
    Index rank;                /* the one that it is about, or NO_INDEX */
    size_t place;              /* in the order of finding, which settles ties */
    bool is_last;              /* it follows all others, however many they are */
    ARRAY(Text) names;         /* encoded */
    const char *section;       /* the title of the one that shows it, or NULL */
    Buffer claim, detail, gain, advice;
    Pipeline pipeline; /* its output has the figures of the claim and the detail */
    Buffer command;    /* made from the pipeline */
} Finding;

typedef struct {
    const char *title;
    Buffer caption;   /* of the table */
    Table table;      /* without its own sentences; a section without rows is only for a page */
    Buffer pictures;  /* as HTML */
    bool folds_table; /* the pictures say most of what the table does */
} Section;

typedef struct {
    const Diagnosis *diagnosis; /* NULL for a tree of runs */
    bool has_pictures;
    Buffer title, facts;
    Buffer parts;   /* of the run's time, or empty */
    Buffer warning; /* of damage, or empty */
    ARRAY(Finding) findings;
    Buffer limits; /* what the input cannot show, or empty */
    ARRAY(Section) sections;
} Document;

/* What these two return is valid until the next is added. */
Finding *add_finding(Document *document, const char *topic, double seconds, const char *section);
Section *add_section(Document *document, const char *title, Table table, size_t most_rows);

/* The finding of this topic, or NULL. */
Finding *finding_of(const Document *document, const char *topic);

/* Names the region at the end of the path. The first that has advice in the table gives it. */
void name_region(Finding *finding, const Diagnosis *diagnosis, Text path);

/* Adds a sentence of advice, after any that is there. */
#define advise(finding, ...)                                                                       \
    (buffer_repeat(&(finding)->advice, ' ', (finding)->advice.count > 0),                          \
     say(&(finding)->advice, __VA_ARGS__))

/* Sets the range of the gain, and says it after these words. */
void set_gain(Finding *finding, const char *words, double least, double most);

/* Appends a picture as inline SVG, or nothing if the diagnosis lacks what it shows. */
typedef void Figure(Buffer *out, const Diagnosis *diagnosis);

/* Draws it in the last section, if the document has pictures. */
void add_figure(Document *document, Figure *figure);

/* Sets the title, the facts, the warning and the limits, once the findings are known. */
void add_opening(Document *document);

void add_title(Buffer *out, Text label, const Origin *origin);

/* The folder holds no report; it may be NULL. */
void add_warning(Buffer *out, bool is_damaged, const char *empty_folder);

void document_write_text(Output *out, const Document *document);
void document_write_records(Output *out, const Document *document); /* without a header */

void document_write_markdown(Output *out, const Document *document);

/* The page is one file, which has no script and fetches nothing. */
void document_write_page(Output *out, const Document *document);

/* The findings after it move up. */
void drop_finding(Document *document, Finding *finding);

/* Moves here a finding of another document. */
Finding *adopt_finding(Document *document, Finding *finding);
void document_free(Document *document);

#endif
