#include "convert/job/state.h"
#include "convert/reader/report.h"

enum { NAMES_MENTIONED = 20, ROW_SHOWN = 128 };

void report_error_at(Report *report, Place place, const char *format, ...) {
    report->file->errors++;
    if (!report->job->is_stopped)
        WITH_ARGUMENTS(format, diag_verror(place, format, arguments));
}

void report_misuse(Report *report, const char *message) {
    if (!report->job->is_stopped)
        diag_misuse("%s", message);
    report->job->is_stopped = true;
    report->is_plain = false;
}

void report_bad_row(Report *report, const char *expected, Text line) {
    if (report->job->input.failed)
        return;
    /* Without its padding, the whole of a row fits in the message. */
    Buffer words = {0};
    for (Text word; (word = text_take_word(&line)).len > 0 && words.count < ROW_SHOWN;)
        buffer_format(&words, "%s%.*s", words.count ? " " : "", SHOWN(word));
    report_error(report, "expected %s, found '%s'%s", expected, buffer_string(&words),
                 report->unfinished ? "; the input was cut" : "");
    ARRAY_FREE(words);
}

bool report_other_line(Report *report, Text line, Likeness likeness, const char *expected) {
    if (text_trim(line).len == 0 || report->stray_place.file || report->job->input.failed)
        return false;
    if (likeness == LIKE_ROW || (likeness == LIKE_ROW_START && report->unfinished)) {
        report_bad_row(report, expected, line);
        return true;
    }
    if (line.at[0] == '\0') {
        report_error(report, "expected a row, found NUL bytes");
        return true;
    }
    report->stray_place = report->place;
    report->stray_is_like_row = likeness == LIKE_ROW_START;
    buffer_set(&report->stray_text, text_trim(line));
    return false;
}

Place report_stray_line(const Report *report) {
    return report->stray_place;
}

void report_forget_stray(Report *report) {
    report->stray_place = NOWHERE;
}

void report_row_follows(Report *report) {
    if (report->stray_place.file)
        report_error_at(report, report->stray_place,
                        "expected a row, as the table goes on, found '%.*s'",
                        SHOWN(buffer_text(&report->stray_text)));
    report->file->is_table_closed = false;
    report_forget_stray(report);
}

void report_end_table(Report *report) {
    if (report->stray_place.file && report->stray_is_like_row)
        diag_note(report->stray_place, "skipping the text after the table, from '%.*s'",
                  SHOWN(buffer_text(&report->stray_text)));
    report_forget_stray(report);
}

void report_close_table(Report *report) {
    report->file->is_table_closed = true;
    report_forget_stray(report);
}

bool report_first_mention(Report *report, Text name) {
    Dict *names = &report->job->mentioned_names;
    size_t count = names->keys.count;
    return count < NAMES_MENTIONED && dict_intern(names, name) == count;
}

size_t report_errors(const Report *report) {
    return report->file->errors;
}
