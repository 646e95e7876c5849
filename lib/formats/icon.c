/* ICON's timer report. Versions differ in their columns, of which these are some:
 *
 *     Timer report, ranks 4-7
 *     name          # calls   t_min      total min (s)   total min rank   total avg (s)   # PEs
 *     -----------   -------   --------   -------------   --------------   -------------   -----
 *     total         4           01m02s          62.000   [2]                     62.500   4
 *      L dynamics   80        0.50000s          40.000   [0]                     45.000   4
 *     -----------------------------------------------------------------------------------------
 */
#include "base/words.h"
#include "convert/damage.h"
#include "convert/prefix.h"
#include "convert/table.h"
#include "formats/formats.h"

enum { LEVEL_INDENT = 3, RANK_LIST_MAX = 1 << 14 };

/* A heading has some of these, in this order. */
static const TableField columns[] = {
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
    ReportTable table;
    TableLayout layout;
    TableField fields[TABLE_FIELDS_MAX];
    Buffer titles; /* their lists of ranks, each ended by LF */
    size_t used;   /* the bytes of those whose tables have come */
    Buffer ranks;  /* the table's list, or empty */
    bool has_rank_columns;
} Icon;

/* Rows */

/* A root's name is at the margin. Any other has an L two columns before its level's place. */
static bool take_level(TableRow *row) {
    size_t indent = leading_spaces(row->name);
    Text name = text_from(row->name, indent);
    row->level = (indent + LEVEL_INDENT - 1) / LEVEL_INDENT;
    if (text_skip(&name, TEXT("L ")) ? indent % LEVEL_INDENT != 1 : indent > 0)
        return false;
    row->name = name;
    return true;
}

static bool split(Text line, size_t fields, TableRow *row) {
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

static bool closes(Text line) {
    return table_is_rule(line, '-');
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

static void set_call_times(const Icon *icon, const TableRow *row) {
    Report *report = icon->table.report;
    for (size_t i = 0; i < icon->table.fields; i++) {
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

static void add_row(Icon *icon, TableRow *row) {
    ReportTable *table = &icon->table;
    Summary *summary = &row->summary;
    double *value = summary->value;
    double count = 0;
    set_call_times(icon, row);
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
    table_add(table, row);
}

/* Tables */

/* Only the final table of the computing ranks has the root "total". */
static void end_table(Icon *icon) {
    ReportTable *table = &icon->table;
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
    table_write(table);
}

/* Headings are three or more blanks apart. One that is not known has cells that are ignored. */
static bool bind_columns(Icon *icon, Text heading) {
    size_t count = 0;
    text_take_word(&heading);
    for (heading = text_trim(heading); heading.len && count + 1 < TABLE_FIELDS_MAX; count++) {
        Text cell = text_head(heading, text_find(heading, TEXT("   ")));
        heading = text_trim(text_from(heading, cell.len));
        icon->fields[count] = (TableField){"", FIELD_WORD, NO_ROLE, NULL};
        for (size_t i = 0; i < COUNT_OF(columns); i++)
            if (text_is(cell, columns[i].heading))
                icon->fields[count] = columns[i];
    }
    icon->fields[count] = (TableField){0};
    return icon->fields[0].role == SUMMARY_CALLS;
}

/* Other ranks' output may come between, so a table belongs to the oldest title not yet used. */
static void use_title(Icon *icon) {
    Text list = text_part(text_from(buffer_text(&icon->titles), icon->used), '\n', 0);
    icon->used += list.len + (icon->used < icon->titles.count);
    list = buffer_set(&icon->ranks, list.len <= RANK_LIST_MAX ? list : TEXT(""));
    listed_rank(list, 0, &icon->table.summary.run_ranks);
    icon->table.lacks_run_ranks = !is_known(icon->table.summary.run_ranks);
}

static void begin_table(Icon *icon, Text heading) {
    end_table(icon);
    if (!bind_columns(icon, heading)) {
        report_error(icon->table.report,
                     "expected headings three blanks apart; were blanks squeezed out?");
        return;
    }
    for (size_t i = 0; i < report_column_count(icon->table.report); i++)
        report_clear(icon->table.report, i);
    table_begin(&icon->table, &icon->layout, heading);
    icon->has_rank_columns = text_has(heading, TEXT("min rank"));
    if (icon->has_rank_columns)
        use_title(icon);
    else
        icon->table.summary.run_ranks = 1;
}

static bool is_heading(Text text) {
    return text_skip(&text, TEXT("name ")) && text_starts(text_trim(text), TEXT("# calls ")) &&
           text_has(text, TEXT(" t_min ")) && text_has(text, TEXT(" total min (s)"));
}

/* The name of a report of ICON's that is not read, or NULL. */
static const char *other_report(Text text) {
    if (text_skip(&text, TEXT("PE ")) && is_digits(text_take_word(&text)))
        text = text_trim(text);
    if (text_starts(text, TEXT("Timer report ( tasknum * threadnum")))
        return "Timer report ( tasknum * threadnum ...)";
    return text_skip(&text, TEXT("Timer report of PE ")) && number_leading_index(text) != NO_INDEX
               ? "Timer report of PE"
               : NULL;
}

/* A time stamp after a launcher's label is not part of that prefix. */
static Text without_stamp(Text line) {
    return text_from(line, prefix_stamp_length(line));
}

static bool identifies(Text line) {
    Text text = text_trim(without_stamp(line));
    return is_heading(text) || other_report(text);
}

static void read_icon(Report *report) {
    Icon icon = {.table = {.report = report}};
    icon.layout = (TableLayout){.metric = "incl_s",
                                .name_heading = "name",
                                .fields = icon.fields,
                                .split = split,
                                .take_lead = take_level,
                                .level_indent = LEVEL_INDENT,
                                .closes = closes};
    for (Text line; report_line(report, &line);) {
        line = without_stamp(line);
        Text text = text_trim(line);
        TableRow row;
        if (is_heading(text)) {
            begin_table(&icon, line);
        } else if (other_report(text)) {
            report_error(report, "ICON's '%s' is not read; run with profiling_output = 1",
                         other_report(text));
        } else if (text_skip_past(&text, TEXT("Timer report, ranks "))) {
            buffer_add(&icon.titles, text);
            buffer_add_byte(&icon.titles, '\n');
        } else if (text_ends(text, TEXT("timing report truncated")) ||
                   text_ends(text, TEXT("sub-timers inconsistent!"))) {
            diag_note(report_place(report), "ICON left some rows out of the table that follows");
        } else if (table_row(&icon.table, line, &row)) {
            add_row(&icon, &row);
        }
    }
    end_table(&icon);
    table_finish(&icon.table);
    ARRAY_FREE(icon.titles);
    ARRAY_FREE(icon.ranks);
}

const Signature icon_signature = {
    .name = "icon",
    .title = "an ICON timer report",
    .marks = "total min (s)\nTimer report\nreport truncated\nsub-timers inconsistent",
    .identifies = identifies,
};

static const FileName file_names[] = {
    {"LOG.*.o", FILE_RUN, 0, 0}, {"*.run.?.log", FILE_RUN, 0, 0}, {0}};

const Format icon_format = {
    .signature = &icon_signature,
    .read = read_icon,
    .kind = KIND_SUMMARY,
    .other_kind = KIND_OTHER,
    .is_tree = true,
    .file_names = file_names,
    .columns = "call_min call_mean call_max",
    .has_ranks_in_brackets = true,
};
