#include "convert/job/state.h"

Job job_begin(const ConvertOptions *options, Output *out) {
    return (Job){.options = options,
                 .out = out,
                 .kind = options->kind,
                 .search = {.signatures = options->signatures}};
}

void job_add_column(Job *job, Text name) {
    size_t index = dict_intern(&job->column_names, name);
    ARRAY_REACH(job->record.extras, index,
                (ExtraColumn){.name = job->column_names.keys.items[index]});
}

void job_use_format(Job *job, const Format *format) {
    job->last_format = format;
    for (const Column *column = format->signature->columns; column && column->name; column++) {
        Text name = text_of(column->name);
        if (column->is_by_request)
            continue;
        if (job->options->all_columns && !job->has_header)
            job_add_column(job, name);
        if (dict_find(&job->column_names, name) != NOT_FOUND)
            job->record.extras.items[dict_find(&job->column_names, name)].is_known = true;
    }
    for (size_t i = 0; i < job->record.extras.count; i++)
        job->record.extras.items[i].field.count = 0;
}

/* Dropping the columns that profreport does not read saves 10% of its time on a run of 504 ranks.
 */
static void keep_columns(Job *job, Text wanted) {
    Dict offered = job->column_names;
    job->column_names = (Dict){0};
    size_t kept = 0;
    for (size_t i = 0; i < job->record.extras.count; i++) {
        ExtraColumn extra = job->record.extras.items[i];
        if (text_is_among(extra.name, wanted)) {
            dict_intern(&job->column_names, extra.name);
            extra.name = ARRAY_LAST(job->column_names.keys);
            job->record.extras.items[kept++] = extra;
        } else {
            ARRAY_FREE(extra.field);
        }
    }
    job->record.extras.count = kept;
    dict_free(&offered);
}

void job_write_header(Job *job) {
    if (job->kind == KIND_TIMER && job->options->timer_columns)
        keep_columns(job, text_of(job->options->timer_columns));
    Buffer extras = {0};
    for (size_t i = 0; i < job->record.extras.count; i++) {
        buffer_add_byte(&extras, '\t');
        Text name = name_encode(&extras, job->record.extras.items[i].name);
        if (schema_find(job->kind, name) != NOT_FOUND && !job->is_stopped)
            job->is_stopped =
                !diag_misuse("--column: the stream has a column '%.*s' already", SHOWN(name));
    }
    if (!job->is_stopped)
        record_header(job->out, job->kind, buffer_text(&extras));
    job->has_header = true;
    ARRAY_FREE(extras);
}

void job_skips_kind(Job *job, Kind kind, Place place) {
    job->skipped_table = place;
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
    arena_free(&record->fields);
    timer_rank_free(&record->rank);
    for (size_t i = 0; i < job->memories.count; i++) {
        if (job->memories.items[i].release)
            job->memories.items[i].release(job->memories.items[i].memory);
        free(job->memories.items[i].memory);
    }
    ARRAY_FREE(job->memories);
    ARRAY_FREE(job->first_program);
    dict_free(&job->mentioned_names);
    dict_free(&job->column_names);
    runs_free(&job->runs);
    search_free(&job->search);
    input_free(&job->input);
}
