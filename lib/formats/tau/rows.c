#include "formats/tau/rows.h"

enum { CALLS, SUBRS, EXCL, INCL, PROFILE_CALLS, VALUES };
enum { MICROSECOND_PLACES = 6 };

/* Labels are forgotten beyond this, as ranks may each have names of their own. */
enum { LABEL_BYTES_MAX = 4 << 20 };

static void forget_labels(TauRows *rows) {
    dict_free(&rows->texts);
    dict_free(&rows->names);
    ARRAY_FREE(rows->labels);
    ARRAY_FREE(rows->timers);
    arena_free(&rows->paths);
    rows->label_bytes = rows->last_label = 0;
}

void tau_rows_begin(TauRows *rows, Report *report) {
    size_t last_bytes = 0;
    for (size_t i = 0; rows->label_bytes > LABEL_BYTES_MAX && i < rows->rows.count; i++)
        last_bytes += rows->texts.keys.items[rows->rows.items[i].label].len;
    if (rows->label_bytes > LABEL_BYTES_MAX + 2 * last_bytes)
        forget_labels(rows);
    rows->report = report;
    rows->profile++;
    rows->rows.count = 0;
    arena_clear(&rows->fields);
}

/* Labels */

static bool is_sample_or_call_site(Text name) {
    return text_starts(name, TEXT("[")) &&
           text_is_among(text_head(name, text_find(name, TEXT("]")) + 1),
                         TEXT("[CONTEXT] [SAMPLE] [UNWIND] [SUMMARY] [CALLSITE]"));
}

static TauLabel parse_label(TauRows *rows, Text text) {
    TauLabel label = {0};
    size_t depth = 0;
    rows->path.count = 0;
    for (bool has_more = true; has_more; depth++) {
        Text name = text_trim(text_head(text, text_find(text, TEXT(" => "))));
        has_more = text_skip_past(&text, TEXT(" => "));
        label.is_throttled = text_drop_suffix(&name, TEXT("[THROTTLED]"));
        label.repeats_time |= is_sample_or_call_site(name);
        if (depth)
            buffer_add_byte(&rows->path, ';');
        label.last = dict_intern(&rows->names, name_encode(&rows->path, text_trim_end(name)));
        label.first = depth ? label.first : label.last;
        ARRAY_REACH(rows->timers, label.last, (TauTimer){0});
    }
    label.path = arena_copy_padded(&rows->paths, buffer_padded(&rows->path));
    label.is_flat = depth == 1;
    label.is_too_deep = depth > DEPTH_MAX;
    return label;
}

static size_t find_label(TauRows *rows, Text text) {
    size_t index = dict_intern(&rows->texts, text);
    if (index == rows->labels.count) {
        ARRAY_PUSH(rows->labels, parse_label(rows, text));
        rows->label_bytes += text.len;
    }
    return index;
}

/* Rows */

/* A name may hold quotes, so the row is cut from the right. Some rows have no group. */
static Text take_group(Text *row) {
    Text rest = text_trim_end(*row);
    if (!text_drop_suffix(&rest, TEXT("\"")))
        return TEXT("");
    Text group = text_last_part(rest, '"');
    rest.len -= group.len;
    if (text_drop_suffix(&rest, TEXT(" GROUP=\"")))
        *row = rest;
    return group;
}

static bool has_group(Text groups, Text wanted) {
    Parts parts = parts_of(groups, '|');
    if (text_has(groups, wanted))
        for (Text group; parts_next(&parts, &group);)
            if (text_equal(text_trim(group), wanted))
                return true;
    return false;
}

/* Sets the values and returns the label, or NOT_FOUND if the line is no row. */
static size_t parse_row(TauRows *rows, Padded line, Text values[VALUES]) {
    Text rest = line.text;
    Text group = take_group(&rest);
    if (!words_from_right(rest, values, VALUES, &rest) || !text_skip(&rest, TEXT("\"")) ||
        !text_drop_suffix(&rest, TEXT("\"")))
        return NOT_FOUND;
    for (size_t i = 0; i < VALUES; i++)
        if (!padded_is_number(padded_part(line, values[i])))
            return NOT_FOUND;
    size_t index = find_label(rows, rest);
    TauLabel *label = &rows->labels.items[index];
    Text ending = text_between(text_end(values[VALUES - 1]), text_end(line.text));
    if (!text_equal(ending, label->ending)) {
        label->ending = arena_copy(&rows->paths, ending);
        label->group = arena_copy(&rows->paths, text_trim(group));
        label->is_parameter = has_group(group, TEXT("TAU_PARAM"));
        rows->label_bytes += ending.len;
    }
    rows->labels.items[rows->last_label].next = index;
    return index;
}

/* The same for the usual row, which differs only in its whole numbers from the one that had its
 * place in the profile before. */
HOT size_t parse_expected_row(const TauRows *rows, Padded line, Text values[VALUES]) {
    if (rows->labels.count == 0)
        return NOT_FOUND;
    size_t index = rows->labels.items[rows->last_label].next;
    Text rest = line.text;
    if (!text_skip(&rest, TEXT("\"")) || !text_skip(&rest, rows->texts.keys.items[index]) ||
        !text_skip(&rest, TEXT("\" ")) ||
        !text_drop_suffix(&rest, rows->labels.items[index].ending) ||
        rest.len - 1 >= SCAN_BLOCK - 1)
        return NOT_FOUND;
    uint64_t blanks = SCAN_ALL(scan_byte, rest.at, ' ') & scan_within(rest.len);
    uint64_t ends = blanks | UINT64_C(1) << rest.len;
    if (~(SCAN_ALL(scan_range, rest.at, '0', '9') | blanks) & scan_within(rest.len) ||
        ends & (ends << 1 | 1))
        return NOT_FOUND;
    size_t count = 0;
    for (size_t start = 0; ends && count < VALUES; ends &= ends - 1) {
        values[count++] = text_between(rest.at + start, rest.at + scan_first(ends));
        start = scan_first(ends) + 1;
    }
    return count == VALUES && !ends ? index : NOT_FOUND;
}

/* Only the point moves, so every digit is kept. */
HOT Padded as_seconds(Buffer *seconds, Padded microseconds) {
    Text digits = microseconds.text;
    seconds->count = 0;
    char *out = buffer_room(seconds, PRINT_MAX);
    Numeral numeral;
    if (padded_is_digits(microseconds) && (digits.at[0] != '0' || digits.len == 1)) {
        size_t places = SMALLER(digits.len, MICROSECOND_PLACES);
        size_t whole = digits.len - places;
        size_t point = whole ? whole : 1;
        memcpy(out, whole ? digits.at : "0.00000000000000", SCAN_STEP);
        out[point] = '.';
        seconds->count = point + 1 + MICROSECOND_PLACES;
        memcpy(out + seconds->count - places, digits.at + whole, SCAN_STEP);
    } else if (numeral_parse(digits, &numeral)) {
        numeral.exponent -= MICROSECOND_PLACES;
        buffer_extend_to(seconds, put_numeral(out, &numeral));
    }
    return buffer_padded(seconds);
}

static void add_row(TauRows *rows, size_t index, Padded line, const Text values[VALUES]) {
    const TauLabel *label = &rows->labels.items[index];
    TauTimer *timer = &rows->timers.items[label->last];
    if (label->is_flat)
        timer->has_flat_row = rows->profile;
    else
        timer->ends_path = rows->profile;
    if (label->is_flat && label->is_throttled)
        timer->is_throttled = rows->profile;

    Arena *fields = &rows->fields;
    ARRAY_RESERVE(rows->rows, rows->rows.count + 1);
    TauRow *row = &rows->rows.items[rows->rows.count++];
    row->label = index;
    row->calls = arena_copy_padded(fields, padded_part(line, values[CALLS]));
    row->subrs = arena_copy_padded(fields, padded_part(line, values[SUBRS]));
    row->self = arena_copy_padded(fields, padded_part(line, values[EXCL]));
    row->incl = arena_copy_padded(fields, padded_part(line, values[INCL]));
    row->group = label->group;
}

bool tau_rows_take(TauRows *rows, Padded line) {
    Text values[VALUES];
    size_t index = parse_expected_row(rows, line, values);
    if (index == NOT_FOUND)
        index = parse_row(rows, line, values);
    if (index == NOT_FOUND)
        return false;
    rows->last_label = index;
    const TauLabel *label = &rows->labels.items[index];
    if (label->repeats_time || label->is_parameter)
        diag_note(report_place(rows->report),
                  "skipping samples, call sites and parameters, whose time is in other rows");
    else if (label->is_too_deep)
        report_error(rows->report, DEPTH_MESSAGE);
    else
        add_row(rows, index, line, values);
    return true;
}

Text tau_rows_lifetime(TauRows *rows) {
    for (size_t i = 0; i < rows->rows.count; i++)
        if (text_is(rows->labels.items[rows->rows.items[i].label].path.text, ".TAU application"))
            return as_seconds(&rows->incl, rows->rows.items[i].incl).text;
    return TEXT("");
}

static bool is_root(const TauRows *rows, size_t timer) {
    return rows->timers.items[timer].has_flat_row == rows->profile &&
           rows->timers.items[timer].ends_path != rows->profile;
}

void tau_rows_write(TauRows *rows, Index thread, Place place) {
    Report *report = rows->report;
    bool has_extras = report_column_count(report) > 0;
    bool has_cut_paths = false;
    for (size_t i = 0; i < rows->rows.count; i++) {
        const TauRow *row = &rows->rows.items[i];
        const TauLabel *label = &rows->labels.items[row->label];
        bool has_root = is_root(rows, label->first);
        if (label->is_flat && !has_root)
            continue;
        has_cut_paths |= !has_root;
        if (has_extras) {
            bool is_throttled = rows->timers.items[label->last].is_throttled == rows->profile;
            report_set(report, TEXT("subrs"), report_count(report, row->subrs.text));
            report_set(report, TEXT("group"), report_text(report, row->group));
            report_set(report, TEXT("throttled"), is_throttled ? TEXT("1") : TEXT("0"));
        }
        report_write_padded_timer(
            report,
            &(PaddedTimer){thread, report_padded_count(report, row->calls),
                           as_seconds(&rows->incl, row->incl), as_seconds(&rows->self, row->self),
                           dict_padded_key(&rows->names, label->last), label->path});
    }
    if (has_cut_paths)
        diag_note(place, "some call paths lack their outer callers, so trees are in pieces, though "
                         "self times add up; raise TAU_CALLPATH_DEPTH for whole paths");
}

void tau_rows_free(TauRows *rows) {
    forget_labels(rows);
    ARRAY_FREE(rows->rows);
    ARRAY_FREE(rows->path);
    ARRAY_FREE(rows->self);
    ARRAY_FREE(rows->incl);
    arena_free(&rows->fields);
}
