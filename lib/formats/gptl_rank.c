#include "formats/gptl_rank.h"

/* A mark and a blank come before the first level. */
enum { LEVEL_INDENT = 2 };

/* Tables */

static size_t cell_for(const GptlHeading *heading, Text column) {
    if (text_is(column, "call_min"))
        return heading->min;
    if (text_is(column, "call_max"))
        return heading->max;
    for (size_t i = 0; i < heading->count; i++)
        if (text_equal(heading->names[i], column))
            return i;
    return NOT_FOUND;
}

bool gptl_rank_begin_table(GptlRank *rank, Index thread, Text heading, bool flat) {
    Converter *converter = rank->converter;
    if (!gptl_parse_heading(heading, &rank->heading)) {
        converter_bad_row(converter, "a heading that starts with Called", heading);
        return false;
    }
    if (!rank->heading.ancestor && !flat && text_indent(heading) == 0) {
        diag_error(converter_place(converter),
                   "the indentation has been stripped, and with it the call tree");
        return false;
    }
    rank->thread = thread;
    rank->called_column = text_find(heading, TEXT("Called"));
    rank->flat = flat || rank->heading.ancestor;
    rank->first_row = true;
    outline_restart(&rank->outline);
    rank->cells.count = 0;
    for (size_t i = 0; i < converter->extras.count; i++) {
        Text column = converter->extras.items[i].name;
        ARRAY_PUSH(rank->cells, cell_for(&rank->heading, column));
        converter->extras.items[i].bound |= ARRAY_LAST(rank->cells) != NOT_FOUND;
    }
    return true;
}

static bool has_mark(Text line) {
    return line.len > LEVEL_INDENT && line.at[1] == ' ' &&
           (line.at[0] == ' ' || line.at[0] == '*' || line.at[0] == '!');
}

static Text keep_cell(GptlRank *rank, const GptlRow *row, size_t cell) {
    return row && cell != NOT_FOUND ? arena_copy(&rank->outline.texts, row->cells[cell]) : TEXT("");
}

/* The row is NULL if it is damaged. */
static void add_timer(GptlRank *rank, Text marked_name, const GptlRow *row) {
    Place place = converter_place(rank->converter);
    Text name = text_trim(marked_name);
    size_t level = 0;
    if (!rank->flat) {
        name = text_from(marked_name, LEVEL_INDENT);
        level = text_indent(name) / LEVEL_INDENT;
        name = text_from(name, level * LEVEL_INDENT);
    }
    bool jumps = outline_jumps(&rank->outline, level);
    if (jumps && !row)
        return;

    /* A name that comes again has the same numbers: they are its totals. */
    uint64_t key = key_of_pair((uint64_t)rank->thread, dict_intern(&rank->names, name));
    size_t index = idmap_find(&rank->rows, key);
    if (index != NOT_FOUND && !jumps) {
        outline_revisit(&rank->outline, level, index);
        return;
    }
    index = outline_add_strictly(&rank->outline, level, name, place);
    if (index == NOT_FOUND)
        return;
    idmap_intern(&rank->rows, key);
    GptlTimer timer = {rank->thread, rank->flat, row != NULL,
                       keep_cell(rank, row, rank->heading.called),
                       keep_cell(rank, row, rank->heading.wall)};
    if (timer.wall.len)
        padded_parse(timer.wall, &rank->outline.rows.items[index].incl);
    ARRAY_PUSH(rank->timers, timer);
    ARRAY_PUSH(rank->shared, !rank->flat && marked_name.at[0] == '*');
    for (size_t i = 0; i < rank->cells.count; i++)
        ARRAY_PUSH(rank->extras, keep_cell(rank, row, rank->cells.items[i]));
}

bool gptl_rank_take_row(GptlRank *rank, Text line) {
    GptlRow row;
    if (!gptl_parse_row(line, &rank->heading, &row) || text_trim(row.marked_name).len == 0)
        return false;
    /* The warning about imperfect nesting is not there when only the table was kept. */
    rank->flat |= rank->first_row && !has_mark(line);
    rank->first_row = false;
    if (rank->flat || has_mark(row.marked_name))
        add_timer(rank, row.marked_name, &row);
    else
        diag_error(converter_place(rank->converter),
                   "impossible indent: '%.*s' starts left of the tree's roots",
                   SHOWN(row.marked_name));
    return true;
}

void gptl_rank_take_damage(GptlRank *rank, Text line) {
    Text marked_name = text_head(line, rank->called_column);
    marked_name = outline_guess_name(marked_name, rank->heading.count);
    if (!rank->flat && has_mark(marked_name))
        add_timer(rank, marked_name, NULL);
}

/* Multiple parent info */

void gptl_rank_begin_callers(GptlRank *rank, Index thread) {
    rank->thread = thread;
    rank->calls.count -= rank->open_calls;
    rank->open_calls = 0;
}

static size_t find_printed(const GptlRank *rank, Text name) {
    size_t id = dict_find(&rank->names, name);
    return id == NOT_FOUND ? NOT_FOUND
                           : idmap_find(&rank->rows, key_of_pair((uint64_t)rank->thread, id));
}

/* The fork quotes names in the tables, but not here. */
static size_t find_row(GptlRank *rank, Text name) {
    size_t row = find_printed(rank, name);
    if (row != NOT_FOUND)
        return row;
    buffer_set(&rank->scratch, TEXT("\""));
    buffer_add(&rank->scratch, name);
    buffer_add_byte(&rank->scratch, '"');
    return find_printed(rank, buffer_text(&rank->scratch));
}

/* Callers are "count name"; their callee, last, has three blanks between the two. */
void gptl_rank_take_caller(GptlRank *rank, Text line) {
    double calls = number_or_unknown(text_take_word(&line));
    if (!(calls >= 0) || rank->converter->input.unfinished)
        return;
    size_t row = find_row(rank, text_trim(line));
    if (text_indent(line) < 3) {
        ARRAY_PUSH(rank->calls, (GptlCall){.caller = row, .calls = calls});
        rank->open_calls++;
        return;
    }
    if (row != NOT_FOUND)
        for (; rank->open_calls > 0; rank->open_calls--)
            rank->calls.items[rank->calls.count - rank->open_calls].callee = row;
    gptl_rank_begin_callers(rank, rank->thread);
}

/* Writing */

static void write_timer(GptlRank *rank, size_t index, Text *shared_column) {
    Converter *converter = rank->converter;
    const GptlTimer *row = &rank->timers.items[index];
    Timer timer = outline_timer(converter, &rank->outline.rows.items[index], row->calls, row->wall);
    timer.thread = row->thread;
    if (row->flat)
        timer.self = TEXT("");
    size_t extras = converter->extras.count;
    for (size_t i = 0; i < extras; i++)
        converter->extras.items[i].value =
            gptl_cell_value(converter, rank->extras.items[index * extras + i]);
    *shared_column = rank->shared.items[index] ? TEXT("1") : TEXT("0");
    if (row->flat)
        *shared_column = TEXT("");
    converter_write_timer(converter, &timer);
}

void gptl_rank_write(GptlRank *rank, Place place) {
    Converter *converter = rank->converter;
    gptl_rank_begin_callers(rank, 0);
    gptl_charge_callers(&rank->outline, &rank->calls, rank->shared.items, converter, place);
    Text *shared_column = converter_extra(converter, TEXT("shared"));
    bool any_shared = false;
    bool any_flat = false;
    for (size_t i = 0; i < rank->timers.count; i++) {
        any_shared |= rank->shared.items[i];
        any_flat |= rank->timers.items[i].flat;
        if (rank->timers.items[i].sound)
            write_timer(rank, i, shared_column);
    }
    if (any_shared)
        diag_note(place, "some timers have several callers, whose self times are estimates; "
                         "--column shared marks them");
    if (any_flat)
        diag_note(place, "a flat table has no call tree, and so no self times");

    rank->timers.count = rank->shared.count = rank->extras.count = rank->calls.count = 0;
    outline_clear(&rank->outline);
    dict_clear(&rank->names);
    idmap_clear(&rank->rows);
}

void gptl_rank_free(GptlRank *rank) {
    outline_free(&rank->outline);
    arena_free(&rank->heading.texts);
    dict_free(&rank->names);
    idmap_free(&rank->rows);
    ARRAY_FREE(rank->timers);
    ARRAY_FREE(rank->shared);
    ARRAY_FREE(rank->extras);
    ARRAY_FREE(rank->calls);
    ARRAY_FREE(rank->cells);
    ARRAY_FREE(rank->scratch);
}
