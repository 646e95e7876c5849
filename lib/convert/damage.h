/* What a converter says of input that is not as it should be. */
#ifndef CONVERT_DAMAGE_H
#define CONVERT_DAMAGE_H

#include "convert/report.h"

/* A line that is no row is other text if the table has ended, and damage if it has not. Only the
 * next row can tell, so the reader passes on its doubt and then what came of it. */
void converter_doubt(Converter *converter, Text line);
void converter_confirm_doubt(Converter *converter);

/* The table has ended, but the line could also have been its last row, cut short. */
void converter_note_doubt(Converter *converter);

static inline bool converter_in_doubt(const Converter *converter) {
    return converter->doubtful_line.file != NULL;
}

static inline void converter_drop_doubt(Converter *converter) {
    converter->doubtful_line = NOWHERE;
}

/* True once for each region, until too many have had their note. */
bool converter_claim_note(Converter *converter, Text name);

/* Reports a row that was cut or has a word for a number. */
void converter_bad_row(Converter *converter, const char *expected, Text line);

/* For the end of a file. */
void converter_report_no_table(const Converter *converter);
void converter_note_likely_cause(const Converter *converter);

#endif
