/* What the shared converter has to know of a report format, besides how to read it. */
#ifndef CONVERT_FORMAT_H
#define CONVERT_FORMAT_H

#include "base/number.h"
#include "stream/kinds.h"

/* What a file's name says of it, in the order in which a directory is read. */
typedef enum {
    FILE_RANK,
    FILE_LOG, /* a rank's, which need not hold a table */
    FILE_SUMMARY,
    FILE_RENAMED_SUMMARY, /* by a well-known application; each is a run of its own */
    FILE_OTHER
} FileRole;

typedef struct {
    const char *table;                   /* what messages call one */
    const char *file_names;              /* the producer's defaults, for messages */
    FileRole (*role_of)(Text base_name); /* NULL if there are none */
    bool has_summaries;
    const char *columns; /* what --column takes, parted by blanks; NULL for nothing */
    bool any_heading;    /* it also takes the headings of the report */
} Format;

/* Whether the name is the prefix, digits and the suffix. */
bool is_numbered_name(Text name, const char *prefix, const char *suffix);

/* The last number in a base name that does not run into a word, or NO_INDEX. */
Index number_in_name(Text name);

/* The converter for a file that begins like this, or NULL. */
const char *converter_for(Text beginning);

#endif
