#include "convert/job/state.h"

/* After the first table, so many more bytes are searched for a better one. */
enum { WINDOW_SIZE = 1 << 22 };

/* A text file that a crash has damaged has NUL bytes on a few lines only. */
enum { BINARY_LINES = 16, SAMPLE_SIZE = 1024 };

static FormatSet allowed_formats(const ReportFile *file) {
    const ConvertOptions *options = file->job->options;
    FormatSet allowed = 0;
    FormatSet of_kind = 0;
    for (size_t i = 0; options->formats[i]; i++) {
        const Format *format = options->formats[i];
        allowed |= (FormatSet)(!file->source.format || file->source.format == format) << i;
        of_kind |= (FormatSet)(options_allow(options, format) &&
                               (options->wants_steps || format->precedence != PRECEDENCE_STEPS))
                   << i;
    }
    return file->source.format ? allowed : allowed & of_kind;
}

static size_t best_of(const ConvertOptions *options, FormatSet formats) {
    size_t best = NOT_FOUND;
    int best_merit = -1;
    for (; formats; formats &= formats - 1) {
        const Format *format = options->formats[scan_first(formats)];
        int merit = format_merit(options, format,
                                 options->kind == KIND_OTHER ? format->kind : options->kind);
        if (merit > best_merit) {
            best = scan_first(formats);
            best_merit = merit;
        }
    }
    return best;
}

static FormatSet formats_of_steps(const ConvertOptions *options) {
    FormatSet formats = 0;
    for (size_t i = 0; options->formats && options->formats[i] && !options->wants_steps; i++)
        formats |= (FormatSet)(options->formats[i]->precedence == PRECEDENCE_STEPS &&
                               options_allow(options, options->formats[i]))
                   << i;
    return formats;
}

/* A pipe cannot be read again, and its steps can be more than memory holds. */
static void keep_step_line(ReportFile *file, Text line) {
    const Input *input = &file->job->input;
    if (!file->step_lines)
        file->step_lines = file->job->options->step_lines;
    if (!file->step_lines)
        file->step_lines = tmpfile();
    if (!file->step_lines)
        return;
    while (++file->last_step_line < input->place.line)
        putc('\n', file->step_lines);
    fwrite(line.at, 1, line.len, file->step_lines);
    if (!input->unfinished)
        putc('\n', file->step_lines);
}

bool detect_steps(ReportFile *file) {
    const ConvertOptions *options = file->job->options;
    Input *input = &file->job->input;
    const char *name = input->place.file;
    FormatSet found = file->other_formats & formats_of_steps(options);
    if (!found || input->failed)
        return false;
    input_close(input);
    source_set_format(&file->source, options->formats[scan_first(found)], &options->reading);
    file->is_identified = file->watches_formats = false;
    file->prefix_mode = PREFIXES_NONE;
    return file->source.is_special ? input_open_written(input, name, file->step_lines)
                                   : input_open(input, name);
}

/* Until a line identifies a format, only the lines that its reader would need are kept. */
static bool find_first(ReportFile *file, FormatSet allowed, HeldLines marked[], Text *line) {
    Job *job = file->job;
    FormatSet kept =
        file->source.is_special && !file->step_lines ? formats_of_steps(job->options) : 0;
    while (input_line(&job->input, line)) {
        FormatSet formats = search_marks(&job->search, *line);
        if (!formats)
            continue;
        if (formats & kept)
            keep_step_line(file, *line);
        file->other_formats |=
            search_identify(&job->search, formats & (allowed | ~file->other_formats), *line);
        if (file->other_formats & allowed)
            return true;
        for (formats &= allowed; formats; formats &= formats - 1)
            held_lines_add_recent(&marked[scan_first(formats)], *line, job->input.place.line);
    }
    return false;
}

/* A file under its producer's name is taken to hold nothing else. */
static bool is_settled(const ReportFile *file, FormatSet allowed) {
    const Format *format =
        file->job->options->formats[best_of(file->job->options, file->other_formats & allowed)];
    Index rank = NO_INDEX;
    const FileName *name =
        format_match_name(format, text_last_part(text_of(file->source.path), '/'), &rank);
    return (allowed & (allowed - 1)) == 0 || (name && name->role != FILE_LOG);
}

static void read_window(ReportFile *file, Text line, bool is_wanted, HeldLines *window) {
    Job *job = file->job;
    do {
        held_lines_add(window, line, job->input.place.line, !job->input.unfinished);
        file->other_formats |=
            search_identify(&job->search, search_marks(&job->search, line), line);
    } while (is_wanted && window->bytes.count < WINDOW_SIZE && input_line(&job->input, &line));
}

bool detect_format(ReportFile *file) {
    Job *job = file->job;
    HeldLines marked[FORMATS_MAX] = {0};
    HeldLines window = {0};
    FormatSet allowed = allowed_formats(file);
    Text line;
    bool found = find_first(file, allowed, marked, &line);
    if (found) {
        bool settled = is_settled(file, allowed);
        bool from_start = input_rewind(&job->input);
        if (!from_start || (!settled && input_line(&job->input, &line)))
            read_window(file, line, !settled, &window);
        size_t best = best_of(job->options, file->other_formats & allowed);
        const Format *format = job->options->formats[best];
        file->watches_formats = !settled && format->kind == KIND_SUMMARY;
        if (!file->source.format)
            source_set_format(&file->source, format, &job->options->reading);
        if (!from_start)
            held_lines_append(&file->earlier, &marked[best]);
        held_lines_append(&file->earlier, &window);
    }
    for (size_t i = 0; i < FORMATS_MAX; i++)
        held_lines_free(&marked[i]);
    return found;
}

bool starts_binary(Text beginning) {
    Text sample = text_head(beginning, SAMPLE_SIZE);
    size_t odd = 0;
    for (size_t i = 0; i < sample.len; i++)
        odd += is_control(sample.at[i]) && !text_count(TEXT("\t\n\r\f\b\033"), sample.at[i]);
    return odd > sample.len / 32;
}

FormatSet detect_all_formats(Search *search, Input *input) {
    FormatSet found = 0;
    size_t binary_lines = 0;
    for (Text line; binary_lines < BINARY_LINES && input_line(input, &line);) {
        found |= search_identify(search, search_marks(search, line) & ~found, line);
        binary_lines += input->has_nul && text_has(line, TEXT("\0"));
    }
    return found;
}
