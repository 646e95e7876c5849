#include "convert/convert.h"
#include "convert/files/survey.h"
#include "convert/job/state.h"

bool list_by_names(Sources *sources, const ConvertOptions *options, const char *path) {
    const Format *format = options->format;
    Directory directory = {0};
    Buffer names = {0};
    size_t before = sources->files.count;
    if (!format->file_names) {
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
    ARRAY_FREE(names);
    directory_free(&directory);
    return sources->files.count > before;
}

static void report_no_reports(const Survey *survey, const ConvertOptions *options,
                              const char *path) {
    static const char *const kinds[] = {
        [KIND_OTHER] = "", [KIND_TIMER] = " of single ranks", [KIND_SUMMARY] = " with a summary"};
    for (size_t i = 0; i < survey->sources.files.count; i++)
        if (survey->sources.files.items[i].is_compressed)
            diag_note((Place){survey->sources.files.items[i].path, 0}, COMPRESSED_NOTE);
    const char *title = options->format ? options->format->signature->title : "a timing report";
    const char *advice = TIMERS_ADVICE ", and archives must be unpacked";
    if (survey->folder_too_deep)
        advice = "--recursive searches deeper";
    if (survey->unreadable)
        advice = "some of it may not be read (Permission denied)";
    diag_error((Place){path, 0}, "expected %s%s in this directory or %s below it, found none; %s",
               options->wants_steps ? "a log that times steps" : title, kinds[options->kind],
               options->is_recursive ? "anywhere" : "within three levels", advice);
}

bool list_by_survey(Sources *sources, const ConvertOptions *options, const char *path) {
    Survey survey = {.sources = {.paths = sources->paths}};
    survey_directory(&survey, options, without_trailing_slashes(text_of(path)));
    bool has_reports = survey_choose(&survey, options, path);
    if (!has_reports && !survey.has_refused)
        report_no_reports(&survey, options, path);
    for (size_t i = 0; i < survey.found.count; i++) {
        FoundReports found = survey.found.items[i];
        for (size_t k = 0; k < found.count; k++)
            ARRAY_PUSH(sources->files, survey.sources.files.items[found.first + k]);
    }
    sources->paths = survey.sources.paths;
    survey.sources.paths = (Arena){0};
    survey_free(&survey);
    return has_reports;
}

bool operands_list(Sources *sources, const ConvertOptions *options, Operands operands,
                   DirectoryLister *lister) {
    bool sound = true;
    for (size_t operand = 0; operand < operands.count; operand++) {
        size_t first = sources->files.count;
        PathType type = path_type(operands.names[operand]);
        if (type == PATH_DIRECTORY) {
            sound &= lister(sources, options, operands.names[operand]);
        } else {
            Source source = source_of_file(operands.names[operand]);
            source.is_special = type != PATH_FILE;
            if (options->format)
                source_set_format(&source, options->format, &options->reading);
            ARRAY_PUSH(sources->files, source);
        }
        for (size_t i = first; i < sources->files.count; i++)
            sources->files.items[i].operand = (uint32_t)operand;
    }
    return sound;
}
