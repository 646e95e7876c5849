#include "base/read_ahead.h"
#include "convert/convert.h"
#include "convert/job/state.h"

/* Shares */

/* All workers must write the same kind, whichever files are theirs. */
static Kind kind_for_shares(const ConvertOptions *options, const Sources *sources) {
    enum { FILES_TRIED = 4 };
    Kind kind = KIND_OTHER;
    for (size_t i = 0; i < SMALLER(sources->files.count, FILES_TRIED) && kind == KIND_OTHER; i++)
        if (!sources->files.items[i].is_special)
            kind = file_try(options, sources->files.items[i]).kind;
    return kind;
}

static void keep_share(Job *job, Sources *sources) {
    size_t kept = 0;
    if (job->kind == KIND_OTHER)
        job->kind = kind_for_shares(job->options, sources);
    for (size_t i = job->options->share; i < sources->files.count; i += job->options->shares)
        sources->files.items[kept++] = sources->files.items[i];
    sources->files.count = kept;
}

/* The files */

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
        diag_note(place, COMPRESSED_NOTE);
    }
}

static bool is_skipped_unread(const Job *job, const Source *source) {
    return source->in_directory && source->role == FILE_RANK && job->kind == KIND_SUMMARY;
}

/* Returns whether the file held a table, or is known to. */
static bool convert_source(Job *job, const Source *source, ReadAhead *ahead, size_t index,
                           OpenedFile *opened) {
    if (opened) {
        input_adopt(&job->input, strcmp(source->path, "-") == 0 ? "stdin" : source->path, opened);
        return file_convert(job, *source);
    }
    if (is_skipped_unread(job, source)) {
        job_skips_kind(job, KIND_TIMER, (Place){source->path, 0});
        job->last_format = source->format;
        return true;
    }
    if (source->is_compressed) {
        report_compressed(job, source);
        return false;
    }
    if (source->is_special ? input_open(&job->input, source->path)
                           : read_ahead_open(ahead, index, &job->input))
        return file_convert(job, *source);
    job->has_errors = true;
    return false;
}

/* A stream holds one kind, but a run must not drop out of a comparison for that in silence. */
static void check_run_was_read(Job *job, const Source *source) {
    if (job->skipped_kinds && job->accepted == job->accepted_before &&
        job->options->kind == KIND_OTHER && !job->options->shares) {
        diag_error((Place){source->path, 0},
                   "this run is left out, as it has no %s like the runs before it; convert it by "
                   "itself, or choose with --summary or --per-rank",
                   schema_of(job->kind)->records);
        job->has_errors = true;
    }
    job->skipped_kinds = 0;
    job->accepted_before = job->accepted;
}

static void convert_sources(Job *job, const Sources *sources, Operands operands,
                            OpenedFile *first) {
    const Source *files = sources->files.items;
    size_t count = sources->files.count;
    const char **paths = memory_allocate(count, sizeof *paths);
    for (size_t i = 0; i < count; i++)
        if (!files[i].is_special && !files[i].is_compressed && !is_skipped_unread(job, &files[i]))
            paths[i] = files[i].path;
    ReadAhead *ahead = read_ahead_begin(paths, count, job->options->threads, READ_AHEAD_SIZE);
    bool has_table = false;
    for (size_t i = 0, run_end = 0; i < count && !job->is_stopped; i++) {
        run_end = i == run_end ? end_of_run(sources, i) : run_end;
        has_table |= convert_source(job, &files[i], ahead, i, i == 0 ? first : NULL);
        if (i + 1 == run_end)
            check_run_was_read(job, &files[i]);
        if (i + 1 < count && files[i + 1].operand == files[i].operand)
            continue;
        if (files[i].in_directory && !has_table && !job->has_errors && !job->options->shares) {
            diag_error((Place){operands.names[files[i].operand], 0},
                       "expected %s in this directory, found none",
                       files[i].format->signature->title);
            job->has_errors = true;
        }
        has_table = false;
    }
    read_ahead_end(ahead);
    free(paths);
}

/* The end */

/* A share may be empty, and its header alone then gives a part that fits with any other. */
static void end_without_tables(Job *job) {
    static const char *const kinds[KINDS] = {
        [KIND_TIMER] = " of a single rank", [KIND_SUMMARY] = " that is a summary"};
    const Format *format = job->last_format;
    if (job->options->shares) {
        job->kind = job->kind == KIND_OTHER ? KIND_TIMER : job->kind;
        job_write_header(job, false);
    } else {
        diag_error(job->skipped_table, "expected %s%s, found only tables that are skipped",
                   format ? format->signature->title : "a timing report",
                   kinds[job->kind] ? kinds[job->kind] : "");
    }
}

static void check_job(Job *job) {
    job->has_errors |= !runs_check(&job->runs, job->options->shares <= 1);
    for (size_t i = 0; job->has_header && i < job->options->columns.count; i++)
        if (!job->record.extras.items[i].is_known)
            diag_error(NOWHERE, "--column: no table has the heading '%.*s'",
                       SHOWN(job->record.extras.items[i].name));
    if (job->accepted && !job->has_header)
        job_write_header(job, false);
    if (!job->has_header && !job->has_errors)
        end_without_tables(job);
    else if (!job->has_records && !job->has_errors && !job->options->shares &&
             job->kind != KIND_REQUEST)
        diag_error(job->input.place,
                   "expected rows, found only tables without any; was the report cut?");
}

Converted convert(const ConvertOptions *options, Operands operands, Sources sources,
                  OpenedFile *first, Output *out) {
    Job job = job_begin(options, out);

    for (size_t i = 0; i < options->columns.count; i++)
        job_add_column(&job, options->columns.items[i]);
    job.has_errors = sources.has_errors;
    if (relate_sources(options, &sources) && job.kind == KIND_OTHER)
        job.kind = KIND_SUMMARY;
    if (options->shares && sources.files.count && sources.files.items[0].format)
        job_use_format(&job, sources.files.items[0].format);
    if (options->shares)
        keep_share(&job, &sources);
    convert_sources(&job, &sources, operands, first);
    job_write_running(&job);
    if (!job.is_stopped)
        check_job(&job);
    Converted converted = {job.written_format, job.unfinished};
    job.unfinished = (Buffer){0};
    job_free(&job);
    sources_free(&sources);
    return converted;
}
