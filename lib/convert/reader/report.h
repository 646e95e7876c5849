/* All that a format's reader can do. It takes the lines of one file, announces each table that it
 * finds, and hands over the table's records. The stream's kind, the run, the rank and the
 * launcher's prefixes are not its concern. */
#ifndef CONVERT_READER_REPORT_H
#define CONVERT_READER_REPORT_H

#include "convert/reader/format.h"
#include "stream/summary.h"
#include "stream/timer.h"

/* Lines. Each is valid until the next is read. */

bool report_line(Report *report, Text *line);
bool report_padded_line(Report *report, Padded *line);

/* The text after the line that happens to have been read already. It may be empty. */
Padded report_ahead(const Report *report);

/* Takes whole lines from the start of that text, up to `end`. The reader has found them to be rows,
 * so they have no prefix and no NUL. */
void report_take_ahead(Report *report, const char *end, size_t lines);

/* Some of the text after the line, only to be looked at: its lines may have any prefix. */
Text report_peek(const Report *report);

Place report_place(const Report *report);

/* Whether the line has no LF, and so may have been cut. */
bool report_line_is_unfinished(const Report *report);

/* What is known of the file */

const Format *report_format(const Report *report);
const ReadOptions *report_options(const Report *report);
Text report_file_name(const Report *report); /* without its directory */

static inline Text report_directory(const Report *report) {
    Text path = text_of(report_place(report).file);
    return text_head(path, path.len - report_file_name(report).len);
}

/* The rank that the line's prefix gives, or NO_INDEX. */
Index report_prefix_rank(const Report *report);

/* That rank, or else the one in the file's name, or NO_INDEX. */
Index report_rank(const Report *report);

/* Whether a higher rank wrote this text to the same file, as its prefix shows. */
bool report_later_rank_wrote(const Report *report, Text text);

/* Whether a line so far has identified another format. */
bool report_has_other_format(const Report *report);

/* Whether the rows were pasted without their title, so that no closing line is expected either. */
bool report_is_paste(const Report *report);
/* Passes on when the run was made, which puts the runs that a search finds in order. */
void report_state_date(Report *report, Text date);

/* Zeroed memory that lasts from file to file, for what a reader must remember or would rather not
 * allocate again. `release` frees what the memory points to, and may be NULL. */
void *report_memory(Report *report, size_t size, void (*release)(void *memory));

/* Tables */

/* Whether a table of this kind would be written. */
bool report_wants(const Report *report, Kind kind);

/* Announces a table of timers, summaries or requests. False if it is to be skipped. */
bool report_accepts(Report *report, Kind kind);

/* Announces a table that is skipped by design. The reader gives the reason in a note. */
void report_skips(Report *report);

/* What a table says of its rank. */
typedef struct {
    Index rank;        /* NO_INDEX leaves it to report_rank, or else to the table's position */
    uint64_t run_size; /* 0 if it is not stated */
    Text wall;         /* a number as the report has it, or empty */
    Text program;
    bool continues;      /* it may be a further thread's table of a rank that has come */
    uint64_t threads;    /* on a rank, or 0 */
    bool is_only_writer; /* other ranks have no such table, so none is missing */
} RankHeading;

/* Starts the timers of a table that has been accepted. */
void report_begin_rank(Report *report, RankHeading heading);

/* Says that the present rank's log lacks its closing line. */
void report_unfinished(Report *report);

/* Passes on the size of the run from a summary that is skipped. If it is not exact, it is the least
 * that the run can have. */
void report_state_size(Report *report, uint64_t ranks, bool exact);

/* The encoded run of a message log. It is valid as the fields below are. */
Text report_log_run(Report *report);

/* Fields as the stream has them. Each is valid until a record is written or a line is read, and
 * text that is no number gives the empty field. */

Text report_real(Report *report, Text number);
Text report_count(Report *report, Text number);
Text report_number(Report *report, Text number); /* a count if it has no point, or else a real */
Text report_computed(Report *report, double value);
Text report_text(Report *report, Text raw); /* encoded; the empty text stays empty */
Text report_name(Report *report, Text raw); /* as name_from_report */

/* The same for the readers that write millions of records. */
Padded report_padded_computed(Report *report, double value);
Padded report_unusual_real(Report *report, Text number);
Padded report_unusual_count(Report *report, Text number);

static inline Padded report_padded_real(Report *report, Padded number) {
    return padded_places(number) ? number : report_unusual_real(report, number.text);
}

static inline Padded report_padded_count(Report *report, Padded number) {
    return padded_is_digits(number) ? number : report_unusual_count(report, number.text);
}

/* Extra columns */

/* The columns that were asked for. */
size_t report_column_count(const Report *report);
Text report_column_name(const Report *report, size_t index);

/* Whether there are any beyond those that are written by default. */
bool report_has_asked_columns(const Report *report);

/* Gives a column this field in the records that follow, until it is set again or the file ends. It
 * does nothing if the column was not asked for. */
void report_set(Report *report, Text column, Text field);
void report_set_count(Report *report, Text column, double count); /* it may be unknown */

/* Sets the columns step, model_time and time_unit. Both numbers may be unknown. */
void report_set_step(Report *report, double step, double model_time, bool has_calendar);

/* Empties the column that has this index, without claiming that the report has it. */
void report_clear(Report *report, size_t index);

void report_clear_all(Report *report);

/* Names a heading that --all-columns should take too. It must come before the first table. */
void report_offer_column(Report *report, Text column);

/* Records */

void report_write_timer(Report *report, const Timer *timer);
void report_write_padded_timer(Report *report, const PaddedTimer *timer);

/* For other kinds: the reader appends the fields to this buffer, and then ends the record. */
Buffer *report_begin_record(Report *report);
void report_end_record(Report *report);

/* The rest are for timings.h, which most readers of summaries use instead. */

/* The parts of a row's tail before its extra columns: an empty one, the name and the path. */
enum { BEFORE_EXTRAS = 3 };

/* Adds a row, with the extra columns as they are now. False if it is too long. */
bool report_add_summary(Report *report, RunSummary *summary, Summary row, Text path);

/* Sets the extra columns to those of a row that has been added. */
void report_restore_columns(Report *report, const Summary *row);
/* Changes an extra column of a row that has been added. */
void report_change_summary(Report *report, RunSummary *summary, size_t row, Text column,
                           Text field);

/* Writes the rows of an accepted summary as a run, and frees them. */
void report_write_summary(Report *report, RunSummary *summary);

/* The same for a table whose times go on in the run's next, so that only the last is written. */
void report_write_cumulative(Report *report, RunSummary *summary);

/* Takes a summary that is written only if the file turns out to have no other. */
void report_hold_summary(Report *report, RunSummary *summary);

/* What a reader says of input that is not as it should be. */

#define RESTART_NOTE "steps come again after a restart; "
#define HALF_LINE_NOTE "dropping half a last line; is the log still being written?"

/* Reports damage at the present line, or at an earlier one. Reading goes on. */
#define report_error(report, ...) report_error_at(report, report_place(report), __VA_ARGS__)
void report_error_at(Report *report, Place place, const char *format, ...) PRINTF_LIKE(3);

/* How many there have been in the file. */
size_t report_errors(const Report *report);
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
