#include "convert/report.h"

#include "convert/damage.h"

/* Room for the numbers of one record, so that none of them moves. */
enum { STANDARD_NUMBERS = 10 };

/* Files */

bool converter_open(Converter *converter, Source source) {
    converter->source = source;
    converter->file_number = number_in_name(text_last_part(text_of(source.path), '/'));
    converter->file_has_table = false;
    converter->errors_before_file = diag_error_count();
    converter_drop_doubt(converter);
    buffer_room(&converter->numbers, (STANDARD_NUMBERS + converter->extras.count) * PRINT_MAX);
    return input_open(&converter->input, source.path);
}

void converter_close(Converter *converter) {
    bool sound = diag_error_count() == converter->errors_before_file;
    if (sound && converter->file_has_table) {
        input_note_unfinished(&converter->input);
    } else if (sound) {
        if (converter->source.in_directory && converter->source.role == FILE_LOG)
            diag_note((Place){converter->source.path, 0}, "skipping logs that hold no table");
        else
            converter_report_no_table(converter);
    }
    if (diag_error_count() > converter->errors_before_file)
        converter_note_likely_cause(converter);
    input_close(&converter->input);
}

void converter_finish(Converter *converter) {
    runs_check(&converter->runs);
    if (!converter->has_output && diag_error_count() == 0)
        diag_error(converter->skipped_table, "expected %s%s, found only tables that are skipped",
                   converter->format->table,
                   converter->kind == KIND_SUMMARY ? " that is a summary" : "");
    for (size_t i = 0; converter->has_output && i < converter->extras.count; i++)
        if (!converter->extras.items[i].bound)
            diag_error(NOWHERE, "--column: no table has the heading '%.*s'",
                       SHOWN(converter->extras.items[i].name));
}

void converter_free(Converter *converter) {
    input_free(&converter->input);
    dict_free(&converter->noted_names);
    runs_free(&converter->runs);
    timer_rank_free(&converter->rank);
    ARRAY_FREE(converter->extras);
    ARRAY_FREE(converter->doubtful_text);
    ARRAY_FREE(converter->first_program);
    ARRAY_FREE(converter->numbers);
    ARRAY_FREE(converter->scratch);
    ARRAY_FREE(converter->layout.tail);
}

/* Tables */

static void write_header(Converter *converter) {
    Buffer header = {0};
    schema_add_header(&header, converter->kind);
    layout_add(&converter->layout, TEXT("name"));
    layout_add(&converter->layout, TEXT("path"));
    for (size_t i = 0; i < converter->extras.count; i++) {
        buffer_add_byte(&header, '\t');
        Text name = name_encode(&header, converter->extras.items[i].name);
        if (schema_find(converter->kind, name) != NOT_FOUND)
            diag_usage("--column: the stream has a column '%.*s' already", SHOWN(name));
    }
    output_header(buffer_text(&header));
    ARRAY_FREE(header);
}

void converter_skips(Converter *converter) {
    converter->file_has_table = true;
    converter->skipped_table = converter_place(converter);
    converter_drop_doubt(converter);
}

void converter_skips_kind(Converter *converter, Kind kind, Place place) {
    converter->skipped_table = place;
    diag_note(place, "skipping %s, as a stream holds one kind; see %s",
              kind == KIND_SUMMARY ? "summaries" : "per-rank tables",
              kind == KIND_SUMMARY ? "--summary" : "--per-rank");
}

bool converter_accepts(Converter *converter, Kind kind) {
    if (converter->kind == KIND_OTHER)
        converter->kind = kind;
    if (kind != converter->kind) {
        converter_skips(converter);
        converter_skips_kind(converter, kind, converter_place(converter));
        return false;
    }
    if (!converter->has_output)
        write_header(converter);
    converter->has_output = converter->file_has_table = true;
    converter_drop_doubt(converter);
    for (size_t i = 0; i < converter->extras.count; i++)
        converter->extras.items[i].value = TEXT("");
    return true;
}

static Text label_of(const Converter *converter) {
    if (converter->source.label.len)
        return converter->source.label;
    return converter->first_program.count ? buffer_text(&converter->first_program) : TEXT(".");
}

void converter_begin_rank(Converter *converter, RankHeading heading) {
    if (converter->first_program.count == 0)
        buffer_set(&converter->first_program, text_last_part(heading.program, '/'));
    Index rank = heading.rank == NO_INDEX ? converter->file_number : heading.rank;
    if (rank != heading.rank && converter->format->role_of && converter->source.role == FILE_OTHER)
        diag_note(converter_place(converter), "the rank is taken to be the %d in the file's name",
                  rank);
    Text run = runs_add_rank(&converter->runs, label_of(converter), &rank, heading.run_size,
                             converter_place(converter));
    timer_rank_set(&converter->rank, run, rank, converter_real(converter, heading.wall));
    converter->numbers.count = 0;
}

Text converter_log_run(Converter *converter) {
    converter->scratch.count = 0;
    return name_encode(&converter->scratch, label_of(converter));
}

void converter_state_size(Converter *converter, uint64_t ranks) {
    if (converter->source.role == FILE_SUMMARY)
        runs_state_size(&converter->runs, label_of(converter), ranks);
}

/* Records */

Text *converter_extra(Converter *converter, Text name) {
    for (size_t i = 0; i < converter->extras.count; i++) {
        Extra *extra = &converter->extras.items[i];
        if (text_equal(extra->name, name)) {
            extra->bound = true;
            return &extra->value;
        }
    }
    return &converter->unwanted;
}

static void add_extras(Converter *converter, Buffer *buffer) {
    for (size_t i = 0; i < converter->extras.count; i++) {
        buffer_add_byte(buffer, '\t');
        buffer_add(buffer, converter->extras.items[i].value);
    }
    converter->numbers.count = 0;
}

static void refuse_long_record(const Converter *converter) {
    diag_error(converter_place(converter), "the record would be longer than the limit of 1 MiB");
}

void converter_end_unusual_record(Converter *converter, size_t start) {
    Buffer *buffer = output_buffer();
    add_extras(converter, buffer);
    if (buffer->count - start <= INPUT_LINE_MAX) {
        output_end_line();
    } else {
        buffer->count = start;
        refuse_long_record(converter);
    }
}

void converter_add_summary(Converter *converter, RunSummary *summary, Summary row, Text path) {
    converter->scratch.count = 0;
    add_extras(converter, &converter->scratch);
    summary_derive_imbalance(&row);
    summary_set_region(&row, &summary->texts, path, buffer_text(&converter->scratch));
    if (row.tail.len + PRINT_MAX <= INPUT_LINE_MAX)
        ARRAY_PUSH(summary->rows, row);
    else
        refuse_long_record(converter);
}

static void derive_run(RunSummary *summary) {
    Sum self = {0};
    double most_ranks = UNKNOWN;
    double largest = UNKNOWN;
    for (size_t i = 0; i < summary->rows.count; i++) {
        const double *value = summary->rows.items[i].value;
        sum_add(&self, value[SUMMARY_SELF]);
        most_ranks = fmax(most_ranks, value[SUMMARY_RANKS]);
        largest = fmax(largest, value[SUMMARY_MAX]);
    }
    if (!is_known(summary->run_ranks))
        summary->run_ranks = most_ranks;
    summary->run_s = run_time_without_wall(sum_value(self), summary->run_ranks, largest);
    summary_spread_run(summary, sum_value(self));
}

void converter_write_summary(Converter *converter, RunSummary *summary) {
    derive_run(summary);
    const Source *source = &converter->source;
    bool by_path = !source->label_is_given && source->role >= FILE_RENAMED_SUMMARY &&
                   strcmp(source->path, "-") != 0;
    Text label = by_path ? text_of(source->path) : label_of(converter);
    summary->run = runs_add_summary(&converter->runs, label, converter_place(converter));
    summary_write(&converter->layout, summary);
    run_summary_free(summary);
}

/* Numbers */

static Text keep_number(Converter *converter, const char *end) {
    const char *start = converter->numbers.items + converter->numbers.count;
    buffer_extend_to(&converter->numbers, end);
    return text_between(start, end);
}

Text converter_unusual_real(Converter *converter, Text number) {
    Numeral numeral;
    if (!numeral_parse(number, &numeral))
        return TEXT("");
    return keep_number(converter,
                       put_numeral(buffer_room(&converter->numbers, PRINT_MAX), &numeral));
}

Text converter_unusual_count(Converter *converter, Text number) {
    uint64_t count = 0;
    if (!number_parse_count(number, &count))
        return TEXT("");
    return keep_number(converter, put_count(buffer_room(&converter->numbers, PRINT_MAX), count));
}

Text converter_computed(Converter *converter, double value) {
    char *room = buffer_room(&converter->numbers, PRINT_MAX);
    return keep_number(converter, put_real(room, value, COMPUTED_PLACES));
}
