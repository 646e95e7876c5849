/* ICON's timer report. Versions differ in their columns, of which these are some:
 *
 *     Timer report, ranks 4-7
 *     name          # calls   t_min      total min (s)   total min rank   total avg (s)   # PEs
 *     -----------   -------   --------   -------------   --------------   -------------   -----
 *     total         4           01m02s          62.000   [2]                     62.500   4
 *      L dynamics   80        0.50000s          40.000   [0]                     45.000   4
 *     -----------------------------------------------------------------------------------------
 */
#include "convert/job/state.h"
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
    Buffer titles; /* their lists of ranks, each ended by LF */
    size_t used;   /* the bytes of those whose tables have come */
    Buffer ranks;  /* the table's list, or empty */
    bool has_rank_columns;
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

static void add_row(Reading *reading, PrintedRow *row) {
    Icon *icon = reading->own;
    Timings *table = &reading->table;
    Summary *summary = &row->summary;
    double *value = summary->value;
    double count = 0;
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
    if (roots > 1)
        diag_note(NOWHERE, "ICON makes a root of a timer that has several callers, so roots "
                           "overlap, and self times may add up to more than the run");
    table->summary.run_s = is_known(total) ? total : largest;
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
    }
    icon->fields[count] = (PrintedField){0};
    return icon->fields[0].role == SUMMARY_CALLS;
}

/* Other ranks' output may come between, so a table belongs to the oldest title not yet used. */
static void use_title(Reading *reading) {
    Icon *icon = reading->own;
    Text list = text_part(text_from(buffer_text(&icon->titles), icon->used), '\n', 0);
    icon->used += list.len + (icon->used < icon->titles.count);
    list = buffer_set(&icon->ranks, list.len <= RANK_LIST_MAX ? list : TEXT(""));
    listed_rank(list, 0, &reading->table.summary.run_ranks);
    reading->table.lacks_run_ranks = !is_known(reading->table.summary.run_ranks);
}

static void begin_table(Reading *reading) {
    Icon *icon = reading->own;
    Text heading = reading->line;
    reading_end_table(reading);
    if (!bind_columns(icon, heading)) {
        report_error(reading->report,
                     "expected headings three blanks apart; were blanks squeezed out?");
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
    icon->has_rank_columns = text_has(heading, TEXT("min rank"));
    if (icon->has_rank_columns)
        use_title(reading);
    else
        reading->table.summary.run_ranks = 1;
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

const Signature icon_signature = {
    "icon",
    "an ICON timer report",
    .rules = rules,
    .columns =
        (const Column[]){
            NAMED_COLUMN("call_min"), NAMED_COLUMN("call_mean"), NAMED_COLUMN("call_max"), {0}},
};

const Format icon_format = {
    &icon_signature,
    read_described,
    &(const Description){add_row, .actions = actions, .end_table = end_table, .end_file = end_file,
                         .clean_line = without_stamp, .own_size = sizeof(Icon)},
    .kind = KIND_SUMMARY,
    .is_tree = true,
    .file_names = file_names,
    .has_ranks_in_brackets = true};
