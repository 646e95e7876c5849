#include "convert/job/state.h"
#include "convert/reader/report.h"

/* Reading */

static Report report_for(ReportFile *file, RankLog *log) {
    return (Report){.job = file->job,
                    .file = file,
                    .log = log,
                    .place = {file->job->input.place.file, 0},
                    .prefix_rank = log ? log->rank : NO_INDEX};
}

static void run_reader(ReportFile *file, RankLog *log) {
    Report report = report_for(file, log);
    job_use_format(file->job, file->source.format);
    file->source.format->read(&report);
    ARRAY_FREE(report.stray_text);
    if (log)
        held_lines_free(&log->lines);
}

static void write_held_summaries(ReportFile *file) {
    Report report = report_for(file, NULL);
    bool has_better = file->has_summary;
    if (has_better && file->held_summaries.count)
        diag_note(report.place, "skipping %zu tables of single ranks or of a part of the run",
                  file->held_summaries.count);
    else if (file->held_summaries.count)
        diag_note(report.place, "no table is of the whole run, so those of single ranks or of a "
                                "part of it are read; was the log cut?");
    for (size_t i = 0; i < file->held_summaries.count; i++) {
        if (!has_better && report_accepts(&report, KIND_SUMMARY))
            report_write_summary(&report, &file->held_summaries.items[i]);
        run_summary_free(&file->held_summaries.items[i]);
    }
    ARRAY_FREE(file->held_summaries);
}

static void read_file(ReportFile *file) {
    const Format *format = file->source.format;
    if (file->job->options->reading.metric && !format->has_both_metrics)
        diag_note(NOWHERE, "--metric has no effect on %s; give it to the filter",
                  format->signature->title);
    run_reader(file, NULL);
    for (size_t i = 0; file->prefix_mode == PREFIXES_PARTED && i < file->rank_logs.logs.count; i++)
        run_reader(file, &file->rank_logs.logs.items[i]);
    write_held_summaries(file);
}

/* Saying what went wrong */

static const Signature *other_format(const ReportFile *file) {
    const Signature *const *signatures = file->job->search.signatures;
    for (size_t i = 0; signatures[i]; i++)
        if ((file->other_formats >> i & 1) &&
            !(file->source.format &&
              strcmp(file->source.format->signature->name, signatures[i]->name) == 0))
            return signatures[i];
    return NULL;
}

static void report_no_table(const ReportFile *file) {
    const Input *input = &file->job->input;
    Place place = {input->place.file, input->place.line ? input->place.line : 1};
    Text beginning = buffer_text(&input->beginning);
    const char *title =
        file->source.format ? file->source.format->signature->title : "a timing report";
    const Signature *other = other_format(file);
    if (beginning.len == 0)
        diag_error(place, "expected %s, found empty input", title);
    else if (file->job->options->wants_steps)
        diag_error(place,
                   "expected lines that time steps, found none; 'man proftsv-formats' lists the "
                   "logs that have them");
    else if (other && !file->source.format && file->job->kind == KIND_OTHER)
        diag_error(place, "expected %s, found only %s; try --format %s", title, other->title,
                   other->name);
    else if (other && !file->source.format)
        diag_error(place, "expected %s, found %s, which has none",
                   file->job->kind == KIND_SUMMARY ? "a summary" : "per-rank tables", other->title);
    else if (other && other->tool)
        diag_error(place, "expected %s, found %s (format %s); try %s or prof2tsv", title,
                   other->title, other->name, other->tool);
    else if (other)
        diag_error(place, "expected %s, found %s (format %s); try prof2tsv", title, other->title,
                   other->name);
    else if (text_starts(beginning, TEXT("run\t")))
        diag_error(place, "expected %s, found a stream that is converted already", title);
    else if (text_count(beginning, '\0') > beginning.len / 4)
        diag_error(place, "expected %s, found NUL bytes; is this UTF-16, or not text?", title);
    else
        diag_error(place, "expected %s, found no table up to the end of the input%s", title,
                   "; " TIMERS_ADVICE);
}

/* These are hard to see in an editor. */
static void note_likely_cause(const Input *input, bool has_errors) {
    Text beginning = buffer_text(&input->beginning);
    Place file = {input->place.file, 0};
    if (text_has(beginning, TEXT("\xc2\xa0")))
        diag_note(file, "the text has no-break spaces, as if copied from a web page or a mail; a "
                        "line that has them is not understood");
    if (has_errors && text_has(beginning, TEXT("\033[")))
        diag_note(file, "the text has a terminal's colour codes");
}

/* Often only some ranks' logs have a table, and a glob names them all. */
static bool may_lack_table(const ReportFile *file) {
    const Source *source = &file->source;
    const Format *format = source->format ? source->format : file->job->last_format;
    Index rank = NO_INDEX;
    const FileName *name =
        format ? format_match_name(format, text_last_part(text_of(source->path), '/'), &rank)
               : NULL;
    if (source->in_directory)
        return source->role == FILE_LOG;
    return file->job->options->formats && file->job->has_header && name && name->role == FILE_LOG &&
           rank != NO_INDEX;
}

static void judge_file(ReportFile *file) {
    const Input *input = &file->job->input;
    if (input->failed || file->job->is_stopped)
        return;
    if (!file->errors && file->has_table) {
        if (!file->source.format->gives_steps)
            input_note_unfinished(input);
    } else if (!file->errors && may_lack_table(file)) {
        diag_note((Place){file->source.path, 0}, "skipping logs that hold no table");
    } else if (!file->errors || (!file->has_table && other_format(file))) {
        report_no_table(file);
        file->errors++;
    }
    if (file->errors || (file->has_table && !file->job->has_noted_text))
        note_likely_cause(input, file->errors > 0);
    file->job->has_noted_text |= file->source.role == FILE_RANK;
}

void note_other_formats(const ConvertOptions *options, FormatSet found, const Format *chosen,
                        const char *operand) {
    Buffer names = {0};
    for (size_t i = 0; options->formats[i]; i++)
        if ((found >> i & 1) && !have_one_name(options->formats[i], chosen) &&
            options->formats[i]->precedence < PRECEDENCE_STEPS)
            buffer_format(&names, "%s%s", names.count ? ", " : "", options->signatures[i]->name);
    if (names.count)
        diag_note(
            (Place){operand, 0},
            "reading the format %s; there is also %s, which --format chooses and --list shows",
            chosen->signature->name, buffer_string(&names));
    ARRAY_FREE(names);
}

/* A format's own tool gives its reader every line. Otherwise a log is searched, which is faster. */
static bool needs_search(const ReportFile *file) {
    const Source *source = &file->source;
    return !source->format ||
           (file->job->options->formats &&
            (source->role == FILE_OTHER ||
             (source->role == FILE_LOG && !source->format->has_untitled_tables)));
}

bool file_convert(Job *job, Source source) {
    ReportFile file = {.job = job,
                       .source = source,
                       .watches_formats =
                           source.format && signature_is_unmarked(source.format->signature)};
    if (!needs_search(&file) || detect_format(&file)) {
        read_file(&file);
        if (job->options->formats && !job->options->format && !source.in_directory)
            note_other_formats(job->options, file.other_formats, file.source.format,
                               job->input.place.file);
    }
    if (!file.has_table && !file.errors && !source.in_directory && !job->is_trial &&
        detect_steps(&file) && detect_format(&file))
        read_file(&file);
    if (!file.has_table && !file.errors && !file.other_formats && !source.in_directory &&
        !job->is_trial && detect_paste(&file) && file.is_paste)
        read_file(&file);
    judge_file(&file);
    job_drop_unused_columns(job);
    input_close(&job->input);
    job->has_errors |= file.errors || job->input.failed;
    if (file.step_lines && file.step_lines != job->options->step_lines)
        fclose(file.step_lines);
    held_lines_free(&file.earlier);
    held_lines_free(&file.prefixed);
    rank_logs_free(&file.rank_logs);
    return file.has_table;
}

Trial file_try_open(const ConvertOptions *options, Source source, Input *input, Search *search) {
    Output unused = {0};
    Job job = job_begin(options, &unused);
    job.is_trial = true;
    job.input = *input;
    job.search = *search;
    diag_mute(true);
    file_convert(&job, source);
    diag_mute(false);
    Trial trial = job.trial;
    trial.kind = job.accepted ? job.kind : KIND_OTHER;
    *input = job.input;
    *search = job.search;
    job.input = (Input){0};
    job.search = (Search){0};
    job_free(&job);
    ARRAY_FREE(unused.text);
    return trial;
}

Trial file_try(const ConvertOptions *options, Source source) {
    Search search = {.signatures = options->signatures};
    Input input = {0};
    diag_mute(true);
    bool is_open = input_open_file(&input, source.path);
    diag_mute(false);
    Trial trial = is_open ? file_try_open(options, source, &input, &search) : NO_TRIAL;
    input_free(&input);
    search_free(&search);
    return trial;
}
