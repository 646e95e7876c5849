#include "convert/job.h"

#include "convert/file.h"

/* The files */

static void add_directory(Job *job, Sources *sources, const char *path) {
    const Format *format = job->options->format;
    Directory directory = {0};
    Buffer names = {0};
    size_t before = sources->files.count;
    if (!format || !format->file_names) {
        diag_error((Place){path, 0},
                   "this is a directory, and the format has no default file names; name the files");
    } else if (directory_list(&directory, path) &&
               !sources_add_named(sources, without_trailing_slashes(text_of(path)), &directory,
                                  format)) {
        format_add_file_names(&names, format);
        diag_error((Place){path, 0},
                   "expected files named %s in this directory, found none; name the files "
                   "themselves, or try prof2tsv",
                   buffer_string(&names));
    }
    job->has_errors |= sources->files.count == before;
    ARRAY_FREE(names);
    directory_free(&directory);
}

static void add_operands(Job *job, Sources *sources, Operands operands) {
    const ConvertOptions *options = job->options;
    for (size_t operand = 0; operand < operands.count; operand++) {
        size_t first = sources->files.count;
        if (is_directory(operands.names[operand])) {
            add_directory(job, sources, operands.names[operand]);
        } else {
            ARRAY_PUSH(sources->files, source_of_file(operands.names[operand]));
            if (options->format)
                source_set_format(&ARRAY_LAST(sources->files), options->format, &options->reading);
        }
        for (size_t i = first; i < sources->files.count; i++)
            sources->files.items[i].operand = (uint32_t)operand;
    }
}

/* Reading them */

/* A rank that is left out makes the run's numbers wrong. Another run that is left out does not. */
static void report_compressed(Job *job, const Source *source) {
    Place place = {source->path, 0};
    bool is_rank =
        source->role == FILE_RANK || (source->role == FILE_LOG && source->rank != NO_INDEX);
    if (is_rank && job->kind != KIND_SUMMARY) {
        diag_error(place, "this rank's file is compressed, and so left out; unpack it, or pipe all "
                          "the files through zcat -f");
        job->has_errors = true;
    } else {
        diag_note(place, "skipping compressed files such as this; to read one, pipe it through "
                         "zcat and label it with --run");
    }
}

/* Returns whether the file held a table, or is known to. */
static bool convert_source(Job *job, const Source *source) {
    if (source->in_directory && source->role == FILE_RANK && job->kind == KIND_SUMMARY) {
        job_skips_kind(job, KIND_TIMER, (Place){source->path, 0});
        job->last_format = source->format;
        return true;
    }
    if (source->is_compressed) {
        report_compressed(job, source);
        return false;
    }
    return file_convert(job, *source);
}

static void convert_sources(Job *job, const Sources *sources, Operands operands) {
    bool has_table = false;
    for (size_t i = 0; i < sources->files.count && !job->is_misused; i++) {
        const Source *source = &sources->files.items[i];
        has_table |= convert_source(job, source);
        if (i + 1 < sources->files.count && source[1].operand == source->operand)
            continue;
        if (source->in_directory && !has_table && !job->has_errors) {
            diag_error((Place){operands.names[source->operand], 0},
                       "expected %s in this directory, found none",
                       source->format->signature->title);
            job->has_errors = true;
        }
        has_table = false;
    }
}

/* The end */

static void check_job(Job *job) {
    job->has_errors |= !runs_check(&job->runs);
    if (!job->has_header && !job->has_errors)
        diag_error(job->skipped_table, "expected %s%s, found only tables that are skipped",
                   job->last_format->signature->title,
                   job->kind == KIND_SUMMARY ? " that is a summary"
                   : job->kind == KIND_TIMER ? " of a single rank"
                                             : "");
    for (size_t i = 0; job->has_header && i < job->record.extras.count; i++)
        if (!job->record.extras.items[i].is_known && i < job->options->columns.count)
            diag_error(NOWHERE, "--column: no table has the heading '%.*s'",
                       SHOWN(job->record.extras.items[i].name));
}

static void job_free(Job *job) {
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

void convert(const ConvertOptions *options, Operands operands, Output *out) {
    Job job = {.options = options,
               .out = out,
               .kind = options->kind,
               .search = {.signatures = options->signatures}};
    Sources sources = {0};
    for (size_t i = 0; i < options->columns.count; i++)
        job_add_column(&job, options->columns.items[i]);
    add_operands(&job, &sources, operands);
    convert_sources(&job, &sources, operands);
    if (!job.is_misused)
        check_job(&job);
    job_free(&job);
    sources_free(&sources);
}
