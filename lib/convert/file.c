#include "convert/file.h"

#include "convert/damage.h"
#include "convert/report.h"

/* Finding the format */

static size_t format_count(const Job *job) {
    size_t count = 0;
    while (job->search.signatures[count])
        count++;
    return count;
}

/* Reads up to the first line that identifies one of the candidates, and returns that format's index
 * or NOT_FOUND. A pipe cannot be read twice, so the lines that each reader would need are kept. */
static size_t search_format(ReportFile *file, FormatSet candidates) {
    Job *job = file->job;
    HeldLines marked[FORMATS_MAX] = {0};
    FormatSet identified = 0;
    for (Text line; !identified && input_line(&job->input, &line);) {
        FormatSet formats = search_marks(&job->search, line);
        if (!formats)
            continue;
        file->other_formats |= search_identify(&job->search, formats, line);
        identified = file->other_formats & candidates;
        for (formats &= candidates; formats; formats &= formats - 1) {
            HeldLines *lines = &marked[scan_first(formats)];
            if (identified)
                held_lines_add(lines, line, job->input.place.line, !job->input.unfinished);
            else
                held_lines_add_recent(lines, line, job->input.place.line);
        }
    }
    size_t found = identified ? scan_first(identified) : NOT_FOUND;
    if (identified && !input_rewind(&job->input)) {
        file->earlier = marked[found];
        marked[found] = (HeldLines){0};
    }
    for (size_t i = 0; i < FORMATS_MAX; i++)
        held_lines_free(&marked[i]);
    return found;
}

/* A format's own tool gives its reader every line. */
static bool find_format(ReportFile *file) {
    const Job *job = file->job;
    const Format *format = file->source.format;
    if (format && format->signature->tool)
        return true;
    FormatSet candidates = 0;
    for (size_t i = 0; i < format_count(job); i++)
        if (!format || format->signature == job->search.signatures[i])
            candidates |= (FormatSet)1 << i;
    size_t found = search_format(file, candidates);
    if (found != NOT_FOUND && !format)
        source_set_format(&file->source, job->options->formats[found], &job->options->reading);
    return found != NOT_FOUND;
}

/* Reading */

static void prepare_columns(Job *job, const Format *format) {
    Text names = text_of(format->columns ? format->columns : "");
    for (Text name; (name = text_take_word(&names)).len > 0;) {
        if (job->options->all_columns && !job->has_header)
            job_add_column(job, name);
        if (dict_find(&job->column_names, name) != NOT_FOUND)
            job->record.extras.items[dict_find(&job->column_names, name)].is_known = true;
    }
    for (size_t i = 0; i < job->record.extras.count; i++)
        job->record.extras.items[i].field.count = 0;
}

static Report report_for(ReportFile *file, RankLog *log) {
    return (Report){.job = file->job,
                    .file = file,
                    .log = log,
                    .place = {file->job->input.place.file, 0},
                    .prefix_rank = log ? log->rank : NO_INDEX};
}

static void run_reader(ReportFile *file, RankLog *log) {
    Report report = report_for(file, log);
    prepare_columns(file->job, file->source.format);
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
    for (size_t i = 0; i < file->held_summaries.count; i++) {
        if (!has_better && report_accepts(&report, KIND_SUMMARY))
            report_write_summary(&report, &file->held_summaries.items[i]);
        run_summary_free(&file->held_summaries.items[i]);
    }
    ARRAY_FREE(file->held_summaries);
}

static void read_file(ReportFile *file) {
    const Format *format = file->job->last_format = file->source.format;
    if (file->job->options->reading.metric && !format->has_both_metrics)
        diag_note(NOWHERE, "--metric has no effect on %s; give it to the filter",
                  format->signature->title);
    run_reader(file, NULL);
    for (size_t i = 0; i < file->rank_logs.logs.count; i++)
        run_reader(file, &file->rank_logs.logs.items[i]);
    write_held_summaries(file);
}

/* Saying what went wrong */

static const Signature *other_format(const ReportFile *file) {
    const Signature *const *signatures = file->job->search.signatures;
    for (size_t i = 0; signatures[i]; i++)
        if ((file->other_formats >> i & 1) &&
            !(file->source.format && file->source.format->signature == signatures[i]))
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
                   file->source.format ? "" : "; prof2tsv --formats lists those that are known");
}

/* These are hard to see in an editor. */
static void note_likely_cause(const Input *input) {
    Text beginning = buffer_text(&input->beginning);
    Place file = {input->place.file, 0};
    if (text_has(beginning, TEXT("\xc2\xa0")))
        diag_note(file, "the text has no-break spaces, as if copied from a web page or a mail");
    if (text_has(beginning, TEXT("\033[")))
        diag_note(file, "the text has a terminal's colour codes");
}

static void judge_file(ReportFile *file) {
    const Input *input = &file->job->input;
    if (input->failed || file->job->is_misused)
        return;
    if (!file->has_errors && file->has_table) {
        input_note_unfinished(input);
    } else if (!file->has_errors && file->source.in_directory && file->source.role == FILE_LOG) {
        diag_note((Place){file->source.path, 0}, "skipping logs that hold no table");
    } else if (!file->has_errors || (!file->has_table && other_format(file))) {
        report_no_table(file);
        file->has_errors = true;
    }
    if (file->has_errors)
        note_likely_cause(input);
}

bool file_convert(Job *job, Source source) {
    ReportFile file = {.job = job, .source = source};
    if (input_open(&job->input, source.path)) {
        if (find_format(&file))
            read_file(&file);
        judge_file(&file);
        input_close(&job->input);
    }
    job->has_errors |= file.has_errors || job->input.failed;
    held_lines_free(&file.earlier);
    held_lines_free(&file.prefixed);
    rank_logs_free(&file.rank_logs);
    return file.has_table;
}
