#include "stream/summary.h"

#include "base/print.h"

enum { PER_CALL_PLACES = 12 };

Summary summary_blank(void) {
    Summary row = {.calls = UNKNOWN_COUNT};
    for (size_t i = 0; i < SUMMARY_FIXED; i++)
        row.value[i] = UNKNOWN;
    for (size_t i = 0; i < FACTS; i++)
        row.fact[i] = UNKNOWN;
    return row;
}

RunSummary run_summary_blank(Text run, Text metric) {
    RunSummary summary = {.run = run,
                          .metric = metric,
                          .unit = metric_unit(metric),
                          .threshold = UNKNOWN,
                          .run_ranks = UNKNOWN,
                          .run_s = UNKNOWN,
                          .threads = UNKNOWN,
                          .wall_min = UNKNOWN,
                          .wall_max = UNKNOWN,
                          .wall_stdev = UNKNOWN,
                          .uncovered_pct = UNKNOWN};
    for (size_t i = 0; i < RUN_FACTS; i++)
        summary.fact[i] = UNKNOWN;
    return summary;
}

void run_summary_free(RunSummary *summary) {
    ARRAY_FREE(summary->rows);
    arena_free(&summary->texts);
}

void summary_state(Summary *row, SummaryColumn column, Text number) {
    Numeral numeral;
    bool is_known_number = number.len && numeral_parse(number, &numeral);
    int places = is_known_number ? numeral_places(&numeral) : 0;
    row->value[column] = is_known_number ? numeral_value(&numeral, number) : UNKNOWN;
    row->places[column] = (uint8_t)(places < UINT8_MAX ? places : UINT8_MAX);
}

void summary_copy(Summary *row, SummaryColumn column, const Summary *from,
                  SummaryColumn from_column) {
    row->value[column] = from->value[from_column];
    row->places[column] = from->places[from_column];
}

void summary_set_calls(Summary *row, Count calls) {
    row->calls = calls;
    row->value[SUMMARY_CALLS] = count_as_real(calls);
}

double run_time_without_wall(double total_self, double ranks, double largest) {
    return is_known(total_self) ? quotient(total_self, ranks) : largest;
}

void summary_set_run(Summary *row, const RunSummary *summary, double total) {
    double *value = row->value;
    value[SUMMARY_RUN_RANKS] = summary->run_ranks;
    memcpy(row->fact, summary->fact, sizeof summary->fact);
    if (!is_known(value[SUMMARY_RUN_S]))
        value[SUMMARY_RUN_S] = summary->run_s;
    if (!is_known(value[SUMMARY_PCT]))
        value[SUMMARY_PCT] = 100 * quotient(value[SUMMARY_SUM], total);
}

void summary_derive_imbalance(Summary *row) {
    double *value = row->value;
    value[SUMMARY_EXCESS] = value[SUMMARY_MAX] - value[SUMMARY_MEAN];
    value[SUMMARY_IMBAL] =
        100 * quotient(value[SUMMARY_MAX] - value[SUMMARY_MIN], value[SUMMARY_MAX]);
}

void summary_set_region(Summary *row, Arena *texts, Text path, Text more) {
    Text name = path_name(path);
    char *start = arena_allocate(texts, name.len + path.len + more.len + 2);
    row->name = (Text){start + 1, name.len};
    row->path = (Text){start + name.len + 2, path.len};
    char *out = put_text(put_text(start, TEXT("\t")), name);
    out = put_text(put_text(out, TEXT("\t")), path);
    row->tail = text_between(start, put_text(out, more));
}

bool summary_time_is_largest(const RunSummary *summary) {
    double largest = UNKNOWN;
    for (size_t i = 0; i < summary->rows.count; i++) {
        if (is_known(summary->rows.items[i].value[SUMMARY_SELF]))
            return false;
        largest = fmax(largest, summary->rows.items[i].value[SUMMARY_MAX]);
    }
    return summary->rows.count && largest == summary->rows.items[0].value[SUMMARY_RUN_S];
}

Summary summary_of_columns(const Reader *reader, uint32_t columns) {
    Summary row = {.calls = cell_count(reader->known[SUMMARY_CALLS]),
                   .name = reader_name(reader),
                   .path = reader->path->text,
                   .model = reader_cell(reader, TEXT("model"))->text};
    for (size_t i = SUMMARY_PCT; i < SUMMARY_FIXED; i++)
        row.value[i] = columns >> i & 1 ? cell_real(reader->known[i]) : UNKNOWN;
    for (size_t i = 0; i < FACTS; i++)
        row.fact[i] = reader_fact(reader, (Fact)i);
    return row;
}

void summary_require_metric(const Reader *reader, Text metric) {
    Text found = summary_metric(reader);
    if (!text_equal(found, metric))
        diag_fail(
            reader_place(reader),
            "unlike metrics: expected %.*s as before, found %.*s; summarise every run with the "
            "same tool, statsum or treemerge, and the same --metric",
            SHOWN(metric), SHOWN(found));
}

static bool has_fixed(const SummaryHeader *header, size_t column) {
    return !header->brief || column <= SUMMARY_STDEV || column == SUMMARY_SUM ||
           column == SUMMARY_N;
}

size_t summary_header_find(const SummaryHeader *header, Text name) {
    size_t column = schema_find(KIND_SUMMARY, name);
    if (column < SUMMARY_FIXED && has_fixed(header, column))
        return column;
    Parts names = parts_of(text_from(buffer_text(&header->tail), 1), '\t');
    column = SUMMARY_FIXED;
    for (Text other; parts_next(&names, &other); column++)
        if (other.len && text_equal(other, name))
            return column;
    return NOT_FOUND;
}

bool summary_header_add(SummaryHeader *header, Text name, Remarks *remarks) {
    if (summary_header_find(header, name) != NOT_FOUND)
        return refuse_option(remarks, "the output would have two columns named '%.*s'",
                             SHOWN(name));
    buffer_add_byte(&header->tail, '\t');
    buffer_add(&header->tail, name);
    return true;
}

/* A stream without a header is known by its width, so it leaves out what is appended by default. */
static Text written_tail(const Output *out, const SummaryHeader *header, Text tail) {
    for (size_t i = 0; out->omits_headers && i < header->defaults; i++)
        tail.len -= text_last_part(tail, '\t').len + 1;
    return tail;
}

void summary_write_header(Output *out, const SummaryHeader *header) {
    Buffer line = {0};
    for (size_t i = 0; i < SUMMARY_FIXED; i++)
        if (has_fixed(header, i))
            buffer_format(&line, "%s%s", i ? "\t" : "", schema_of(KIND_SUMMARY)->columns[i].name);
    buffer_add(&line, buffer_text(&header->tail));
    output_header(out, buffer_text(&line));
    ARRAY_FREE(line);
}

static char *put_value(char *out, const Summary *row, size_t column) {
    double value = row->value[column];
    if (column == SUMMARY_CALLS)
        return row->calls.unknown ? out : put_count(out, row->calls.value);
    if (schema_of(KIND_SUMMARY)->columns[column].type != TYPE_REAL)
        return put_fixed(out, value, 0);
    if (row->places[column])
        return put_fixed(out, value, row->places[column]);
    return put_real(out, value, column == SUMMARY_PER_CALL ? PER_CALL_PLACES : COMPUTED_PLACES);
}

void summary_write_row(Output *out, const SummaryHeader *header, const RunSummary *summary,
                       const Summary *row) {
    Buffer *buffer = &out->text;
    buffer_add(buffer, summary->run);
    buffer_add_byte(buffer, '\t');
    buffer_add(buffer, summary->metric);
    for (size_t column = SUMMARY_PCT; column < SUMMARY_FIXED; column++) {
        if (!has_fixed(header, column))
            continue;
        buffer_add_byte(buffer, '\t');
        buffer_extend_to(buffer, put_value(buffer_room(buffer, PRINT_MAX), row, column));
    }
    output_line(out, written_tail(out, header, row->tail));
}

void summary_write(Output *out, const SummaryHeader *header, const RunSummary *summary) {
    for (size_t i = 0; i < summary->rows.count; i++)
        summary_write_row(out, header, summary, &summary->rows.items[i]);
}
