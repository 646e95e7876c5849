#include "convert/job/state.h"

Job job_begin(const ConvertOptions *options, Output *out) {
    return (Job){.options = options,
                 .out = out,
                 .kind = options->kind,
                 .trial = NO_TRIAL,
                 .search = {.signatures = options->signatures}};
}

ExtraColumn *job_find_column(const Job *job, Text name) {
    for (size_t i = 0; i < job->record.extras.count; i++)
        if (text_equal(job->record.extras.items[i].name, name))
            return &job->record.extras.items[i];
    return NULL;
}

ExtraColumn *job_add_column(Job *job, Text name) {
    if (!job_find_column(job, name)) {
        const char *wanted = job->options->timer_columns;
        size_t index = dict_intern(&job->column_names, name);
        bool is_wanted = !wanted || text_is_among(name, text_of(wanted));
        ARRAY_PUSH(job->record.extras, (ExtraColumn){job->column_names.keys.items[index],
                                                     .is_of_summaries = !is_wanted});
    }
    return job_find_column(job, name);
}

/* A timer has the run's threads beside its size. */
static void add_facts(Job *job, Text facts) {
    for (Text name; (name = text_take_word(&facts)).len;) {
        bool is_new = !job_find_column(job, name);
        if (is_new && job->out->omits_headers)
            continue;
        ExtraColumn *column = job_add_column(job, name);
        Fact fact = fact_named(name);
        column->is_known = true;
        column->is_default |= is_new;
        if (is_new)
            column->is_of_summaries =
                fact == FACT_RUN_THREADS || (fact >= (Fact)RUN_FACTS && is_default_column(name));
    }
}

void job_use_format(Job *job, const Format *format) {
    if (format != job->last_format)
        job_write_running(job);
    job->last_format = format;
    for (const Column *column = format->signature->columns; column && column->name; column++) {
        Text name = text_of(column->name);
        if (column->is_by_request)
            continue;
        if (job->options->all_columns && !job->has_header)
            job_add_column(job, name);
        if (job_find_column(job, name))
            job_find_column(job, name)->is_known = true;
    }
    add_facts(job, text_of(format->facts ? format->facts : ""));
    for (size_t i = 0; i < job->record.extras.count; i++)
        job->record.extras.items[i].field.count = 0;
}

void job_drop_unused_columns(Job *job) {
    RecordState *record = &job->record;
    for (; record->extras.count > job->header_extras && ARRAY_LAST(record->extras).is_default;
         record->extras.count--)
        ARRAY_FREE(ARRAY_LAST(record->extras).field);
}

void job_write_header(Job *job, bool needs_size) {
    bool is_new = !job->has_header || (needs_size && !job->has_size_columns);
    job->has_size_columns |= needs_size;
    if (!is_new && job->header_extras == job->record.extras.count)
        return;
    Buffer names = {0};
    for (size_t i = 0; i < job->record.extras.count; i++) {
        const ExtraColumn *column = &job->record.extras.items[i];
        if (job->kind == KIND_TIMER && column->is_of_summaries)
            continue;
        is_new |= i >= job->header_extras;
        buffer_add_byte(&names, '\t');
        Text name = name_encode(&names, column->name);
        if (schema_find(job->kind, name) != NOT_FOUND && !job->is_stopped)
            job->is_stopped =
                !diag_misuse("--column: the stream has a column '%.*s' already", SHOWN(name));
    }
    if (job->has_size_columns)
        buffer_format(&names, "\t%s\t%s", fact_name(FACT_RUN_RANKS), fact_name(FACT_RUN_THREADS));
    if (is_new && !job->is_stopped)
        record_header(job->out, job->kind, buffer_text(&names));
    job->has_header = true;
    job->header_extras = job->record.extras.count;
    ARRAY_FREE(names);
}

void job_write_running(Job *job) {
    if (job->running.rows.count == 0)
        return;
    job->running.run =
        runs_add_summary(&job->runs, buffer_text(&job->running_label), job->input.place);
    summary_write(job->out, &(SummaryHeader){0}, &job->running);
    run_summary_free(&job->running);
}

void job_skips_kind(Job *job, Kind kind, Place place) {
    job->skipped_table = place;
    job->skipped_kinds++;
    if (kind == KIND_REQUEST || job->kind == KIND_REQUEST)
        diag_note(place, "skipping %s, as a stream holds one kind; convert them by themselves",
                  schema_of(kind)->records);
    else
        diag_note(place, "skipping %s, as a stream holds one kind; see %s",
                  kind == KIND_SUMMARY ? "summaries" : "per-rank tables",
                  kind == KIND_SUMMARY ? "--summary" : "--per-rank");
}

void job_free(Job *job) {
    RecordState *record = &job->record;
    for (size_t i = 0; i < record->extras.count; i++)
        ARRAY_FREE(record->extras.items[i].field);
    ARRAY_FREE(record->extras);
    ARRAY_FREE(record->scratch);
    ARRAY_FREE(record->size);
    arena_free(&record->fields);
    timer_rank_free(&record->rank);
    for (size_t i = 0; i < job->memories.count; i++) {
        if (job->memories.items[i].release)
            job->memories.items[i].release(job->memories.items[i].memory);
        free(job->memories.items[i].memory);
    }
    ARRAY_FREE(job->memories);
    ARRAY_FREE(job->first_program);
    ARRAY_FREE(job->unfinished);
    ARRAY_FREE(job->running_label);
    run_summary_free(&job->running);
    dict_free(&job->mentioned_names);
    dict_free(&job->column_names);
    runs_free(&job->runs);
    search_free(&job->search);
    input_free(&job->input);
}
