/* Finds which formats a line belongs to. It looks for all their marks at once, through a hash of
 * every fourth group of four bytes, so a job log costs about as much as counting its lines. */
#ifndef CONVERT_FILES_SEARCH_H
#define CONVERT_FILES_SEARCH_H

#include "convert/reader/format.h"

/* Bit i stands for signature i. */
typedef uint64_t FormatSet;
enum { FORMATS_MAX = 64 };

typedef struct {
    Text mark;
    uint8_t offset; /* of the four bytes in the mark */
    uint8_t format;
    uint16_t next; /* with the same hash, as an index + 1 */
} MarkEntry;

typedef struct {
    const Signature *const *signatures; /* up to NULL */
    uint16_t *firsts;                   /* by hash, an index + 1 */
    ARRAY(MarkEntry) entries;
} Search;

/* The formats that have a mark in the line. The tables are built at the first call. */
FormatSet search_marks(Search *search, Text line);

/* Those of the candidates that the line identifies, with or without a prefix. */
FormatSet search_identify(const Search *search, FormatSet candidates, Text line);

void search_free(Search *search);

#endif
