/* A packed row is its path's index and its line; its numbers as text, at two characters a byte; and
 * its further fields up to an LF. */
#include "analysis/statistics/summary_store.h"

#include "base/print.h"

/* An equals sign stands for the same number as in the row before. */
static const char alphabet[] = "0123456789.-+e\t=";
enum { SAME = 15, FIELD_END = 14 };

typedef struct {
    uint32_t path, line;
} RowHead;

/* Adding */

/* Takes the columns that are new. Earlier rows then have fewer further fields than the header. */
static void learn_columns(SummaryStore *store, Reader *reader) {
    if (store->columns == 0)
        store->name_field = store->path_field = store->model_field = NOT_FOUND;
    reader->needs_paths = true;
    for (; store->columns < reader->width; store->columns++) {
        Text name = reader->columns.keys.items[store->columns];
        size_t field = store->tail.count;
        if (schema_find(KIND_SUMMARY, name) < SUMMARY_FIXED)
            continue;
        store->name_field = text_is(name, "name") ? field : store->name_field;
        store->path_field = text_is(name, "path") ? field : store->path_field;
        store->model_field = text_is(name, "model") ? field : store->model_field;
        store->header.percentiles += store->header.percentiles == field &&
                                     text_starts(name, TEXT("p")) &&
                                     schema_column(KIND_SUMMARY, name)->unit == UNIT_OF_METRIC;
        store->header.defaults = is_default_column(name) ? store->header.defaults + 1 : 0;
        summary_header_add(&store->header, name, reader->remarks);
        ARRAY_PUSH(store->tail, (TailField){store->columns, fact_named(name)});
    }
}

static void put_half(char *bytes, size_t index, unsigned half) {
    bytes[index / 2] = (char)(index % 2 ? (unsigned char)bytes[index / 2] | half << 4 : half);
}

/* The reader has checked the fields, so they hold only the alphabet's characters, or E for e. */
static void pack_numbers(SummaryStore *store, const Reader *reader) {
    char *bytes = buffer_room(&store->packed, reader->line.len + SUMMARY_FIXED);
    size_t halves = 0;
    for (size_t column = SUMMARY_PCT; column < SUMMARY_FIXED; column++) {
        Text number = reader->known[column]->text;
        if (number.len && text_equal(number, buffer_text(&store->previous[column]))) {
            put_half(bytes, halves++, SAME);
            continue;
        }
        for (size_t i = 0; i < number.len; i++) {
            char byte = number.at[i];
            put_half(bytes, halves++,
                     (unsigned)(is_digit(byte)
                                    ? byte - '0'
                                    : strchr(alphabet, byte == 'E' ? 'e' : byte) - alphabet));
        }
        put_half(bytes, halves++, FIELD_END);
        buffer_set(&store->previous[column], number);
    }
    store->packed.count += (halves + 1) / 2;
}

static StoredRows *rows_for(SummaryStore *store, const Reader *reader) {
    size_t run = dict_intern(&store->labels, reader->run->text);
    if (run == store->runs.count) {
        ARRAY_RESERVE(store->runs, run + 1);
        memset(&store->runs.items[store->runs.count++], 0, sizeof *store->runs.items);
    }
    StoredRows *last = store->runs.items[run].count ? &ARRAY_LAST(store->runs.items[run]) : NULL;
    if (last && last->end == store->packed.count && last->segment == reader->segment)
        return last;
    bool has_other_metric = last && last->has_other_metric;
    for (size_t column = 0; column < SUMMARY_FIXED; column++)
        store->previous[column].count = 0;
    ARRAY_PUSH(store->runs.items[run], (StoredRows){store->packed.count, 0, reader->segment,
                                                    reader_place(reader).file, has_other_metric});
    return &ARRAY_LAST(store->runs.items[run]);
}

static Text metric_of(const SummaryStore *store, const StoredRows *rows) {
    if (!rows->has_other_metric)
        return store->metric;
    return text_is(store->metric, "self_s") ? TEXT("incl_s") : TEXT("self_s");
}

static void add_row(SummaryStore *store, const Reader *reader) {
    if (store->runs.count == 0)
        store->metric = arena_copy(&store->texts, reader->known[SUMMARY_METRIC]->text);
    size_t runs = store->runs.count;
    StoredRows *rows = rows_for(store, reader);
    Text metric = reader->known[SUMMARY_METRIC]->text;
    if (store->takes_both_times && store->runs.count > runs)
        rows->has_other_metric = is_timer_time(metric) && !text_equal(metric, store->metric);
    summary_require_metric(reader, metric_of(store, rows));
    RowHead head = {(uint32_t)dict_intern(&store->paths, reader->path->text),
                    (uint32_t)reader_place(reader).line};
    buffer_add(&store->packed, (Text){(const char *)&head, sizeof head});
    pack_numbers(store, reader);
    for (size_t field = 0; field < store->tail.count; field++) {
        buffer_add_byte(&store->packed, '\t');
        if (field != store->name_field && field != store->path_field)
            buffer_add(&store->packed, reader->cells[store->tail.items[field].column].text);
    }
    buffer_add_byte(&store->packed, '\n');
    rows->end = store->packed.count;
}

/* Taking out */

static unsigned half_at(const char *bytes, size_t index) {
    return (unsigned char)bytes[index / 2] >> (index % 2 * 4) & 15;
}

/* The row holds the numbers of the one before it. It may be NULL, to skip them. */
static size_t unpack_numbers(const char *bytes, Summary *row) {
    size_t halves = 0;
    for (size_t column = SUMMARY_PCT; column < SUMMARY_FIXED; column++) {
        char number[PRINT_MAX];
        size_t len = 0;
        unsigned half = 0;
        while ((half = half_at(bytes, halves++)) < FIELD_END)
            number[len++] = alphabet[half];
        if (half == SAME || !row)
            continue;
        summary_state(row, (SummaryColumn)column, (Text){number, len});
        if (column == SUMMARY_CALLS)
            row->calls.unknown = !number_parse_count((Text){number, len}, &row->calls.value);
    }
    return (halves + 1) / 2;
}

/* Takes a row off the packed bytes, and gives its further fields as a tail. */
static RowHead unpack_row(Text *packed, Summary *row, Text *further) {
    RowHead head;
    memcpy(&head, packed->at, sizeof head);
    *packed = text_from(*packed, sizeof head + unpack_numbers(packed->at + sizeof head, row));
    *further = text_part(*packed, '\n', 0);
    *packed = text_from(*packed, further->len + 1);
    return head;
}

static Text packed_rows(const SummaryStore *store, StoredRows rows) {
    return text_from(text_head(buffer_text(&store->packed), rows.end), rows.start);
}

void summary_store_set_tail(const SummaryStore *store, Summary *row, Text further, Arena *texts) {
    char *start =
        arena_allocate(texts, row->name.len + row->path.len + further.len + store->tail.count);
    char *out = start;
    Parts fields = parts_of(text_from(further, 1), '\t');
    for (size_t field = 0; field < store->tail.count; field++) {
        Text text = TEXT("");
        parts_next(&fields, &text);
        *out++ = '\t';
        Fact fact = store->tail.items[field].fact;
        if (field == store->name_field || field == store->path_field)
            text = field == store->name_field ? row->name : row->path;
        else if (row->is_merged && fact >= (Fact)RUN_FACTS)
            text = TEXT("");
        out = put_text(out, text);
        if (field == store->model_field)
            row->model = text;
        if (fact != FACTS)
            row->fact[fact] = number_or_unknown(text);
    }
    row->tail = text_between(start, out);
}

RunSummary summary_store_run(const SummaryStore *store, size_t run) {
    RunSummary summary = run_summary_blank(store->labels.keys.items[run],
                                           metric_of(store, store->runs.items[run].items));
    Summary row = summary_blank();
    for (size_t i = 0; i < store->runs.items[run].count; i++) {
        for (Text packed = packed_rows(store, store->runs.items[run].items[i]); packed.len;) {
            row.path = store->paths.keys.items[unpack_row(&packed, &row, &row.tail).path];
            row.name = path_name(row.path);
            summary_store_set_tail(store, &row, row.tail, &summary.texts);
            join_run_facts(summary.fact, row.fact);
            ARRAY_PUSH(summary.rows, row);
        }
    }
    return summary;
}

/* Checking */

typedef struct {
    size_t run, segment; /* where a path was last found; the run + 1 */
} LastFound;

/* With --by rank,name and the like, each region has a row for each value of the other keys. */
static bool has_other_keys(const SummaryStore *store, const Reader *reader) {
    bool has_one_region_column = store->name_field == NOT_FOUND || store->path_field == NOT_FOUND;
    return reader_find(reader, TEXT("rank")) != NOT_FOUND ||
           reader_find(reader, TEXT("thread")) != NOT_FOUND ||
           (has_one_region_column &&
            store->tail.count > store->header.percentiles + 1 + store->header.defaults);
}

/* Two summaries under one label would add up as if they were one run. */
static void report_repeat(Text label, Text path, Place place, bool in_one_stream,
                          Remarks *remarks) {
    if (!in_one_stream)
        refuse(remarks, place,
               "run '%.*s' has had a summary of '%.*s' already; label separate runs with the "
               "converter's --run, and split the ranks of one with --partial",
               SHOWN(label), SHOWN(path));
    else
        add_note(remarks, place, "run '%.*s' has '%.*s' twice, and the two are added up",
                 SHOWN(label), SHOWN(path));
}

typedef struct {
    Dict names;
    ARRAY(Text) keys; /* by name: the further fields of its first row */
} NameKeys;

static void check_keys(NameKeys *seen, Text name, Text further, Place place, Remarks *remarks) {
    size_t index = dict_intern(&seen->names, name);
    ARRAY_REACH(seen->keys, index, further);
    if (!text_equal(seen->keys.items[index], further))
        refuse(remarks, place,
               "these summaries were made with --by, so '%.*s' has several rows that cannot be "
               "merged; start from the timers, or give --by and --metric again",
               SHOWN(name));
}

/* A stream's percentiles come first among its further fields, and are no keys. */
static Text without_percentiles(const SummaryStore *store, Text further) {
    for (size_t i = 0; i <= store->header.percentiles; i++)
        text_skip_past(&further, TEXT("\t"));
    return further;
}

static void check_rows(const SummaryStore *store, const Reader *reader) {
    LastFound *last = memory_allocate(store->paths.keys.count, sizeof *last);
    NameKeys seen = {0};
    Remarks *remarks = reader->remarks;
    bool has_keys = has_other_keys(store, reader);
    for (size_t run = 0; run < store->runs.count; run++) {
        for (size_t i = 0; i < store->runs.items[run].count; i++) {
            StoredRows rows = store->runs.items[run].items[i];
            for (Text further, packed = packed_rows(store, rows); packed.len;) {
                RowHead head = unpack_row(&packed, NULL, &further);
                Text path = store->paths.keys.items[head.path];
                Place place = {rows.file, head.line};
                if (has_keys)
                    check_keys(&seen, path_name(path), without_percentiles(store, further), place,
                               remarks);
                if (last[head.path].run == run + 1)
                    report_repeat(store->labels.keys.items[run], path, place,
                                  reader->had_header && last[head.path].segment == rows.segment,
                                  remarks);
                last[head.path] = (LastFound){run + 1, rows.segment};
            }
        }
        dict_clear(&seen.names);
        seen.keys.count = 0;
    }
    dict_free(&seen.names);
    ARRAY_FREE(seen.keys);
    free(last);
}

bool summary_store_next(SummaryStore *store, Reader *reader) {
    learn_columns(store, reader);
    bool has_row = reader_next(reader);
    learn_columns(store, reader);
    if (has_row)
        add_row(store, reader);
    else if (!has_refused(reader->remarks))
        check_rows(store, reader);
    return has_row;
}

bool summary_store_read_times(SummaryStore *store, Reader *reader) {
    bool has_self = store->takes_both_times = true;
    while (summary_store_next(store, reader)) {
        if (!is_timer_time(store->metric))
            reader_refuse(
                reader, "expected summaries of incl_s or self_s, found '%.*s'; statsum shows those",
                SHOWN(store->metric));
        has_self &= text_is(reader->known[SUMMARY_METRIC]->text, "self_s") ||
                    reader->known[SUMMARY_SELF]->text.len;
    }
    return has_self;
}

void summary_store_free(SummaryStore *store) {
    for (size_t run = 0; run < store->runs.count; run++)
        ARRAY_FREE(store->runs.items[run]);
    for (size_t column = 0; column < SUMMARY_FIXED; column++)
        ARRAY_FREE(store->previous[column]);
    ARRAY_FREE(store->runs);
    ARRAY_FREE(store->tail);
    ARRAY_FREE(store->header.tail);
    ARRAY_FREE(store->packed);
    dict_free(&store->labels);
    dict_free(&store->paths);
    arena_free(&store->texts);
}
