/* The reader's short cut for a timer as converters write it, which is nearly all that it reads. It
 * finds the fields and the line's end in one pass, and checks all the numbers at once. Whatever is
 * at all unusual, it leaves to the general way, which also gives the messages. */
#ifndef STREAM_USUAL_TIMER_H
#define STREAM_USUAL_TIMER_H

#include "base/input.h"
#include "stream/cell.h"
#include "stream/kinds.h"
#include "stream/name.h"

/* The text up to the next byte from NUL to CR, such as a tab. A NUL ends the bytes ahead. */
static inline Text text_field_at(const char *start) {
    const char *block = start;
    uint64_t ends = 0;
    while (!(ends = SCAN_ALL(scan_range, block, '\0', '\r')))
        block += SCAN_BLOCK;
    return text_between(start, block + scan_first(ends));
}

/* The same for a field whose length seldom changes. */
static inline Text short_field_at(const char *start) {
    uint64_t ends = scan_range(start, '\0', '\r');
    return ends ? (Text){start, scan_first(ends)} : text_field_at(start);
}

static inline bool is_usual_name(Text field, char end) {
    return field.len - 1 < DEPTH_MAX - 1 && *text_end(field) == end && field.at[0] != '"';
}

/* Takes the next field off the tabs of a block of numbers. */
static inline const char *take_number(Cell *cell, const char *block, const char *start,
                                      uint64_t *tabs) {
    cell->text = text_between(start, block + scan_first(*tabs));
    *tabs &= *tabs - 1;
    return text_end(cell->text) + 1;
}

/* Sets the cells from the thread on, and a bit in `points` for each point among their numbers.
 * `end` is the byte after the path. */
static inline bool split_after_rank(const char *block, Cell cells[], uint64_t *points,
                                    bool needs_paths, char end) {
    /* Tabs are made up beyond the reach, so that there are always five to take. */
    enum { COUNT_DIGITS = 19, NUMBERS_REACH = SCAN_BLOCK - 6 };
    NumberBlock numbers = scan_numbers(block, '\t');
    numbers.separators |= ~scan_within(NUMBERS_REACH);
    const char *next = take_number(&cells[TIMER_THREAD], block, block, &numbers.separators);
    next = take_number(&cells[TIMER_CALLS], block, next, &numbers.separators);
    uint64_t flaws = numbers.flaws | (numbers.points & ((UINT64_C(1) << (next - block)) - 1));
    next = take_number(&cells[TIMER_INCL], block, next, &numbers.separators);
    next = take_number(&cells[TIMER_SELF], block, next, &numbers.separators);
    next = take_number(&cells[TIMER_WALL], block, next, &numbers.separators);
    if (next > block + NUMBERS_REACH || (flaws & ((UINT64_C(1) << (next - block)) - 1)) ||
        cells[TIMER_THREAD].text.len > INDEX_DIGITS || cells[TIMER_CALLS].text.len > COUNT_DIGITS)
        return false;
    *points = numbers.points;

    Text name = cells[TIMER_NAME].text = text_field_at(next);
    if (!is_usual_name(name, '\t'))
        return false;
    Text path = cells[TIMER_PATH].text = text_field_at(text_end(name) + 1);
    return is_usual_name(path, end) && (!needs_paths || path_ends_in(path, name));
}

/* Sets the cells from the first line of the bytes ahead, which a NUL follows. */
static inline bool split_usual_timer(Padded ahead, Cell cells[], bool needs_paths) {
    Text run = cells[TIMER_RUN].text = short_field_at(ahead.text.at);
    if (!is_usual_name(run, '\t') || may_start_mark(run.at[0]))
        return false;
    const char *digits = text_end(run) + 1;
    Text rank = cells[TIMER_RANK].text = (Text){digits, scan_first(~scan_range(digits, '0', '9'))};
    uint64_t points = 0;
    return rank.len - 1 < INDEX_DIGITS && *text_end(rank) == '\t' &&
           split_after_rank(text_end(rank) + 1, cells, &points, needs_paths, '\n');
}

#endif
