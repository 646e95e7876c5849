#include "formats/gptl/rank.h"

static size_t find_name(const GptlHeading *heading, const char *name, const char *other_name) {
    for (size_t i = 0; i < heading->count; i++)
        if (text_is(heading->names[i], name) || text_is(heading->names[i], other_name))
            return i;
    return NOT_FOUND;
}

/* The length of the heading at the start of the text. Some hold blanks, and the fork's can touch
 * the next. */
static size_t heading_length(Text text, const GptlHeading *heading) {
    static const char *const whole[] = {"UTR Overhead", "Percent of total", "Recurse", "e6 / sec"};
    for (size_t i = 0; i < COUNT_OF(whole); i++)
        if (text_starts(text, text_of(whole[i])))
            return strlen(whole[i]);
    /* A fixed number of characters of a timer's name follows. */
    if (text_starts(text, TEXT("%_of_")))
        return find_name(heading, "Wall", "Wall") == NOT_FOUND ? 10 : 9;
    if (text_starts(text, TEXT("min")) && heading->count &&
        text_is(heading->names[heading->count - 1], "max"))
        return TEXT("min").len;
    return text_take_word(&text).len;
}

bool gptl_parse_heading(Text line, GptlHeading *heading) {
    arena_clear(&heading->texts);
    line = arena_copy(&heading->texts, text_trim(line));
    heading->ancestor = text_skip(&line, TEXT("Name "));
    heading->count = heading->optional = 0;
    while ((line = text_trim(line)).len) {
        if (heading->count == GPTL_COLUMNS_MAX)
            return false;
        Text name = text_head(line, heading_length(line, heading));
        line = text_from(line, name.len);
        heading->names[heading->count++] = text_trim_end(name);
        if (heading->optional || text_is(name, "Collide") || text_is(name, "maj"))
            heading->optional++;
    }
    heading->called = find_name(heading, "Called", "Called");
    heading->wall = find_name(heading, "Wall", "Wallclock");
    heading->max = find_name(heading, "max", "Max");
    heading->min = heading->max == NOT_FOUND ? NOT_FOUND : find_name(heading, "min", "Min");
    return heading->called <= 1 && heading->called < heading->count - heading->optional;
}

static inline bool is_none(Text cell) {
    return cell.len == 1 && cell.at[0] == '-';
}

/* 6.16e-03, as GPTL writes small times and large counts. */
static inline bool is_scientific(Padded padded) {
    Text cell = padded.text;
    if (cell.len < 7 || cell.at[cell.len - 4] != 'e')
        return false;
    Text exponent = text_from(cell, cell.len - 2);
    char sign = cell.at[cell.len - 3];
    return padded_places(padded_part(padded, text_head(cell, cell.len - 4))) &&
           is_digit(exponent.at[0]) && is_digit(exponent.at[1]) &&
           (sign == '-' || (sign == '+' && exponent.at[0] < '8'));
}

static bool is_time(Text cell) {
    return text_has(cell, TEXT(".")) && is_number(cell);
}

static inline bool is_count(Padded cell) {
    uint64_t count = 0;
    return padded_is_digits(cell) ||
           (text_has(cell.text, TEXT("e")) && number_parse_count(cell.text, &count));
}

/* Shares and rates are undefined where the time is 0. */
static bool is_other_value(Text cell) {
    return is_none(cell) || is_number(cell) || is_no_number(cell);
}

static inline bool cells_fit(const GptlHeading *heading, const GptlRow *row, size_t count) {
    const Text *cells = row->cells;
    size_t next = heading->called;
    if ((next == 1 && !is_none(cells[0]) && !text_is(cells[0], "y")) ||
        !is_count(padded_part(row->line, cells[next++])))
        return false;
    if (!heading->ancestor && next < count && !is_none(cells[next]) &&
        !is_count(padded_part(row->line, cells[next])))
        return false;
    for (next += !heading->ancestor; next < count; next++) {
        Padded cell = padded_part(row->line, cells[next]);
        if (padded_places(cell) || is_scientific(cell))
            continue;
        bool timed = next == heading->wall || next == heading->max || next == heading->min;
        if (timed ? !is_time(cells[next]) : !is_other_value(cells[next]))
            return false;
    }
    return true;
}

bool gptl_is_not_printed(Text line, Text *marked_name) {
    size_t end = text_find(line, TEXT(" NOT PRINTED: timer is currently ON"));
    *marked_name = text_trim_end(text_head(line, end));
    return end != NOT_FOUND;
}

bool gptl_parse_row(Padded padded, const GptlHeading *heading, GptlRow *row) {
    Text line = padded.text;
    row->line = padded;
    size_t count = heading->count;
    while (!words_from_right(line, row->cells, count, &row->marked_name) ||
           !cells_fit(heading, row, count)) {
        if (count-- == heading->count - heading->optional) {
            count = 0;
            if (!gptl_is_not_printed(line, &row->marked_name))
                return false;
            break;
        }
    }
    for (; count < heading->count; count++)
        row->cells[count] = TEXT("");
    return true;
}

Text gptl_cell_value(Report *report, Text cell) {
    return text_is(cell, "y") ? cell : report_number(report, cell);
}
