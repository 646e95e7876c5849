#include "convert/files/survey.h"

#include "base/read_ahead.h"
#include "convert/job/state.h"

/* If the first few ranks' files have no table, the others are not expected to. */
enum { LEVELS_DOWN = 3, FILES_TRIED = 4 };

/* So much of a file shows whether it is text. */
enum { SURVEY_FIRST_READ = 4096 };

/* Files with default names */

static Kind kind_of_files(const ConvertOptions *options, const Source files[], size_t count) {
    Kind kind = KIND_OTHER;
    for (size_t i = 0; i < count && i < FILES_TRIED && kind == KIND_OTHER; i++)
        kind = files[i].is_compressed ? KIND_OTHER : file_try(options, files[i]);
    return kind;
}

static bool add_named(Survey *survey, const ConvertOptions *options, Text path,
                      const Directory *directory, const Format *format) {
    size_t first = survey->sources.files.count;
    size_t end = first + sources_add_named(&survey->sources, path, directory, format);
    const Source *files = survey->sources.files.items;
    size_t first_found = survey->found.count;
    bool has_table = false;
    for (size_t count = 0; first < end; first += count) {
        for (count = 1; first + count < end && files[first].role != FILE_RUN &&
                        files[first + count].role == files[first].role &&
                        text_equal(files[first + count].directory, files[first].directory);)
            count++;
        ARRAY_PUSH(survey->found,
                   (FoundReports){format, kind_of_files(options, &files[first], count), false,
                                  first, count});
        has_table |= ARRAY_LAST(survey->found).kind != KIND_OTHER;
    }
    for (size_t i = first_found; i < survey->found.count; i++)
        survey->found.items[i].is_read = has_table;
    return has_table;
}

/* Files that hold a table */

static bool add_formats(Survey *survey, const ConvertOptions *options, Source source,
                        FormatSet formats) {
    bool has_table = false;
    for (; formats; formats &= formats - 1) {
        const Format *format = options->formats[scan_first(formats)];
        if (!options_allow(options, format))
            continue;
        source_set_format(&source, format, &options->reading);
        /* A table that is identified but cannot be read is still taken, so that the cause is
         * reported. */
        Kind kind = source.is_special ? KIND_OTHER : file_try(options, source);
        kind = kind == KIND_OTHER && options->kind == KIND_OTHER ? format->kind : kind;
        ARRAY_PUSH(survey->found, (FoundReports){format, kind, kind != KIND_OTHER,
                                                 survey->sources.files.count, 1});
        ARRAY_PUSH(survey->sources.files, source);
        has_table |= kind != KIND_OTHER;
    }
    return has_table;
}

/* These are not even opened, which counts on a parallel file system. */
static bool has_binary_name(Text name) {
    return text_has(name, TEXT(".")) &&
           text_is_among(text_last_part(name, '.'),
                         TEXT("nc nc4 h5 hdf5 hdf grb grb2 grib grib2 bin o a so mod exe png jpg "
                              "pdf npy npz tar zip gz tgz bz2 xz zst"));
}

/* Pipes are left out, as opening one would block. Links to directories are left out, as they would
 * give a run twice. */
static void sort_entries(Survey *survey, Text path, const Directory *directory, Strings *files,
                         Strings *folders) {
    for (size_t i = 0; i < directory->names.count; i++) {
        if (has_binary_name(directory->names.items[i]))
            continue;
        const char *entry = path_join(&survey->sources.paths, path, directory->names.items[i]);
        PathType type = path_type(entry);
        if (type == PATH_FILE)
            ARRAY_PUSH(*files, entry);
        else if (type == PATH_DIRECTORY && !is_symbolic_link(entry))
            ARRAY_PUSH(*folders, entry);
    }
}

static bool add_by_content(Survey *survey, const ConvertOptions *options, Text path,
                           const Strings *files) {
    Search search = {.signatures = options->signatures};
    Input input = {0};
    ReadAhead *ahead =
        read_ahead_begin(files->items, files->count, options->threads, SURVEY_FIRST_READ);
    bool has_table = false;
    for (size_t i = 0; i < files->count; i++) {
        diag_mute(true);
        bool is_text = read_ahead_open(ahead, i, &input) &&
                       !starts_binary(input_read_first(&input, SURVEY_FIRST_READ));
        FormatSet formats = is_text ? detect_all_formats(&search, &input) : 0;
        input_close(&input);
        diag_mute(false);
        has_table |= add_formats(
            survey, options,
            (Source){.path = files->items[i], .directory = path, .in_directory = true}, formats);
    }
    read_ahead_end(ahead);
    input_free(&input);
    search_free(&search);
    return has_table;
}

/* Directories */

static void survey_level(Survey *survey, const ConvertOptions *options, Text path, unsigned level) {
    Directory directory = {0};
    Strings files = {0};
    Strings folders = {0};
    bool has_table = false;
    /* A folder that cannot be read is an error only if it was named. */
    diag_mute(level > 0);
    directory_list(&directory, path_join(&survey->sources.paths, path, TEXT("")));
    diag_mute(false);
    for (size_t i = 0; options->formats[i]; i++)
        if (options_allow(options, options->formats[i]))
            has_table |= add_named(survey, options, path, &directory, options->formats[i]);
    if (!has_table) {
        sort_entries(survey, path, &directory, &files, &folders);
        has_table = add_by_content(survey, options, path, &files);
    }
    for (size_t i = 0; !has_table && level < LEVELS_DOWN && i < folders.count; i++)
        survey_level(survey, options, text_of(folders.items[i]), level + 1);
    ARRAY_FREE(files);
    ARRAY_FREE(folders);
    directory_free(&directory);
}

void survey_directory(Survey *survey, const ConvertOptions *options, Text path) {
    survey_level(survey, options, path, 0);
}

void survey_file(Survey *survey, const ConvertOptions *options, const char *path) {
    Search search = {.signatures = options->signatures};
    Input input = {0};
    Source source = source_of_file(path);
    source.is_special = path_type(path) != PATH_FILE;
    FormatSet formats = input_open(&input, path) ? detect_all_formats(&search, &input) : 0;
    input_close(&input);
    input_free(&input);
    search_free(&search);
    add_formats(survey, options, source, formats);
}

/* The choice */

const Format *survey_choose(const Survey *survey, const ConvertOptions *options,
                            const char *operand) {
    const FoundReports *best = NULL;
    FormatSet formats = 0;
    for (size_t i = 0; i < survey->found.count; i++) {
        const FoundReports *found = &survey->found.items[i];
        if (found->kind == KIND_OTHER)
            continue;
        formats |= (FormatSet)1 << format_number(options->formats, found->format);
        int gain = best ? format_merit(options, found->format, found->kind) -
                              format_merit(options, best->format, best->kind)
                        : 1;
        if (gain > 0 || (gain == 0 && found->count > best->count))
            best = found;
    }
    if (best)
        note_other_formats(options, formats, best->format, operand);
    return best ? best->format : NULL;
}

void survey_free(Survey *survey) {
    sources_free(&survey->sources);
    ARRAY_FREE(survey->found);
}
