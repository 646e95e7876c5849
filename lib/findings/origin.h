/* Where a report's records came from: what a reader is told, and what a pipeline needs in order to
 * get them again. */
#ifndef FINDINGS_ORIGIN_H
#define FINDINGS_ORIGIN_H

#include "stream/reader.h"

typedef struct {
    Operands operands;
    bool is_piped;      /* some operand cannot be read a second time */
    bool is_converted;  /* they are reports, and not streams */
    bool is_damaged;    /* some could not be read, or only in part */
    const char *format; /* the name of the reports' format, or NULL */
    bool needs_format;  /* prof2tsv has to be told it */
    Kind asked_kind;    /* by --per-rank or --summary; else KIND_OTHER */
    Kind kind;
    size_t lone_sends, lone_receives; /* of requests */
} Origin;

#endif
