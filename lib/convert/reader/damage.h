/* What a reader says of input that is not as it should be. */
#ifndef CONVERT_READER_DAMAGE_H
#define CONVERT_READER_DAMAGE_H

#include "convert/reader/format.h"

/* Reports damage at the present line, or at an earlier one. Reading goes on. */
void report_error(Report *report, const char *format, ...) PRINTF_LIKE(2);
void report_error_at(Report *report, Place place, const char *format, ...) PRINTF_LIKE(3);

/* Reports a row that was cut or has a word for a number. */
void report_bad_row(Report *report, const char *expected, Text line);

/* Reports an option that cannot apply to this input, and ends the reading. */
void report_misuse(Report *report, const char *message);

/* How much a line that is no row looks like one. */
typedef enum {
    LIKE_TEXT,      /* no row starts so */
    LIKE_ROW_START, /* it could be a row that lost its values */
    LIKE_ROW        /* it has some of a row's values */
} Likeness;

/* Decides whether a line in a table that is no row is damage or the text of a log, and returns true
 * for damage. Few tables have a closing line, so the first such line is held as "stray": it was
 * damage if another row follows, and otherwise the table had ended. */
bool report_other_line(Report *report, Text line, Likeness likeness, const char *expected);

/* The line that is held, or NOWHERE. */
Place report_stray_line(const Report *report);

/* A row has been found, so a stray line before it was damage. */
void report_row_follows(Report *report);

/* The stray line did no harm. */
void report_forget_stray(Report *report);

/* The table has ended. A stray line that could have been its last row gets a note. */
void report_end_table(Report *report);

/* The table has ended with its closing line, so NUL bytes after it are not within it. */
void report_close_table(Report *report);

/* True once for each name, and for at most 20, so that a note about regions does not flood. */
bool report_first_mention(Report *report, Text name);

#endif
