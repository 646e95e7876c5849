#include "convert/convert.h"
#include "convert/files/survey.h"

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
    const char *advice =
        TIMERS_ADVICE ", most print theirs only as the run ends, and archives must be unpacked";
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
        for (size_t k = 0; k < found.count; k++) {
            ARRAY_PUSH(sources->files, survey.sources.files.items[found.first + k]);
            ARRAY_LAST(sources->files).kind = found.kind;
        }
    }
    if (survey.empty_folders.count)
        sources->empty_folder = ARRAY_LAST(survey.empty_folders);
    sources->paths = survey.sources.paths;
    survey.sources.paths = (Arena){0};
    survey_free(&survey);
    return has_reports;
}

Sources operands_list(const ConvertOptions *options, Operands operands, DirectoryLister *lister) {
    Sources sources = {0};
    for (size_t operand = 0; operand < operands.count; operand++) {
        size_t first = sources.files.count;
        PathType type = path_type(operands.names[operand]);
        if (type == PATH_DIRECTORY) {
            sources.has_errors |= !lister(&sources, options, operands.names[operand]);
        } else {
            Source source = source_of_file(operands.names[operand]);
            source.is_special = type != PATH_FILE;
            if (options->format)
                source_set_format(&source, options->format, &options->reading);
            ARRAY_PUSH(sources.files, source);
        }
        for (size_t i = first; i < sources.files.count; i++)
            sources.files.items[i].operand = (uint32_t)operand;
    }
    return sources;
}

/* The kinds that the run of this file has, as bits. Sets where its files end. */
static unsigned kinds_of_run(const Sources *sources, size_t first, size_t *end) {
    const Source *files = sources->files.items;
    unsigned kinds = 0;
    for (*end = first; *end < sources->files.count && is_same_run(&files[first], &files[*end]);
         ++*end)
        kinds |= 1U << files[*end].kind;
    return kinds & ~(1U << KIND_OTHER);
}

/* A format's runs are parted by their kind only if there is none that all of them have. */
size_t sources_group(Sources *sources) {
    Source *files = sources->files.items;
    Dict formats = {0};
    ARRAY(unsigned) shared = {0};
    IdMap groups = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (size_t first = 0, end = 0; first < sources->files.count; first = end) {
            unsigned kinds = kinds_of_run(sources, first, &end);
            size_t format = dict_intern(&formats, text_of(files[first].format->signature->name));
            ARRAY_REACH(shared, format, ~0U);
            shared.items[format] &= kinds;
            size_t key = format * KINDS + (shared.items[format] || !kinds ? 0 : scan_first(kinds));
            /* Logs of messages may differ in their unit, and among other reports are not compared.
             */
            if (kinds == 1U << KIND_REQUEST && formats.keys.count > 1)
                key = FORMATS_MAX * KINDS + first;
            for (size_t i = first; pass && i < end; i++)
                files[i].group = (uint32_t)idmap_intern(&groups, key);
        }
    }
    size_t count = groups.keys.count;
    dict_free(&formats);
    ARRAY_FREE(shared);
    idmap_free(&groups);
    return count;
}
