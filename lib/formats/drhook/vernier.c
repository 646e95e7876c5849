#include "formats/drhook/row.h"

enum { SELF, TOTAL, OVERHEAD, CALLS, VALUES };
enum { TIME_WIDTH = 15, CALLS_WIDTH = 10 };

bool vernier_is_heading(Text line) {
    return text_has_words(line, TEXT("Region Self (s) Total (s) Overhead (s) Calls"));
}

/* Calls that fill their column touch the overhead, which still ends where its own column does. */
static bool split(Text line, Text values[], Text *label) {
    if (!words_from_right(line, values, CALLS, label))
        return false;
    Text last = values[OVERHEAD];
    if (last.len <= CALLS_WIDTH)
        return words_from_right(line, values, VALUES, label);
    size_t gap = (size_t)(last.at - text_end(values[TOTAL]));
    values[OVERHEAD] = text_head(last, gap < TIME_WIDTH ? TIME_WIDTH - gap : 0);
    values[CALLS] = text_from(last, values[OVERHEAD].len);
    return true;
}

bool vernier_parse_row(Text line, DrhookRow *row) {
    Text values[VALUES];
    Text label;
    if (!split(line, values, &label) || !is_number(values[SELF]) || !is_number(values[TOTAL]) ||
        !is_number(values[OVERHEAD]) || !is_digits(values[CALLS]))
        return false;
    row->self = values[SELF];
    row->total = values[TOTAL];
    row->calls = values[CALLS];
    return drhook_split_label(text_trim(label), row) && row->suffix.len == 0;
}

/* A damaged row still has its NAME@THREAD as a word, or its numbers. */
static Likeness likeness_of(Text line) {
    size_t numbers = 0;
    bool has_label = false;
    for (Text word; (word = text_take_word(&line)).len > 0;) {
        numbers = is_number(word) ? numbers + 1 : 0;
        has_label |= text_has(word, TEXT("@")) && is_digits(text_last_part(word, '@'));
    }
    return has_label || numbers == VALUES ? LIKE_ROW : LIKE_ROW_START;
}

/* The calls are right-aligned, so a last line that lost some of their digits is too short. */
static bool is_cut_short(const Report *report, const DrhookRow *row) {
    return report_line_is_unfinished(report) &&
           text_end(row->calls) - text_end(row->total) < TIME_WIDTH + CALLS_WIDTH;
}

void vernier_take_line(Report *report, Text line) {
    DrhookRow row;
    if (text_count(line, '-') + text_count(line, ' ') == line.len)
        return;
    if (!vernier_parse_row(line, &row) || is_cut_short(report, &row)) {
        report_other_line(report, line, likeness_of(line), "NAME@THREAD and four numbers");
        return;
    }
    report_row_follows(report);
    Text name = report_name(report, row.name);
    report_write_timer(report, &(Timer){row.thread, report_count(report, row.calls),
                                        report_real(report, row.total),
                                        report_real(report, row.self), name, name});
}
