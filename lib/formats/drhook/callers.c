#include "formats/drhook/table.h"
#include "stream/name.h"

enum { DEFAULT_STEP = 2, STEP_MAX = 8, LEADING_BLANKS_MAX = 16 };

static size_t next_indent(const DrhookCallers *callers, size_t step) {
    size_t shift = (callers->count + 1) * step;
    return shift < callers->name_column ? callers->name_column - shift : 1;
}

/* A lost line makes the step seem larger than it is. So an indent is put down to a name's leading
 * blanks only if that needs no larger step than the table has shown, or than the default. An odd
 * indent cannot come from the default step and a lost line. */
static size_t largest_step(const DrhookCallers *callers, bool has_odd_indent) {
    return callers->table_step ? callers->table_step : has_odd_indent ? STEP_MAX : DEFAULT_STEP;
}

bool drhook_callers_take(DrhookCallers *callers, Text line) {
    size_t indent = text_indent(line);
    size_t step = callers->count ? callers->step : 1;
    while (step <= STEP_MAX && indent < next_indent(callers, step))
        step++;
    if (step > STEP_MAX || indent > next_indent(callers, step) + LEADING_BLANKS_MAX)
        return false;
    bool has_padded_name = callers->has_padded_name || indent > next_indent(callers, step) ||
                           (callers->count && step > callers->step);
    bool has_odd_indent = callers->has_odd_indent || (callers->name_column + indent) % 2;
    if (has_padded_name && step > largest_step(callers, has_odd_indent))
        return false;
    /* A line that was doubled is no caller with more blanks. */
    if (has_padded_name && callers->count && indent == callers->last_indent &&
        text_equal(text_last_part(buffer_text(&callers->names), '\n'), text_trim(line)))
        return false;
    if (!callers->has_padded_name)
        callers->unpadded_len = callers->names.count;
    callers->step = step;
    callers->last_indent = indent;
    callers->has_padded_name = has_padded_name;
    callers->has_odd_indent = has_odd_indent;
    if (++callers->count < DEPTH_MAX) {
        buffer_add_byte(&callers->names, '\n');
        buffer_add(&callers->names, text_trim(line));
    }
    return true;
}

bool drhook_callers_drop_padded(DrhookCallers *callers) {
    if (callers->has_padded_name)
        callers->names.count = callers->unpadded_len;
    return callers->has_padded_name;
}

void drhook_callers_clear(DrhookCallers *callers) {
    if (callers->count > 1 && !callers->has_padded_name)
        callers->table_step = callers->step;
    callers->names.count = callers->count = 0;
    callers->has_padded_name = callers->has_odd_indent = false;
}

static void add_frame(Buffer *path, Buffer *scratch, Text raw) {
    if (path->count)
        buffer_add_byte(path, ';');
    buffer_add(path, name_from_report(scratch, raw));
}

Text drhook_callers_path(const DrhookCallers *callers, Text name, bool is_packed, Buffer *path,
                         Buffer *scratch) {
    path->count = 0;
    for (Text names = buffer_text(&callers->names); names.len;) {
        Text outermost = text_last_part(names, '\n');
        add_frame(path, scratch, outermost);
        names.len -= outermost.len + 1;
    }
    /* Dr.Hook trims a packed path as a whole, so the names within it keep their padding. */
    Parts frames = parts_of(name, is_packed ? '/' : '\n');
    for (Text frame; parts_next(&frames, &frame);)
        add_frame(path, scratch, is_packed ? text_trim(frame) : frame);
    return buffer_text(path);
}
