#include "formats/gptl/summary.h"

#include "formats/gptl/row.h"
#include "convert/outline.h"

bool gptl_summary_is_heading(Text line) {
    return text_is(text_take_word(&line), "name") &&
           (text_has(line, TEXT(" wallmax")) || text_has(line, TEXT(" walltim"))) &&
           !text_has(line, TEXT(" warps "));
}

/* A long rank touches its bracket, so brackets count as blanks. */
static Text without_brackets(GptlSummary *summary, Text line) {
    buffer_set(&summary->unbracketed, line);
    char *bytes = summary->unbracketed.items;
    for (size_t i = 0; i < line.len; i++)
        if (bytes[i] == '(' || bytes[i] == ')')
            bytes[i] = ' ';
    return buffer_text(&summary->unbracketed);
}

/* What a heading states, given what the one before it does. */
static SummaryColumn column_of(Text heading, SummaryColumn before) {
    static const struct {
        const char *heading;
        SummaryColumn before, column;
    } meanings[] = {
        {"ncalls", SUMMARY_RUN, SUMMARY_CALLS},
        {"count", SUMMARY_RUN, SUMMARY_CALLS},
        {"nranks", SUMMARY_RUN, SUMMARY_RANKS},
        {"processes", SUMMARY_RUN, SUMMARY_RANKS},
        {"threads", SUMMARY_RUN, SUMMARY_N},
        {"mean_time", SUMMARY_RUN, SUMMARY_MEAN},
        {"std_dev", SUMMARY_RUN, SUMMARY_STDEV},
        {"walltotal", SUMMARY_RUN, SUMMARY_SUM},
        {"walltim", SUMMARY_RUN, SUMMARY_MAX},
        {"wallmax", SUMMARY_RUN, SUMMARY_MAX},
        {"wallmin", SUMMARY_RUN, SUMMARY_MIN},
        {"rank", SUMMARY_MAX, SUMMARY_MAX_RANK},
        {"proc", SUMMARY_MAX, SUMMARY_MAX_RANK},
        {"thred", SUMMARY_MAX, SUMMARY_MAX_THREAD},
        {"rank", SUMMARY_MIN, SUMMARY_MIN_RANK},
        {"proc", SUMMARY_MIN, SUMMARY_MIN_RANK},
        {"thred", SUMMARY_MIN, SUMMARY_MIN_THREAD},
        {"thread", SUMMARY_MAX_RANK, SUMMARY_MAX_THREAD},
        {"thrd", SUMMARY_MAX_RANK, SUMMARY_MAX_THREAD},
        {"thread", SUMMARY_MIN_RANK, SUMMARY_MIN_THREAD},
        {"thrd", SUMMARY_MIN_RANK, SUMMARY_MIN_THREAD},
    };
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (text_is(heading, meanings[i].heading) &&
            (meanings[i].before == SUMMARY_RUN || meanings[i].before == before))
            return meanings[i].column;
    return SUMMARY_RUN;
}

static bool states(const GptlSummary *summary, SummaryColumn column) {
    for (size_t i = 0; i < summary->cell_count; i++)
        if (summary->columns[i] == column)
            return true;
    return false;
}

static void bind_extras(GptlSummary *summary, const Text headings[]) {
    Converter *converter = summary->converter;
    summary->extra_cells.count = 0;
    for (size_t i = 0; i < converter->extras.count; i++) {
        size_t cell = 0;
        while (cell < summary->cell_count &&
               !text_equal(headings[cell], converter->extras.items[i].name))
            cell++;
        converter->extras.items[i].bound |= cell < summary->cell_count;
        ARRAY_PUSH(summary->extra_cells, cell);
    }
}

bool gptl_summary_begin(GptlSummary *summary, Text heading, uint64_t run_size) {
    Text line = without_brackets(summary, heading);
    Text words[WORDS_MAX];
    size_t count = words_from_left(line, words, WORDS_MAX);
    const Text *headings = words + 1;
    if (count < 3 || count == WORDS_MAX)
        return false;
    summary->has_on = text_is(headings[0], "on");
    summary->value_column = (size_t)(text_end(headings[summary->has_on]) - line.at) - 1;
    summary->cell_count = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        summary->columns[i] = column_of(headings[i], i ? summary->columns[i - 1] : SUMMARY_RUN);
        /* Only counters, on the right, have headings that we cannot know. */
        if (summary->columns[i] == SUMMARY_RUN && i >= summary->has_on &&
            !states(summary, SUMMARY_MAX))
            return false;
        summary->cell_count++;
    }
    summary->one_rank = text_is(headings[0], "ncalls") && !states(summary, SUMMARY_RANKS);
    summary->one_thread = !states(summary, SUMMARY_MAX_THREAD) &&
                          (summary->one_rank || states(summary, SUMMARY_MAX_RANK));
    bind_extras(summary, headings);
    summary->summary = run_summary_blank(TEXT(""), TEXT("incl_s"));
    summary->summary.run_ranks = run_size ? (double)run_size : UNKNOWN;
    return true;
}

static bool state_cell(Summary *row, SummaryColumn column, Text cell) {
    Count count = {0};
    if (column == SUMMARY_RUN)
        return true;
    if (schema_of(KIND_SUMMARY)->columns[column].type == TYPE_REAL) {
        summary_state(row, column, cell);
        return text_has(cell, TEXT(".")) && is_known(row->value[column]);
    }
    if (!number_parse_count(cell, &count.value))
        return false;
    row->value[column] = count_as_real(count);
    if (column == SUMMARY_CALLS)
        row->calls = count;
    return column == SUMMARY_CALLS || count.value <= INT32_MAX;
}

/* A timer that never stopped has no extremes, whatever is printed. */
static void forget_extremes(Summary *row) {
    static const SummaryColumn extremes[] = {SUMMARY_MIN, SUMMARY_MIN_RANK, SUMMARY_MIN_THREAD,
                                             SUMMARY_MAX, SUMMARY_MAX_RANK, SUMMARY_MAX_THREAD};
    for (size_t i = 0; i < COUNT_OF(extremes); i++)
        row->value[extremes[i]] = UNKNOWN;
}

/* The fork's samples are threads, and GPTL's are the slowest thread of each rank. */
static void derive(const GptlSummary *summary, Summary *row) {
    double *value = row->value;
    bool all_threads = summary->one_thread || is_known(value[SUMMARY_SUM]);
    if (summary->one_rank) {
        value[SUMMARY_RANKS] = 1;
        summary_copy(row, SUMMARY_MEAN, row, SUMMARY_MAX);
        if (summary->one_thread)
            summary_copy(row, SUMMARY_MIN, row, SUMMARY_MAX);
    }
    if (summary->one_thread || (value[SUMMARY_N] == value[SUMMARY_RANKS] && value[SUMMARY_N] > 0))
        value[SUMMARY_THREADS] = 1;
    if (is_known(value[SUMMARY_MEAN])) {
        value[SUMMARY_N] = value[SUMMARY_RANKS];
        value[SUMMARY_SUM] = value[SUMMARY_MEAN] * value[SUMMARY_N];
    } else {
        value[SUMMARY_MEAN] = quotient(value[SUMMARY_SUM], value[SUMMARY_N]);
    }
    summary_copy(row, SUMMARY_INCL, row, SUMMARY_SUM);
    if (all_threads)
        value[SUMMARY_PER_CALL] = quotient(value[SUMMARY_SUM], value[SUMMARY_CALLS]);
    if (value[SUMMARY_N] == 0)
        forget_extremes(row);
}

static bool parse_row(GptlSummary *summary, Text line, Text cells[], Text *name, Summary *row) {
    if (!words_from_right(without_brackets(summary, line), cells, summary->cell_count, name))
        return false;
    for (size_t i = 0; i < summary->cell_count; i++)
        if (!state_cell(row, summary->columns[i], cells[i]))
            return false;
    /* The name may end in a bracket, which only the line itself still has. */
    *name = text_trim_end(text_head(line, (size_t)(cells[0].at - summary->unbracketed.items)));
    bool closed =
        text_count(text_from(line, name->len), '(') == text_count(text_from(line, name->len), ')');
    return closed && (!summary->has_on || text_is(cells[0], "y") || text_is(cells[0], "-"));
}

static void add_row(GptlSummary *summary, Summary row, Text name, const Text cells[]) {
    Converter *converter = summary->converter;
    converter_confirm_doubt(converter);
    for (size_t i = 0; i < converter->extras.count; i++) {
        size_t cell = summary->extra_cells.items[i];
        converter->extras.items[i].value = cells && cell < summary->cell_count
                                               ? gptl_cell_value(converter, cells[cell])
                                               : TEXT("");
    }
    converter_add_summary(converter, &summary->summary, row,
                          name_from_report(&summary->name, text_trim(name)));
}

static bool is_damaged_row(const GptlSummary *summary, Text line) {
    const Converter *converter = summary->converter;
    if (converter_in_doubt(converter))
        return false;
    size_t column = summary->value_column;
    if (outline_has_number_at(line, column) && text_has(text_head(line, column), TEXT("  ")))
        return true;
    line = text_trim_end(line);
    bool ends_like_row = line.len > 2 && text_ends(line, TEXT(")")) && text_count(line, '(') >= 2 &&
                         is_number(text_last_part(text_head(line, line.len - 1), ' '));
    return ends_like_row ||
           (!summary->after_blank && (line.at[0] == '"' || converter->input.unfinished));
}

void gptl_summary_take_line(GptlSummary *summary, Text line) {
    Text cells[WORDS_MAX];
    Text name;
    Summary row = summary_blank();
    bool blank = text_trim(line).len == 0;
    if (parse_row(summary, line, cells, &name, &row)) {
        derive(summary, &row);
        add_row(summary, row, name, cells);
    } else if (gptl_is_not_printed(line, &name)) {
        add_row(summary, summary_blank(), name, NULL);
    } else if (!blank && is_damaged_row(summary, line)) {
        converter_bad_row(summary->converter, "a name and a value for each heading", line);
    } else if (!blank) {
        summary->ends_abruptly |= !summary->after_blank && !converter_in_doubt(summary->converter);
        converter_doubt(summary->converter, line);
    }
    summary->after_blank = blank;
}

void gptl_summary_end(GptlSummary *summary) {
    if (summary->ends_abruptly)
        converter_note_doubt(summary->converter);
    summary->ends_abruptly = false;
    converter_write_summary(summary->converter, &summary->summary);
}

void gptl_summary_free(GptlSummary *summary) {
    ARRAY_FREE(summary->extra_cells);
    ARRAY_FREE(summary->unbracketed);
    ARRAY_FREE(summary->name);
}
