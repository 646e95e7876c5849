#include "formats/gptl/summary.h"

#include "formats/gptl/rank.h"

bool gptl_summary_is_heading(Text line) {
    return text_is(text_take_word(&line), "name") &&
           (text_has(line, TEXT(" wallmax")) || text_has(line, TEXT(" walltim"))) &&
           !text_has(line, TEXT(" warps "));
}

bool gptl_is_gpu_heading(Text line) {
    return text_is(text_take_word(&line), "name") && text_is(text_take_word(&line), "calls") &&
           text_is(text_take_word(&line), "warps");
}

/* Rows */

/* A long rank touches its bracket, so brackets part the cells as blanks do. */
static bool parts_cells(char byte) {
    return is_blank(byte) || byte == '(' || byte == ')';
}

static bool split(Text line, size_t fields, PrintedRow *row) {
    if (gptl_is_not_printed(line, &row->name))
        return true;
    Text rest = line;
    for (size_t i = fields; i-- > 0;) {
        while (rest.len && parts_cells(rest.at[rest.len - 1]))
            rest.len--;
        size_t end = rest.len;
        while (rest.len && !parts_cells(rest.at[rest.len - 1]))
            rest.len--;
        row->cells[i] = text_from(text_head(line, end), rest.len);
        if (row->cells[i].len == 0)
            return false;
    }
    row->name = rest;
    Text values = text_from(line, rest.len);
    bool starts_well =
        is_digit(row->cells[0].at[0]) || text_is(row->cells[0], "y") || text_is(row->cells[0], "-");
    return starts_well && text_count(values, '(') == text_count(values, ')');
}

/* A timer that never stopped has no extremes, whatever is printed. */
static void forget_extremes(Summary *row) {
    static const SummaryColumn extremes[] = {SUMMARY_MIN, SUMMARY_MIN_RANK, SUMMARY_MIN_THREAD,
                                             SUMMARY_MAX, SUMMARY_MAX_RANK, SUMMARY_MAX_THREAD};
    for (size_t i = 0; i < COUNT_OF(extremes); i++)
        row->value[extremes[i]] = UNKNOWN;
}

/* The fork takes its mean over all threads, and GPTL over the slowest thread of each rank. */
static void add_implied(const GptlSummary *summary, Summary *row) {
    double *value = row->value;
    if (summary->one_rank) {
        value[SUMMARY_RANKS] = 1;
        summary_copy(row, SUMMARY_MEAN, row, SUMMARY_MAX);
        if (summary->one_thread)
            derive_single_sample(row, SUMMARY_MAX);
    }
    if (summary->one_thread || (value[SUMMARY_N] == value[SUMMARY_RANKS] && value[SUMMARY_N] > 0))
        value[SUMMARY_THREADS] = 1;
    if (is_known(value[SUMMARY_MEAN]))
        value[SUMMARY_N] = value[SUMMARY_RANKS];
    if (value[SUMMARY_N] == 0)
        forget_extremes(row);
}

void gptl_summary_take_line(GptlSummary *summary, Text line) {
    PrintedRow row;
    if (!timings_row(&summary->table, line, &row))
        return;
    /* Counters and the column "on" are taken as they are in the table of a rank. */
    for (size_t i = 0; i < summary->table.fields; i++)
        if (summary->fields[i].type == FIELD_WORD && summary->fields[i].extra)
            report_set(summary->table.report, text_of(summary->fields[i].heading),
                       gptl_cell_value(summary->table.report, row.cells[i]));
    if (row.cells[0].len)
        add_implied(summary, &row.summary);
    timings_add(&summary->table, &row);
}

/* The heading */

/* The summary's column for a heading. A rank or thread belongs to the extreme before it. */
static SummaryColumn column_of(Text heading, SummaryColumn before) {
    static const struct {
        const char *heading;
        SummaryColumn before, column;
    } meanings[] = {
        {"ncalls", NO_ROLE, SUMMARY_CALLS},
        {"count", NO_ROLE, SUMMARY_CALLS},
        {"nranks", NO_ROLE, SUMMARY_RANKS},
        {"processes", NO_ROLE, SUMMARY_RANKS},
        {"threads", NO_ROLE, SUMMARY_N},
        {"mean_time", NO_ROLE, SUMMARY_MEAN},
        {"std_dev", NO_ROLE, SUMMARY_STDEV},
        {"walltotal", NO_ROLE, SUMMARY_SUM},
        {"walltim", NO_ROLE, SUMMARY_MAX},
        {"wallmax", NO_ROLE, SUMMARY_MAX},
        {"wallmin", NO_ROLE, SUMMARY_MIN},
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
            (meanings[i].before == NO_ROLE || meanings[i].before == before))
            return meanings[i].column;
    return NO_ROLE;
}

static bool states(const GptlSummary *summary, SummaryColumn column) {
    for (const PrintedField *field = summary->fields; field->heading; field++)
        if (field->role == column)
            return true;
    return false;
}

/* A heading that comes twice names the first of its columns. */
static PrintedField field_for(const GptlSummary *summary, size_t index, const char *heading) {
    SummaryColumn role =
        column_of(text_of(heading), index ? summary->fields[index - 1].role : NO_ROLE);
    bool is_real = schema_of(KIND_SUMMARY)->columns[role].type == TYPE_REAL;
    PrintedField field = {heading, is_real ? FIELD_DECIMAL : FIELD_COUNT, role, heading};
    if (role == NO_ROLE)
        field.type = FIELD_WORD;
    for (size_t i = 0; i < index; i++)
        if (strcmp(summary->fields[i].heading, heading) == 0)
            field.extra = NULL;
    return field;
}

/* A counter's name is padded to 8 bytes before "max", "min" or "total", so its heading can be two
 * words. Returns the new number of words. */
static size_t join_counter_words(Text words[], size_t count) {
    size_t joined = 0;
    for (size_t i = 0; i < count; i++) {
        if (joined > 1 && text_is_among(words[i], TEXT("max min total")))
            words[joined - 1] = text_between(words[joined - 1].at, text_end(words[i]));
        else
            words[joined++] = words[i];
    }
    return joined;
}

static bool make_fields(GptlSummary *summary, Text heading) {
    arena_clear(&summary->headings);
    char *copy = arena_allocate(&summary->headings, heading.len + 1);
    for (size_t i = 0; i < heading.len; i++)
        copy[i] = (char)(parts_cells(heading.at[i]) ? ' ' : heading.at[i]);
    Text words[WORDS_MAX];
    size_t count = words_from_left((Text){copy, heading.len}, words, WORDS_MAX);
    if (count == WORDS_MAX)
        return false;
    count = join_counter_words(words, count);
    summary->fields[0] = (PrintedField){0};
    for (size_t i = 0; i + 1 < count; i++) {
        copy[text_end(words[i + 1]) - copy] = '\0';
        PrintedField field = field_for(summary, i, words[i + 1].at);
        /* Only counters, on the right, have headings that cannot be known. */
        if (field.role == NO_ROLE && !(i == 0 && text_is(words[1], "on")) &&
            !states(summary, SUMMARY_MAX))
            return false;
        summary->fields[i] = field;
        summary->fields[i + 1] = (PrintedField){0};
    }
    return count >= 3;
}

bool gptl_summary_begin(GptlSummary *summary, Text heading, uint64_t run_size) {
    if (!make_fields(summary, heading))
        return false;
    summary->one_rank =
        strcmp(summary->fields[0].heading, "ncalls") == 0 && !states(summary, SUMMARY_RANKS);
    summary->one_thread = !states(summary, SUMMARY_MAX_THREAD) &&
                          (summary->one_rank || states(summary, SUMMARY_MAX_RANK));
    summary->shape = (RowShape){
        .metric = "incl_s", .name_heading = "name", .fields = summary->fields, .split = split};
    report_clear_all(summary->table.report);
    timings_begin(&summary->table, &summary->shape, heading);
    summary->table.is_of_slowest_threads = !summary->one_thread && !states(summary, SUMMARY_SUM);
    summary->table.summary.run_ranks = run_size ? (double)run_size : UNKNOWN;
    return true;
}

void gptl_summary_free(GptlSummary *summary) {
    timings_finish(&summary->table);
    arena_free(&summary->headings);
}
