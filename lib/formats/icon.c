/* ICON's timer report. Versions differ in their columns, of which these are some:
 *
 *     Timer report, ranks 4-7
 *     name          # calls   t_min      total min (s)   total min rank   total avg (s)   # PEs
 *     -----------   -------   --------   -------------   --------------   -------------   -----
 *     total         4           01m02s          62.000   [2]                     62.500   4
 *      L dynamics   80        0.50000s          40.000   [0]                     45.000   4
 *     -----------------------------------------------------------------------------------------
 */
#include "convert/lines/lines.h"
#include "convert/reader/described.h"
#include "formats/formats.h"

enum { LEVEL_INDENT = 3, RANK_LIST_MAX = 1 << 14 };

/* A heading has some of these, in this order. */
static const PrintedField columns[] = {
    {"# calls", FIELD_COUNT, SUMMARY_CALLS, NULL},
    {"t_min", FIELD_WORD, NO_ROLE, "call_min"},
    {"min rank", FIELD_COUNT, NO_ROLE, NULL},
    {"t_avg", FIELD_WORD, NO_ROLE, "call_mean"},
    {"t_max", FIELD_WORD, NO_ROLE, "call_max"},
    {"max rank", FIELD_COUNT, NO_ROLE, NULL},
    {"total min (s)", FIELD_DECIMAL, SUMMARY_MIN, NULL},
    {"total min rank", FIELD_COUNT, SUMMARY_MIN_RANK, NULL},
    {"total max (s)", FIELD_DECIMAL, SUMMARY_MAX, NULL},
    {"total max rank", FIELD_COUNT, SUMMARY_MAX_RANK, NULL},
    {"total avg (s)", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
    {"# PEs", FIELD_COUNT, SUMMARY_RANKS, NULL},
};

typedef struct {
    RowShape shape;
    PrintedField fields[PRINTED_FIELDS_MAX];
    Buffer titles; /* the lists of ranks of those whose tables are to come, each ended by LF */

    Buffer ranks; /* the table's list, or empty */
    bool has_rank_columns, awaits_title;
    RunSummary start_up; /* the last table without a total, or no rows */
    Buffer start_up_ranks;
} Icon;

/* Rows */

/* A root's name is at the margin. Any other has an L two columns before its level's place. */
static bool take_level(PrintedRow *row) {
    size_t indent = leading_spaces(row->name);
    Text name = text_from(row->name, indent);
    row->level = (indent + LEVEL_INDENT - 1) / LEVEL_INDENT;
    if (text_skip(&name, TEXT("L ")) ? indent % LEVEL_INDENT != 1 : indent > 0)
        return false;
    row->name = name;
    return true;
}

static bool split(Text line, size_t fields, PrintedRow *row) {
    row->name = text_trim_end(line);
    if (text_drop_suffix(&row->name, TEXT("<still active>"))) {
        row->name = text_trim_end(row->name);
        return text_drop_suffix(&row->name, TEXT("<err>"));
    }
    if (!words_from_right(line, row->cells, fields, &row->name))
        return false;
    for (Text *cell = row->cells; cell < row->cells + fields; cell++)
        if (cell->len > 2 && text_ends(*cell, TEXT("]")) && text_skip(cell, TEXT("[")))
            cell->len--;
    return true;
}

/* Reads 0.25000s, 02m05s, 01h20m or 01d03h. */
static double seconds_of(Text cell) {
    static const char units[] = "dhms";
    static const double seconds[] = {86400, 3600, 60, 1};
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        size_t end = text_find(cell, (Text){&units[i], 1});
        if (end != NOT_FOUND) {
            sum += seconds[i] * number_or_unknown(text_head(cell, end));
            cell = text_from(cell, end + 1);
        }
    }
    return cell.len ? UNKNOWN : sum;
}

static void set_call_times(Reading *reading, const PrintedRow *row) {
    Icon *icon = reading->own;
    Report *report = reading->report;
    for (size_t i = 0; i < reading->table.fields; i++) {
        Text cell = row->cells[i];
        if (!icon->fields[i].extra || cell.len == 0)
            continue;
        double seconds = seconds_of(cell);
        if (!is_known(seconds) && !text_is_among(cell, TEXT(">99d negative")) && cell.at[0] != '*')
            report_error(report, "expected a time for %s, found '%.*s'", icon->fields[i].heading,
                         SHOWN(cell));
        report_set(report, text_of(icon->fields[i].extra), report_computed(report, seconds));
    }
}

/* Ranks */

/* Walks a list such as "0-3, 8-11". Returns the rank at this position, and sets how many there are.
 */
static double listed_rank(Text list, double position, double *count) {
    double rank = UNKNOWN;
    Parts ranges = parts_of(list, ',');
    *count = 0;
    for (Text range; parts_next(&ranges, &range);) {
        Index first = NO_INDEX;
        Index last = NO_INDEX;
        if (!number_parse_index(text_trim(text_part(range, '-', 0)), &first) ||
            !number_parse_index(text_trim(text_last_part(range, '-')), &last) || last < first)
            return *count = UNKNOWN;
        if (position >= *count && position <= *count + (last - first))
            rank = first + (position - *count);
        *count += (double)last - first + 1;
    }
    return rank;
}

/* Other ranks' output may come between, so a table belongs to the oldest title that is not yet used
 * and has as many ranks as the first row. */
static void use_title(Reading *reading, double ranks) {
    enum { TITLES_TRIED = 16 };
    Icon *icon = reading->own;
    Parts lists = parts_of(buffer_text(&icon->titles), '\n');
    Text chosen = text_part(lists.rest, '\n', 0);
    double count = 0;
    size_t tried = 0;
    for (Text list;
         tried++ < TITLES_TRIED && count != ranks && parts_next(&lists, &list) && !lists.done;) {
        listed_rank(list, 0, &count);
        chosen = count == ranks ? list : chosen;
    }
    buffer_set(&icon->ranks, chosen.len <= RANK_LIST_MAX ? chosen : TEXT(""));
    listed_rank(buffer_text(&icon->ranks), 0, &reading->table.summary.run_ranks);
    reading->table.lacks_run_ranks = !is_known(reading->table.summary.run_ranks);
    if (icon->titles.count == 0)
        return;
    size_t start = (size_t)(chosen.at - icon->titles.items);
    icon->titles.count -= chosen.len + 1;
    memmove(icon->titles.items + start, text_end(chosen) + 1, icon->titles.count - start);
}

static void add_row(Reading *reading, PrintedRow *row) {
    Icon *icon = reading->own;
    Timings *table = &reading->table;
    Summary *summary = &row->summary;
    double *value = summary->value;
    double count = 0;
    if (icon->awaits_title)
        use_title(reading, value[SUMMARY_RANKS]);
    icon->awaits_title = false;
    set_call_times(reading, row);
    if (!is_digits(row->cells[0]))
        summary_set_calls(summary, UNKNOWN_COUNT);
    /* An I/O rank divides its average by the number of computing ranks. */
    if (!icon->has_rank_columns)
        summary_copy(summary, SUMMARY_MEAN, summary, SUMMARY_MAX);
    if (is_known(table->summary.run_ranks)) {
        value[SUMMARY_MIN_RANK] =
            listed_rank(buffer_text(&icon->ranks), value[SUMMARY_MIN_RANK], &count);
        value[SUMMARY_MAX_RANK] =
            listed_rank(buffer_text(&icon->ranks), value[SUMMARY_MAX_RANK], &count);
    }
    if (!is_known(value[SUMMARY_RANKS]) && is_known(value[SUMMARY_MAX]))
        value[SUMMARY_RANKS] = table->summary.run_ranks;
    value[SUMMARY_N] = value[SUMMARY_RANKS];
    timings_add(table, row);
}

/* Tables */

static bool has_root(const RunSummary *summary, Text name) {
    for (size_t i = 0; i < summary->rows.count; i++)
        if (text_equal(summary->rows.items[i].path, name))
            return true;
    return false;
}

/* The start-up has a table of its own, after which ICON resets its timers. */
static void keep_start_up(Icon *icon, const Timings *table) {
    if (!icon->has_rank_columns || !has_root(&table->summary, TEXT("model_init")))
        return;
    run_summary_free(&icon->start_up);
    buffer_set(&icon->start_up_ranks, buffer_text(&icon->ranks));
    for (size_t i = 0; i < table->summary.rows.count; i++) {
        Summary row = table->summary.rows.items[i];
        row.path = arena_copy(&icon->start_up.texts, row.path);
        row.tail = arena_copy(&icon->start_up.texts, row.tail);
        if (text_is(text_part(row.path, ';', 0), "model_init"))
            ARRAY_PUSH(icon->start_up.rows, row);
    }
}

static void add_start_up(Icon *icon, Timings *table) {
    if (!text_equal(buffer_text(&icon->start_up_ranks), buffer_text(&icon->ranks)) ||
        has_root(&table->summary, TEXT("model_init")))
        return;
    Report *report = table->report;
    Buffer name = {0};
    double seconds = UNKNOWN;
    for (size_t i = 0; i < icon->start_up.rows.count; i++) {
        const Summary *row = &icon->start_up.rows.items[i];
        seconds = fmax(seconds, summary_time_per_rank(row));
        name.count = 0;
        report_restore_columns(report, row);
        if (report_options(report)->takes_start_up)
            timings_add(table, &(PrintedRow){name_decode(&name, path_name(row->path)),
                                             path_depth(row->path) - 1, .summary = *row});
    }
    for (size_t i = 0; is_known(seconds) && i < table->summary.rows.count; i++)
        report_change_summary(report, &table->summary, i, TEXT("start_s"),
                              report_computed(report, seconds));
    ARRAY_FREE(name);
    run_summary_free(&icon->start_up);
}

/* Only the final table of the computing ranks has the root "total". */
static void end_table(Reading *reading) {
    Timings *table = &reading->table;
    double total = UNKNOWN;
    double largest = UNKNOWN;
    size_t roots = 0;
    table->is_fallback = true;
    for (size_t i = 0; i < table->summary.rows.count; i++) {
        const Summary *row = &table->summary.rows.items[i];
        largest = fmax(largest, row->value[SUMMARY_MAX]);
        roots += row->name.len == row->path.len;
        if (text_is(row->path, "total")) {
            total = row->value[SUMMARY_MEAN];
            table->is_fallback = false;
        }
    }
    Icon *icon = reading->own;
    if (icon->awaits_title)
        use_title(reading, UNKNOWN);
    icon->awaits_title = false;
    if (table->is_fallback)
        keep_start_up(icon, table);
    else
        add_start_up(icon, table);
    if (roots > 1)
        diag_note(NOWHERE, "ICON makes a root of a timer that has several callers, so roots "
                           "overlap, and self times may add up to more than the run");
    table->summary.run_s = is_known(total) ? total : largest;
}

/* Whether other output was written right after a heading. */
static bool has_tail(Text cell) {
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        if (text_starts(cell, text_of(columns[i].heading)))
            return true;
    return false;
}

/* Headings are three or more blanks apart. One that is not known has cells that are ignored. */
static bool bind_columns(Icon *icon, Text heading) {
    size_t count = 0;
    text_take_word(&heading);
    for (heading = text_trim(heading); heading.len && count + 1 < PRINTED_FIELDS_MAX; count++) {
        Text cell = text_head(heading, text_find(heading, TEXT("   ")));
        heading = text_trim(text_from(heading, cell.len));
        icon->fields[count] = (PrintedField){"", FIELD_WORD, NO_ROLE, NULL};
        for (size_t i = 0; i < COUNT_OF(columns); i++)
            if (text_is(cell, columns[i].heading))
                icon->fields[count] = columns[i];
        if (!icon->fields[count].heading[0] && has_tail(cell))
            return false;
    }
    icon->fields[count] = (PrintedField){0};
    return icon->fields[0].role == SUMMARY_CALLS;
}

static void begin_table(Reading *reading) {
    Icon *icon = reading->own;
    Text heading = reading->line;
    reading_end_table(reading);
    if (!bind_columns(icon, heading)) {
        report_error(reading->report, "expected headings three blanks apart; were blanks squeezed "
                                      "out, or was other output written into the line?");
        return;
    }
    report_clear_all(reading->report);
    icon->shape = (RowShape){.metric = "incl_s",
                             .name_heading = "name",
                             .fields = icon->fields,
                             .split = split,
                             .take_lead = take_level,
                             .level_indent = LEVEL_INDENT,
                             .closes = is_rule_of_dashes,
                             .may_be_empty = true};
    reading_begin_table(reading, &icon->shape);
    icon->awaits_title = icon->has_rank_columns = text_has(heading, TEXT("min rank"));
    reading->table.summary.run_ranks = icon->has_rank_columns ? UNKNOWN : 1;
    reading->table.lacks_run_ranks = icon->has_rank_columns;
    icon->ranks.count = 0;
}

/* A time stamp after a launcher's label is not part of that prefix. */
static Text without_stamp(Text line) {
    return text_from(line, prefix_stamp_length(line));
}

static void take_title(Reading *reading) {
    Icon *icon = reading->own;
    buffer_add(&icon->titles, caught_word(reading, "list"));
    buffer_add_byte(&icon->titles, '\n');
}

static void end_file(Reading *reading) {
    Icon *icon = reading->own;
    ARRAY_FREE(icon->titles);
    ARRAY_FREE(icon->ranks);
    ARRAY_FREE(icon->start_up_ranks);
    run_summary_free(&icon->start_up);
}

#define NOT_READ(report) "ICON's '" report "' is not read; run with profiling_output = 1"
#define ROWS_LEFT_OUT "ICON left some rows out of the table that follows"

enum { BEGIN_TABLE = 1, TAKE_TITLE };
static Action *const actions[] = {NULL, begin_table, take_title};

static const LineRule rules[] = {
    {"name  # calls * t_min * total min (s)", LINE_SIGN, .action = BEGIN_TABLE},
    {"Timer report ( tasknum * threadnum", LINE_REFUSED,
     .message = NOT_READ("Timer report ( tasknum * threadnum ...)")},
    {"Timer report of PE ", LINE_REFUSED, .message = NOT_READ("Timer report of PE")},
    {"*Timer report, ranks {list*}", LINE_FACT, .action = TAKE_TITLE},
    {"*timing report truncated$", LINE_NOTED, .message = ROWS_LEFT_OUT},
    {"*sub-timers inconsistent!$", LINE_NOTED, .message = ROWS_LEFT_OUT},
    {0},
};

static const FileName file_names[] = {
    {"LOG.*.o", .role = FILE_RUN}, {"*.run.?.log", .role = FILE_RUN}, {0}};

static const Paste pastes[] = {{"[0-9][smh] +\\[[0-9]+].*[0-9][smh] +\\[[0-9]+]" A_DECIMAL,
                                "name   # calls   t_min ...", NULL},
                               {0}};

const Signature icon_signature = {
    "icon",
    "an ICON timer report",
    .rules = rules,
    .columns =
        (const Column[]){
            NAMED_COLUMN("call_min"), NAMED_COLUMN("call_mean"), NAMED_COLUMN("call_max"), {0}},
    .pastes = pastes,
};

const Format icon_format = {
    &icon_signature,
    read_described,
    &(const Description){add_row, .actions = actions, .end_table = end_table, .end_file = end_file,
                         .clean_line = without_stamp, .own_size = sizeof(Icon)},
    .kind = KIND_SUMMARY,
    .is_tree = true,
    .facts = "start_s",
    .file_names = file_names,
    .has_ranks_in_brackets = true};
