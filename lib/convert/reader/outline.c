#include "convert/reader/outline.h"

#include "stream/tree.h"

bool outline_jumps(const Outline *outline, size_t level) {
    return level > (outline->ancestors.count ? ARRAY_LAST(outline->ancestors).level + 1 : 0);
}

static bool is_dropped(Outline *outline, size_t level) {
    outline->dropping = outline->dropping && level >= outline->dropped_level;
    return outline->dropping;
}

static size_t drop_from(Outline *outline, size_t level) {
    outline->dropping = true;
    outline->dropped_level = level;
    return NOT_FOUND;
}

static inline size_t find_parent(Outline *outline, size_t level) {
    while (outline->ancestors.count && ARRAY_LAST(outline->ancestors).level >= level)
        outline->ancestors.count--;
    return outline->ancestors.count ? ARRAY_LAST(outline->ancestors).row : NO_PARENT;
}

/* The name is copied only to the end of the path, where it is padded and can be checked fast. */
static inline void set_path(Outline *outline, OutlineRow *row, Text name) {
    const OutlineRow *parent = row->parent == NO_PARENT ? NULL : &outline->rows.items[row->parent];
    size_t len = (parent ? parent->path.text.len + 1 : 0) + name.len;
    char *start = arena_allocate(&outline->texts, len);
    char *out = parent ? put_text(put_text(start, parent->path.text), TEXT(";")) : start;
    row->name = (Padded){text_between(out, put_text(out, name))};
    row->path = (Padded){{start, len}};
    row->depth = parent ? parent->depth + 1 : 1;
}

size_t outline_add_under(Outline *outline, Report *report, size_t parent, Text raw_name) {
    const OutlineRow *above = parent == NO_PARENT ? NULL : &outline->rows.items[parent];
    if (above && above->depth == DEPTH_MAX) {
        report_error(report, DEPTH_MESSAGE);
        return NOT_FOUND;
    }
    if (above && above->path.text.len + raw_name.len > INPUT_LINE_MAX) {
        report_error(report, "the path is longer than the limit of 1 MiB");
        return NOT_FOUND;
    }
    OutlineRow row = {.parent = parent, .incl = UNKNOWN};
    set_path(outline, &row, text_unquote(raw_name));
    if (!name_is_plain(row.name))
        set_path(outline, &row, name_from_report(&outline->name, raw_name));
    ARRAY_PUSH(outline->rows, row);
    return outline->rows.count - 1;
}

size_t outline_add(Outline *outline, Report *report, size_t level, Text raw_name) {
    if (is_dropped(outline, level))
        return NOT_FOUND;
    if (level >= DEPTH_MAX) {
        report_error(report, DEPTH_MESSAGE);
        return drop_from(outline, level);
    }
    size_t row = outline_add_under(outline, report, find_parent(outline, level), raw_name);
    if (row == NOT_FOUND)
        return drop_from(outline, level);
    ARRAY_PUSH(outline->ancestors, (Ancestor){level, row});
    return row;
}

size_t outline_add_strictly(Outline *outline, Report *report, size_t level, Text raw_name) {
    if (is_dropped(outline, level) || !outline_jumps(outline, level))
        return outline_add(outline, report, level, raw_name);
    report_error(report, "impossible indent: '%.*s' is more than one level below the row before it",
                 SHOWN(raw_name));
    return drop_from(outline, level);
}

/* Copies whole blocks, which needs no call. The last may overlap a copy that directly follows its
 * source. */
static inline char *put_blocks(char *out, Padded padded) {
    for (size_t done = 0; done < padded.text.len; done += SCAN_BLOCK) {
        char block[SCAN_BLOCK];
        memcpy(block, padded.text.at + done, SCAN_BLOCK);
        memcpy(out + done, block, SCAN_BLOCK);
    }
    return out + padded.text.len;
}

/* This short cut for a sound row with a plain name saves 4% of gptl2tsv's CPU time. */
size_t outline_add_padded(Outline *outline, Report *report, size_t level, Padded raw_name) {
    Padded name = padded_part(raw_name, text_unquote(raw_name.text));
    if (outline->dropping || level >= DEPTH_MAX || outline_jumps(outline, level) ||
        !name_is_plain(name))
        return outline_add_strictly(outline, report, level, raw_name.text);
    size_t index = outline->rows.count;
    size_t parent = find_parent(outline, level);
    bool is_root = parent == NO_PARENT;
    const OutlineRow *rows = outline->rows.items;
    size_t start = is_root ? 0 : rows[parent].path.text.len + 1;
    if (start + raw_name.text.len > INPUT_LINE_MAX)
        return outline_add(outline, report, level, raw_name.text);

    char *path = arena_allocate(&outline->texts, start + name.text.len);
    if (!is_root)
        *put_blocks(path, rows[parent].path) = ';';
    put_blocks(path + start, name);
    OutlineRow row = {.name = {{path + start, name.text.len}},
                      .path = {{path, start + name.text.len}},
                      .parent = parent,
                      .depth = is_root ? 1 : rows[parent].depth + 1,
                      .incl = UNKNOWN};
    ARRAY_PUSH(outline->rows, row);
    ARRAY_PUSH(outline->ancestors, (Ancestor){level, index});
    return index;
}

void outline_revisit(Outline *outline, size_t level, size_t row) {
    if (is_dropped(outline, level))
        return;
    find_parent(outline, level);
    ARRAY_PUSH(outline->ancestors, (Ancestor){level, row});
}

void outline_restart(Outline *outline) {
    outline->ancestors.count = 0;
    outline->dropping = false;
}

void outline_rebuild_paths(Outline *outline) {
    for (size_t i = 0; i < outline->rows.count; i++)
        set_path(outline, &outline->rows.items[i],
                 buffer_set(&outline->name, outline->rows.items[i].name.text));
}

void outline_charge_parents(Outline *outline) {
    OutlineRow *rows = outline->rows.items;
    for (size_t i = 0; i < outline->rows.count; i++)
        if (rows[i].parent != NO_PARENT)
            rows[rows[i].parent].children += rows[i].incl;
}

double outline_run_time(const Outline *outline) {
    double roots = 0;
    double largest = 0;
    for (size_t i = 0; i < outline->rows.count; i++) {
        const OutlineRow *row = &outline->rows.items[i];
        if (row->parent == NO_PARENT && is_known(row->incl))
            roots += row->incl;
        largest = LARGER(largest, row->incl);
    }
    return fmax(roots, largest);
}

void outline_note_overfull(const Outline *outline, Report *report, Place place) {
    double margin = outline_run_time(outline) / 100;
    for (size_t i = 0; i < outline->rows.count; i++) {
        const OutlineRow *row = &outline->rows.items[i];
        if (row->children - row->incl > margin && report_first_mention(report, row->name.text))
            diag_note_again(place,
                            "the children of '%.*s' take %g s more than it does, so its self time "
                            "is given as 0; was it left running?",
                            SHOWN(row->name.text), row->children - row->incl);
    }
}

Text outline_guess_name(Text row, size_t values) {
    row = text_trim_end(row);
    for (; values > 0; values--) {
        Text word = text_last_part(row, ' ');
        if (word.len == row.len || !(is_digit(word.at[0]) || text_is(word, "-")))
            break;
        row = text_trim_end(text_head(row, row.len - word.len));
    }
    return row;
}

void outline_clear(Outline *outline) {
    outline->rows.count = 0;
    arena_clear(&outline->texts);
    outline_restart(outline);
}

void outline_free(Outline *outline) {
    ARRAY_FREE(outline->rows);
    ARRAY_FREE(outline->ancestors);
    ARRAY_FREE(outline->name);
    arena_free(&outline->texts);
}
