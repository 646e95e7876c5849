#include "convert/convert.h"
#include "convert/files/survey.h"

static const char *const kind_names[] = {
    [KIND_TIMER] = "timer", [KIND_SUMMARY] = "summary", [KIND_REQUEST] = "request"};

static bool is_second_of_its_name(const ConvertOptions *options, const Format *format) {
    size_t first = 0;
    while (!have_one_name(options->formats[first], format))
        first++;
    return options->formats[first] != format;
}

void list_formats(const ConvertOptions *options, Output *out) {
    output_header(out, TEXT("format\tkinds\tdescription"));
    for (size_t i = 0; options->formats[i]; i++) {
        const Format *format = options->formats[i];
        if (is_second_of_its_name(options, format))
            continue;
        buffer_format(&out->text, "%s\t%s", format->signature->name, kind_names[format->kind]);
        if (format->other_kind != KIND_OTHER)
            buffer_format(&out->text, ",%s", kind_names[format->other_kind]);
        buffer_format(&out->text, "\t%s", format->signature->title);
        output_end_line(out);
    }
}

static Text label_of(const Survey *survey, const FoundReports *found,
                     const ConvertOptions *options) {
    const Source *source = &survey->sources.files.items[found->first];
    bool is_own_run = source->is_own_run || (source->is_job_log && found->rank == NO_INDEX);
    Text label = is_own_run
                     ? text_of(source->path)
                     : source_label(source, found->format->precedence && found->format->gives_steps
                                                ? KIND_SUMMARY
                                                : found->kind);
    if (options->label)
        return text_of(options->label);
    return label.len ? label : TEXT(".");
}

/* The files of one format, kind and run make one row. */
static size_t write_reports(const Survey *survey, const ConvertOptions *options, Output *out) {
    Dict rows = {0};
    ARRAY(size_t) files = {0};
    Buffer key = {0};
    for (size_t i = 0; i < survey->found.count; i++) {
        const FoundReports *found = &survey->found.items[i];
        if (found->kind == KIND_OTHER)
            continue;
        key.count = 0;
        buffer_format(&key, "%s\t%s\n", found->format->signature->name, kind_names[found->kind]);
        name_encode(&key, label_of(survey, found, options));
        size_t row = dict_intern(&rows, buffer_text(&key));
        ARRAY_REACH(files, row, 0);
        files.items[row] += found->count;
    }
    for (size_t row = 0; row < files.count; row++)
        RECORD(out, WORDS(text_part(rows.keys.items[row], '\n', 0)), WHOLE(files.items[row]),
               WORDS(text_part(rows.keys.items[row], '\n', 1)));
    size_t count = files.count;
    dict_free(&rows);
    ARRAY_FREE(files);
    ARRAY_FREE(key);
    return count;
}

void list_reports(const ConvertOptions *options, Operands operands, Output *out) {
    output_header(out, TEXT("format\tkind\tfiles\trun"));
    for (size_t i = 0; i < operands.count; i++) {
        Survey survey = {0};
        if (path_type(operands.names[i]) == PATH_DIRECTORY)
            survey_directory(&survey, options,
                             without_trailing_slashes(text_of(operands.names[i])));
        else
            survey_file(&survey, options, operands.names[i]);
        survey_tell_runs(&survey, options);
        if (write_reports(&survey, options, out) == 0)
            diag_error((Place){operands.names[i], 0}, "expected a timing report, found none");
        survey_free(&survey);
    }
}
