#include "stream/timer_batch.h"

#include "stream/usual_timer.h"

void timer_batch_take_one(TimerBatch *batch, const Reader *reader) {
    batch->count = 1;
    batch->names[0] = reader_padded_name(reader);
    batch->paths[0] = cell_padded(reader->path);
    batch->incl[0] = cell_real(reader->known[TIMER_INCL]);
    batch->self[0] = cell_real(reader->known[TIMER_SELF]);
    batch->calls[0] = cell_count(reader->known[TIMER_CALLS]);
    batch->threads[0] = cell_index(reader->known[TIMER_THREAD]);
    if (!is_known(batch->wall))
        batch->wall = cell_real(reader->known[TIMER_WALL]);
}

typedef struct {
    Cell cells[TIMER_COLUMNS];
    uint64_t points; /* a bit for each byte from the thread on that is one */
} UsualTimer;

/* The field has been checked, so its point, if it has one, is among the block's. */
static inline double checked_real(const Cell *cell, const UsualTimer *timer) {
    uint64_t points = timer->points >> (cell->text.at - timer->cells[TIMER_THREAD].text.at);
    size_t point = scan_first(points | UINT64_C(1) << 63);
    if (point >= cell->text.len || cell->text.len > SCAN_STEP)
        return cell_real(cell);
    size_t places = cell->text.len - 1 - point;
    return (double)(int64_t)padded_plain_units(cell_padded(cell), places) / powers_of_ten[places];
}

/* Finds where the lines start, up to the one after the last. Were each start found only by
 * splitting the line before, no two lines could be split at once. */
static size_t find_lines(Text ahead, size_t most, const char *starts[]) {
    size_t count = 1;
    starts[0] = ahead.at;
    for (size_t offset = 0; offset < ahead.len && count <= most; offset += SCAN_BLOCK) {
        const char *block = ahead.at + offset;
        uint64_t ends = SCAN_ALL(scan_byte, block, '\n') & scan_within(ahead.len - offset);
        /* A block mostly has one end or none, which this takes without a branch. */
        do {
            starts[count] = block + scan_first(ends | UINT64_C(1) << 63) + 1;
            count += ends != 0;
            ends &= ends - 1;
        } while (ends);
    }
    return count > most ? most : count - 1;
}

/* The line may be shorter than the start, which has no LF and so then differs. */
static inline bool starts_with(const char *line, Padded start) {
    for (size_t offset = 0; offset < start.text.len; offset += SCAN_STEP)
        if (~scan_same(line + offset, line, start.text.at) & scan_within(SCAN_STEP) &
            scan_within(start.text.len - offset))
            return false;
    return true;
}

/* A batch has no use for the further fields, so it is enough that they are all there. They are
 * mostly those of the line before, which `sound` holds. */
static inline bool has_further_fields(const Reader *reader, Text rest, Text *sound) {
    enum { LONGEST = 4096 };
    if (text_equal(rest, *sound))
        return true;
    *sound = rest;
    return rest.len < LONGEST && !reader->input.has_nul &&
           text_count(rest, '\t') == reader->fields.count - TIMER_COLUMNS;
}

bool timer_batch_take_usual(TimerBatch *batch, Reader *reader, Padded start, size_t most) {
    most = SMALLER(most, TIMER_BATCH_MAX);
    UsualTimer timers[TIMER_BATCH_MAX];
    const char *starts[TIMER_BATCH_MAX + SCAN_BLOCK + 1];
    Text ahead = input_ahead(&reader->input).text;
    /* The search for lines is spared at the end of a rank. */
    size_t lines = reader->has_usual_timers && text_starts(ahead, start.text)
                       ? find_lines(ahead, most, starts)
                       : 0;
    bool is_wider = reader->fields.count > TIMER_COLUMNS;
    Text further = TEXT("");
    size_t count = 0;
    while (count < lines && starts_with(starts[count], start) &&
           split_after_rank(starts[count] + start.text.len, timers[count].cells,
                            &timers[count].points, reader->needs_paths, is_wider ? '\t' : '\n') &&
           (!is_wider ||
            has_further_fields(
                reader,
                text_between(text_end(timers[count].cells[TIMER_PATH].text), starts[count + 1] - 1),
                &further)))
        count++;
    if (count == 0)
        return false;
    input_skip_ahead(&reader->input, starts[count], count);

    batch->count = count;
    for (size_t i = 0; i < count; i++) {
        const Cell *cells = timers[i].cells;
        batch->names[i] = cell_padded(&cells[TIMER_NAME]);
        batch->paths[i] = cell_padded(&cells[TIMER_PATH]);
        batch->incl[i] = checked_real(&cells[TIMER_INCL], &timers[i]);
        batch->self[i] = checked_real(&cells[TIMER_SELF], &timers[i]);
        batch->calls[i] = cell_count(&cells[TIMER_CALLS]);
        batch->threads[i] = cell_index(&cells[TIMER_THREAD]);
    }
    for (size_t i = 0; i < count && !is_known(batch->wall); i++)
        batch->wall = cell_real(&timers[i].cells[TIMER_WALL]);
    return true;
}
